title: Fixed cut
positive: 불량
predictions:
  file: data/line.csv
  actual: 실제
  score: 점수
  count: 건수
  threshold: 70%
