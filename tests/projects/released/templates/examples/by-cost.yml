title: Costly miss
positive: 불량
predictions:
  file: data/line.csv
  actual: 실제
  score: 점수
  count: 건수
  miss_cost: 50
