import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk

from precall import Counts, Proportion, Ratio, Undefined, measure
from precall.metrics import CELLS, METRICS
from tests.published import as_printed, published

any_counts = st.builds(Counts, **dict.fromkeys(CELLS, st.integers(0, 3) | st.integers(0, 10**12)))

SCIKIT_LEARN = {
    "precision": sk.precision_score,
    "recall": sk.recall_score,
    "accuracy": sk.accuracy_score,
    "specificity": lambda y, p: sk.recall_score(y, p, pos_label=0),
    "npv": lambda y, p: sk.precision_score(y, p, pos_label=0),
    "fpr": lambda y, p: sk.confusion_matrix(y, p, normalize="true")[0, 1],
    "fnr": lambda y, p: sk.confusion_matrix(y, p, normalize="true")[1, 0],
    "prevalence": lambda y, p: y.mean(),
    "f1": sk.f1_score,
    "f2": lambda y, p: sk.fbeta_score(y, p, beta=2),
    "f0.5": lambda y, p: sk.fbeta_score(y, p, beta=0.5),
    "balanced_accuracy": sk.balanced_accuracy_score,
    "mcc": sk.matthews_corrcoef,
}


@published("binary")
def test_published_values(case):
    counts = Counts(**case["input"])
    assert {name: measure(name, counts).value for name in case["expected"]} == as_printed(case)


@pytest.mark.parametrize("metric", SCIKIT_LEARN)
def test_agrees_with_scikit_learn(metric):
    random = np.random.default_rng(1)
    for _ in range(15):
        actual, predicted = (random.random((2, 200)) < random.uniform(0.1, 0.9, (2, 1))).astype(int)
        tn, fp, fn, tp = sk.confusion_matrix(actual, predicted).ravel()
        ours = measure(metric, Counts(tp=tp, fp=fp, fn=fn, tn=tn))
        assert ours.value == pytest.approx(SCIKIT_LEARN[metric](actual, predicted))


def test_a_ratio_keeps_its_parts():
    assert measure("recall", Counts(tp=2, fp=5, fn=32, tn=7)) == Proportion(2, 34)


def test_only_proportions_have_an_interval():
    assert measure("f1", Counts(tp=1, fp=1, fn=16, tn=82)) == Ratio(2, 19)


@pytest.mark.parametrize(
    ("metric", "empty", "reason"),
    [
        ("precision", "tp fp", "no_predicted_positives"),
        ("recall", "tp fn", "no_actual_positives"),
        ("specificity", "fp tn", "no_actual_negatives"),
        ("npv", "fn tn", "no_predicted_negatives"),
        ("accuracy", "tp fp fn tn", "no_cases"),
        ("f1", "tp fp fn", "no_positives_at_all"),
        ("balanced_accuracy", "fp tn", "no_actual_negatives"),
        ("mcc", "tp fp", "no_predicted_positives"),
    ],
)
def test_zero_over_zero_is_undefined_with_its_reason(metric, empty, reason):
    counts = Counts(**{cell: 0 if cell in empty else 3 for cell in CELLS})
    assert measure(metric, counts) == Undefined(reason)


@given(any_counts)
def test_swapping_the_positive_class(counts):
    mirrors = {
        "precision": "npv",
        "recall": "specificity",
        "fpr": "fnr",
        "accuracy": "accuracy",
        "mcc": "mcc",
    }
    for metric, mirror in mirrors.items():
        assert measure(metric, counts.swapped()).value == measure(mirror, counts).value


@given(any_counts)
def test_every_value_is_in_range(counts):
    for metric in METRICS:
        value = measure(metric, counts).value
        assert value is None or (-1 if metric == "mcc" else 0) <= value <= 1


@given(any_counts.filter(lambda counts: counts.tp))
def test_f_scores_lie_between_precision_and_recall(counts):
    low, high = sorted(measure(metric, counts).value for metric in ("precision", "recall"))
    assert all(low <= measure(metric, counts).value <= high for metric in ("f0.5", "f1", "f2"))


def test_numpy_counts_do_not_overflow():
    big, small = np.int32(60_000), np.int32(10_000)
    assert measure("mcc", Counts(tp=big, fp=small, fn=small, tn=big)).value == 5 / 7


def test_sensitivity_is_an_alias_of_recall():
    assert measure("sensitivity", Counts(tp=1, fp=2, fn=3, tn=4)) == Proportion(1, 4)


def test_an_unknown_metric_is_refused_with_the_nearest_name():
    with pytest.raises(ValueError, match="Did you mean 'recall'"):
        measure("recal", Counts(tp=1, fp=2, fn=3, tn=4))


@pytest.mark.parametrize("bad", [-1, 1.5, "3", True, None])
def test_a_count_must_be_a_whole_number(bad):
    with pytest.raises(ValueError, match="fn must be a whole number"):
        Counts(tp=1, fp=1, fn=bad, tn=1)
