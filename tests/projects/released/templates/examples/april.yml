title: April
positive: leak
negative: tight
predictions: {file: data/months.xlsx, sheet: April, actual: y, predicted: p, count: n, positive: 1, skip_incomplete: true}
