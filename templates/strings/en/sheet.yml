title: Precision and recall on one page
tagline: "Precision: were the alarms right? Recall: was every case caught?"
accuracy: Broken accuracy
which: Which metric, when
which_rule: Ask which error costs more. A false alarm means precision; a miss means recall. Good at both is best.
trade_off: The trade-off
trade_off_text: On real tumour data, raise the threshold from {low} to {high}, and precision goes from {precision_low} to {precision_high}, recall from {recall_low} to {recall_high}.
trade_off_rule: Recall only falls; precision usually rises. Only a better model cuts both errors.
others: Related metrics
undefined: 0/0 is undefined, not 0.
credit: "The teaching examples have invented counts. Idea: ‘Precision과 Recall 절대 까먹지 않는방법’."
save: Save this figure as an SVG file
alias:
  precision: also called PPV
  recall: also called sensitivity, TPR
cell:
  tp: found
  fp: false alarm, type I error
  fn: miss, type II error
  tn: left alone
costly:
  precision: "Where one false alarm (FP) is a disaster:"
  recall: "Where one miss (FN) is a disaster:"
pond: You want fish, and the net is your model. A wider net gains recall, and usually costs precision.
pun: Like the hero of the film “Taken”. In Korean, these four syllables say “Mr Liam beats them up”.
worksheet:
  link: Get the worksheet for a class
  title: "Worksheet: precision and recall"
  answers: Worked answers
  name: Name
  cast: Count the catch
  net: You are fishing for fish, and the net is your model. Count the four cells, then work out both fractions.
