actual_positive: Actually positive
actual_negative: Actually negative
predicted_positive: Predicted positive
predicted_negative: Predicted negative
matrix: Confusion matrix
lit: "The cells that {metric} uses: {above} above the line, and {below} below it."
lit_key: Filled cells make the numerator, and all outlined cells the denominator.
marks: "{total} in all: {tp} found, {fn} missed, {fp} falsely flagged and {tn} left alone"
one_mark: Each mark is one {unit}.
scaled_marks: Each mark stands for up to {cases} cases.
some_marks: Not all the TN are drawn.
name: {precision: "{name}", recall: "{name}"}
threshold: Threshold
uneven_threshold: Threshold (uneven scale)
threshold_chart: Precision and recall against the threshold. As it rises, recall falls and precision usually rises.
models_chart: Precision against recall for two models. The curve nearer the top right corner is the better model.
line:
  weak: Weak model
  strong: Strong model
