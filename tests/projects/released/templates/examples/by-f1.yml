title: Balanced cut
positive: 불량
predictions:
  file: data/line.csv
  actual: 실제
  score: 점수
  count: 건수
  best_f1: true
