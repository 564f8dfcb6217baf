import numpy as np
from sklearn.metrics import precision_score

n = [880, 15, 5, 25, 52, 3, 14, 2, 4]
y = np.repeat(np.arange(9) // 3, n)
p = np.repeat(np.arange(9) % 3, n)
quits = np.where(p == 2, 0, p)

for name, calls, fill in [
    ("tries", p, 0),
    ("quits, left out", quits, np.nan),
    ("quits, as 0", quits, 0),
]:
    value = precision_score(
        y,
        calls,
        average="macro",
        zero_division=fill,
    )
    print(f"{name}: {value:.3f}")
