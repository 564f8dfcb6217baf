as_positive: "With ‘{label}’ as positive:"
averaging: Average
average:
  macro: Macro
  weighted: Weighted
  micro: Micro
output: Output
other_names: Other names
undefined_when: Undefined when
or: or
more: More on
area:
  average_precision:
    formula: the sum over thresholds of (recall gained × precision there)
    picture: The area under a PR curve, shaded. That area is the average precision.
  roc_auc:
    formula: pairs in which the positive scores higher (a tie is half) ÷ all positive–negative pairs
    picture: The area under an ROC curve, shaded. That area is the ROC AUC.
term: Term
formula: Formula
field:
  medicine: Medicine
  security: Security
  inspection: Inspection
  other: Other names
margin: To within
points: ±{margin} {margin:point|points}
at_recall: Recall {recall}
by_score: From the highest score to the lowest
