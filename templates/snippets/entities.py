from seqeval import metrics

truth = "B-PER O B-LOC I-LOC I-LOC"
model = "B-PER O B-LOC I-LOC O"
tags = [truth.split()], [model.split()]

tokens = metrics.accuracy_score(*tags)
entities = metrics.f1_score(*tags)
print(f"token accuracy {tokens:.2f}")
print(f"entity F1      {entities:.2f}")
