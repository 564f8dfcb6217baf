recall:
  when: Let no crack through
mnemonic:
  picture: Think of the night shift.
key: Round marks are cracked seams.
start: Begin the induction
