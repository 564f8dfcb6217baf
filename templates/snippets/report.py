from sklearn import metrics as sk

y = ["normal"] * 950 + ["fraud"] * 50
p = ["normal"] * 945 + ["fraud"] * 20
p += ["normal"] * 35

print(sk.classification_report(y, p))
