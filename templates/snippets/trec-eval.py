import pytrec_eval as trec

# "z" is relevant, and not retrieved.
grades = {"b": 2, "c": 1, "f": 1, "z": 2}
scores = {}
for rank, page in enumerate("abcdefgh"):
    scores[page] = -rank

names = {"P_3", "map", "ndcg_cut_3"}
judge = trec.RelevanceEvaluator(
    {"jaguar": grades},
    names,
)
result = judge.evaluate({"jaguar": scores})
for name in sorted(names):
    value = result["jaguar"][name]
    print(f"{name} {value:.3f}")
