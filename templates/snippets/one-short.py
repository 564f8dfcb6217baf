from sklearn import metrics as sk

y = [0, 0, 1, 1]
score = [0.1, 0.4, 0.6, 0.9]

p, r, cuts = sk.precision_recall_curve(
    y,
    score,
)
print(len(p), len(r), len(cuts))

wrong = cuts[p[1:] >= 0.9][0]
right = cuts[p[:-1] >= 0.9][0]
print(f"{wrong=:.1f} {right=:.1f}")
