precision:
  of: of the Predicted positive
  when: What you must not throw away carelessly
  why: A false alarm is costly, as in a spam filter.
recall:
  of: of the Really positive
  when: What you must never miss
  why: A miss is costly, as in cancer screening.
mnemonic:
  title: The Korean mnemonic
  picture: "Ri-am-ssi-paem sounds like “Mr Liam beats them up”. Picture Liam Neeson in a fight to remember both pairs."
  ri: "ri: recall"
  am: "am: cancer"
  ssi: "ssi: precision"
  paem: "paem: spam"
shared: TP is above and below the line in both. Precision is made only of P's (TP, FP); recall takes the FN.
key: A round mark is really positive, and a square one is not. A filled mark was predicted positive.
download: Get the one-page PDF
start: Start the five-minute path
