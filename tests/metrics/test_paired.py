import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, norm, rankdata
from sklearn.metrics import confusion_matrix, roc_auc_score

from precall import Undefined, measure
from precall.metrics.intervals import Z_95
from precall.metrics.paired import Difference, PairedCounts, Pairs
from precall.metrics.pairing import paired_counts, roc_auc_difference
from tests.harness import exhaustive
from tests.published import as_printed, published


def two_models(seed, positives, negatives, skill=(1.5, 1.0), correlation=0.6):
    random = np.random.default_rng(seed)
    actual = np.arange(positives + negatives) < positives
    shared, first, second = random.normal(size=(3, len(actual)))
    noise = np.sqrt(correlation) * shared + np.sqrt(1 - correlation) * np.array([first, second])
    return actual, *(noise + np.outer(skill, actual))


@published("paired_difference")
def test_newcombe_gives_the_published_intervals(case):
    low, high = Pairs(**case["input"]).difference().interval
    assert {"lower": low, "upper": high} == as_printed(case)


def test_with_few_disagreements_newcombe_can_exclude_zero_where_the_exact_test_is_not_significant():
    """The comparing page warns of it."""
    assert Pairs(both=80, first_only=5, second_only=0, neither=15).difference().sign == 1
    assert binomtest(5, 5).pvalue > 0.05


@published("precision_difference")
def test_kosinski_gives_the_published_statistic(case):
    counts = PairedCounts(**{side: Pairs(**pairs) for side, pairs in case["input"].items()})
    difference = counts.differences["precision"]
    assert {
        "precision_first": measure("precision", counts.first).value,
        "precision_second": measure("precision", counts.second).value,
        "wgs": (difference.value * Z_95 / (difference.interval.high - difference.value)) ** 2,
    } == as_printed(case)


def test_counts_agree_with_scikit_learn_and_differences_with_the_counts():
    actual, first, second = two_models(0, 40, 90)
    counts = paired_counts(actual, first > 0.5, second > 0.5)
    for ours, scores in ((counts.first, first), (counts.second, second)):
        assert [ours.tn, ours.fp, ours.fn, ours.tp] == confusion_matrix(actual, scores > 0.5).ravel().tolist()
    for name, difference in counts.differences.items():
        assert difference.value == pytest.approx(measure(name, counts.first).value - measure(name, counts.second).value)
    assert counts.changes["misses_fixed"] == np.sum(actual & (first > 0.5) & (second <= 0.5))
    assert counts.changes["false_alarms_fixed"] == np.sum(~actual & (first <= 0.5) & (second > 0.5))


@pytest.mark.parametrize("seed", range(5))
def test_delong_agrees_with_its_definition_on_tied_and_grouped_scores(seed):
    actual, *models = two_models(seed, 15, 25)
    models = np.round(models, seed % 2)
    weights = np.random.default_rng(seed).integers(0, 4, len(actual))
    each_actual, each_score = np.repeat(actual, weights), np.repeat(models, weights, axis=1)

    first, second = ((np.sign(s[each_actual, None] - s[None, ~each_actual]) + 1) / 2 for s in each_score)
    gaps = first - second
    margin = Z_95 * np.sqrt(sum(gaps.mean(1 - axis).var(ddof=1) / gaps.shape[axis] for axis in (0, 1)))
    value = roc_auc_score(each_actual, each_score[0]) - roc_auc_score(each_actual, each_score[1])
    for ours in (roc_auc_difference(actual, *models, weights), roc_auc_difference(each_actual, *each_score)):
        assert (ours.value, *ours.interval) == pytest.approx((value, value - margin, value + margin))


def test_no_variance_and_a_handful_of_cases_give_no_verdict():
    actual = np.arange(40) < 20
    perfect = actual.astype(float)
    assert roc_auc_difference(actual, perfect, -perfect).value == 1
    for difference in (
        roc_auc_difference(actual, perfect, -perfect),
        roc_auc_difference(*two_models(0, 4, 100, skill=(5, -5))),
        paired_counts(actual, actual, actual & (np.arange(40) < 3)).differences["precision"],
    ):
        assert (difference.interval, difference.sign) == (None, 0)


def test_a_difference_of_undefined_values_is_undefined():
    none, some = np.zeros(4, bool), np.array([True, False, True, False])
    differences = paired_counts(none, some, none).differences
    assert differences["recall"] == roc_auc_difference(none, some * 1.0, some * 2.0) == Undefined("no_actual_positives")
    assert differences["precision"] == Undefined("no_predicted_positives")
    assert paired_counts(~none, some, none).differences["fpr"] == Undefined("no_actual_negatives")


@pytest.mark.parametrize(
    ("cases", "share", "skill"),
    [exhaustive(200, 0.3, (1.5, 1.2)), exhaustive(100, 0.5, (1, 1)), exhaustive(2000, 0.03, (2.5, 1))],
)
def test_each_interval_covers_the_truth_about_95_times_in_100(cases, share, skill):
    recall, fpr = norm.sf(0.8 - np.array(skill)), norm.sf(0.8)
    truth = {
        "recall": recall,
        "precision": share * recall / (share * recall + (1 - share) * fpr),
        "fpr": (fpr, fpr),
        "accuracy": share * recall,
        "roc_auc": norm.cdf(np.array(skill) / np.sqrt(2)),
    }
    runs, covered = 1000, dict.fromkeys(truth, 0)
    for seed, positives in enumerate(np.random.default_rng(0).binomial(cases, share, runs)):
        actual, first, second = two_models(seed, positives, cases - positives, skill)
        differences = paired_counts(actual, first >= 0.8, second >= 0.8).differences
        for name, difference in {**differences, "roc_auc": roc_auc_difference(actual, first, second)}.items():
            covered[name] += difference.interval.low <= truth[name][0] - truth[name][1] <= difference.interval.high
    assert covered.pop("roc_auc") >= 0.92 * runs  # DeLong's is a little narrow with few positives and an AUC near 1
    assert min(covered.values()) >= 0.93 * runs, covered
    assert max(covered[name] for name in covered if name != "precision") <= 0.975 * runs, covered


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False) | st.floats(1, 1 + 1e-14), min_size=4, max_size=40))
def test_delong_ranks_any_floats_exactly(scores):
    actual, scores = np.arange(len(scores)) % 2 == 0, np.array(scores)
    ranks = rankdata(scores)
    assert roc_auc_difference(actual, scores, ranks) == Difference(0, None)
