from seqeval import metrics

truth = "B-PER I-PER O B-LOC I-LOC I-LOC"
model = "B-PER I-PER O B-LOC I-LOC O"
pair = [truth.split()], [model.split()]

by_token = metrics.accuracy_score(*pair)
by_entity = metrics.f1_score(*pair)
print(f"{by_token=:.3f} {by_entity=:.3f}")
