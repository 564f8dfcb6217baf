import numpy as np
from sklearn.metrics import recall_score

# Each row is a batch.
y = np.array([[1, 0, 0, 0], [1, 1, 1, 1]])
p = np.array([[1, 0, 0, 0], [1, 0, 0, 0]])

each = list(map(recall_score, y, p))
wrong = np.mean(each)
right = recall_score(y.ravel(), p.ravel())
print(f"{wrong=:.3f} {right=:.3f}")
