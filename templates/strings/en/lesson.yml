precision:
  name: Precision
  of: of the Predicted positive
  when: Never throw away carelessly
  why: Few false alarms, as in a spam filter.
recall:
  name: Recall
  of: of the Really positive
  when: Never miss
  why: Few misses, as in cancer screening.
mnemonic:
  title: The Korean mnemonic
  picture: "Ri-am-ssi-paem sounds like “Mr Liam beats them up”. Each syllable is a piece of a Korean word: ri-kol, am, peu-ri-ssi-jeon, seu-paem."
  ri: "ri: recall"
  am: "am: cancer"
  ssi: "ssi: precision"
  paem: "paem: spam"
shared: TP is on top in both. Precision is all P's (TP, FP); recall takes the FN.
key: A round mark is really positive, and a square one is not. A filled mark was predicted positive.
spotlight: "Show only what {metric} counts"
right_calls: "Of {total} calls, {right} {right:was|were} right"
catch: {tp: fish in the net, fn: fish that got away, fp: boot in the net, tn: boot left alone}
workings: Matrix and formulas
check:
  right: Right.
  wrong: Not quite.
download: Get the one-page PDF
start: Start the five-minute path
