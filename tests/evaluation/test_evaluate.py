from collections import Counter

import numpy as np
import pytest
from sklearn import metrics as sk

from precall import Counts, PrecallError
from precall.evaluation import ClassResult, Sides, evaluate_file
from precall.notes import to_data
from precall.predictions import Request


@pytest.fixture
def evaluate(tmp_path):
    def evaluate(rows, header="y,s", encoding="utf-8", **options):
        file = tmp_path / "p.csv"
        file.write_text("\n".join([header, *rows.split()]), encoding=encoding)
        output = {"predicted": "p"} if "p" in header else {"score": "s"}
        return evaluate_file(Request(file, actual="y", **output, **options))

    return evaluate


def test_an_inspection_line_agrees_with_scikit_learn_row_by_row_and_grouped(evaluate):
    random = np.random.default_rng(5)
    defect = random.random(5000) < 0.04
    scores = np.round(1 / (1 + np.exp(-random.normal(2.2 * defect - 2, 1))), 2)
    rows = [f"{'불량' if actual else '정상'},{score}" for actual, score in zip(defect, scores, strict=True)]
    options = {"min_recall": 0.9, "positive": "불량", "encoding": "cp949"}
    result = evaluate(" ".join(rows), **options)

    precision, recall, thresholds = sk.precision_recall_curve(defect, scores)
    step = np.flatnonzero(recall >= 0.9)[-1]
    assert result.outcome.threshold == thresholds[step] > result.assured.threshold
    assert result.metrics["precision"].value == pytest.approx(precision[step])
    assert result.metrics["roc_auc"].value == pytest.approx(sk.roc_auc_score(defect, scores))
    assert result.metrics["average_precision"].value == pytest.approx(sk.average_precision_score(defect, scores))

    groups = " ".join(f"{row},{count}" for row, count in Counter(rows).items())
    assert to_data(evaluate(groups, header="y,s,n", count="n", **options)) == to_data(result)


@pytest.mark.parametrize(
    ("yes", "no"), [("1", "0"), ("1", "-1"), ("TRUE", "FALSE"), ("+1.0", "false"), ("1.00e+00", "0E+00")]
)
def test_the_positive_class_goes_without_saying(evaluate, yes, no):
    assert evaluate(f"{yes},0.9 {no},0.8 {no},0.1").outcome.counts == Counts(tp=1, fp=1, fn=0, tn=1)


@pytest.mark.parametrize("labels", [("1", "2"), ("yes", "no"), ("0", "-1"), ("-1", "0", "1"), ("spam",)])
def test_the_positive_class_is_asked_for(evaluate, labels):
    with pytest.raises(PrecallError, match="--positive") as caught:
        evaluate(" ".join(f"{label},0.5" for label in labels))
    assert all(f"'{label}'" in str(caught.value) for label in labels)


@pytest.mark.parametrize(
    ("rows", "options", "words"),
    [
        ("spam,ham ham,ham", {"positive": "spma"}, "No row has the label 'spma'.*'ham', 'spam'"),
        ("불량,1 정상,0", {"positive": "불량"}, "No label is in both columns"),
        ("1,0.9 0,0.2 0,0", {}, "seems to hold scores.*--score"),
        ("0,0.2 0,0.2", {"positive": "0"}, "seems to hold scores"),
        ("1,1 0,0", {"best_f1": True}, "--best-f1 sets a threshold"),
    ],
)
def test_labels_that_cannot_be_meant_are_refused(evaluate, rows, options, words):
    with pytest.raises(PrecallError, match=words):
        evaluate(rows, header="y,p", **options)


def test_three_labels_are_many_classes_unless_one_is_singled_out(evaluate):
    rows = "a,a a,b b,c c,a c,c"
    assert isinstance(evaluate(rows, header="y,p"), ClassResult)
    result = evaluate(rows, header="y,p", positive="A")
    assert (result.sides, result.counts) == (Sides("a", ("b", "c")), Counts(tp=1, fp=1, fn=1, tn=2))


def test_scores_beyond_0_to_1_get_no_default_threshold(evaluate):
    result = evaluate("1,80 1,35 0,40 0,10")
    assert (result.outcome, result.rows) == (None, 4)
    assert result.metrics.keys() == {"prevalence", "average_precision", "roc_auc"}
    assert {choice.threshold for choice in result.candidates} == {35, 80}


@pytest.mark.parametrize(
    ("rows", "options", "kinds"),
    [
        ("1,0.9 0,0.4 0,0.1", {}, []),
        ("1,0.1 0,0.4 0,0.9", {}, ["inverted_scores"]),
        ("1,1 0,1 0,0", {}, ["scores_are_labels"]),
        ("1,0.5 0,0.5", {}, ["constant_score"]),
        ("0,0.9 0,0.4 0,0.1", {}, ["no_positives"]),
        ("1,0.9 1,0.4 1,0.1", {}, ["no_negatives"]),
        ("1,90% 0,40% 0,10%", {"threshold": 50}, ["threshold_out_of_range"]),
        ("0,0.9 1,0.8 0,0.2 0,0.1", {"min_precision": 0.9}, ["precision_not_met"]),
        ("a,0.9 b,0.4 c,0.1", {"positive": "a"}, ["several_negatives"]),
        ("1,0.9 1.0,0.4 0,0.1", {}, ["merged_labels"]),
        ("spam,junk ham,ham", {"header": "y,p", "positive": "spam"}, ["stray_predictions", "several_negatives"]),
        ("1,1 0,0 1?,0", {"header": "y,p"}, ["placeholder_labels"]),
        ("a,a b,b -,b", {"header": "y,p"}, ["placeholder_labels"]),
        ("불량,9 정상,1 합계,10", {"positive": "불량"}, ["placeholder_labels", "several_negatives"]),
        ("+,+ -,-", {"header": "y,p", "positive": "+"}, []),
    ],
)
def test_notices(evaluate, rows, options, kinds):
    assert [notice.kind for notice in evaluate(rows, **options).notices] == kinds
