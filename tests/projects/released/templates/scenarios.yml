which_metric:
  brake-discs:
    story: A camera checks brake discs before they ship.
    positive: a warped disc
    costlier: miss
    reason: A warped disc reaches a car.
  account-ban:
    story: A badge reader locks out staff it takes for strangers.
    positive: a stranger at the gate
    costlier: false_alarm
    reason: A locked-out welder stops the line.
which_cell:
  passed-crack:
    story: A cracked seam was waved through.
    positive: a cracked seam
    actual: positive
    predicted: negative
