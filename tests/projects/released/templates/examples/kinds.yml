title: Kinds of damage
predictions: {file: data/kinds.csv, actual: truth, predicted: guess, count: n}
