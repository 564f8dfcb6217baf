title: Precision and recall on one page
tagline: Precision is of the Predicted. Recall is of the Real.
accuracy: Why accuracy is not enough
which: Which metric, when
which_rule: Ask which error costs more. A false alarm means precision; a miss means recall. Good at both is best.
trade_off: The trade-off
trade_off_text: On real tumour data, raise the threshold from {low} to {high}, and precision goes from {precision_low} to {precision_high}, recall from {recall_low} to {recall_high}.
trade_off_rule: Recall only falls; precision usually rises. Only a better model cuts both errors.
others: Related metrics
undefined: 0/0 is undefined, not 0.
credit: "The teaching examples have invented counts. Idea: ‘Precision과 Recall 절대 까먹지 않는방법’. Chart: Wisconsin data, Wolberg et al. 1993."
save: Save this figure as an SVG file
