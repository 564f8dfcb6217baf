from pytrec_eval import RelevanceEvaluator

grades = {"b": 2, "c": 1, "f": 1, "unseen": 2}
scores = {doc: -n for n, doc in enumerate("abcdefgh")}
wanted = ["P_3", "recall_3", "map", "ndcg_cut_3"]

judge = RelevanceEvaluator({"q": grades}, wanted)
result = judge.evaluate({"q": scores})["q"]
for name in wanted:
    print(f"{name} {result[name]:.3f}")
