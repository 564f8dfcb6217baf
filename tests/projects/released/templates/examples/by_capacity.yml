title: One shift
positive: 불량
predictions:
  file: data/line.csv
  actual: 실제
  score: 점수
  count: 건수
  max_flagged: 700
