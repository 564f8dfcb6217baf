import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.metrics import recall_score

from precall.metrics import Undefined
from precall.metrics.audit import Audit

SCANNER = Audit(flagged=400, real=120, unflagged=49_600, checked=1000, found=3)


def test_recall_is_that_of_the_labelled_cases_once_each_is_weighted():
    weights = [120, 280, 3 * 49.6, 997 * 49.6]
    assert SCANNER.recall.value == pytest.approx(recall_score([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=weights))


@pytest.mark.parametrize("found", [0, 3, 500])
def test_the_interval_is_wilson_s_carried_through(found):
    low, high = binomtest(found, 1000).proportion_ci(method="wilson")
    assert SCANNER.sampling(1000, found).interval == pytest.approx([120 / (120 + 49_600 * end) for end in (high, low)])


@pytest.mark.parametrize(("misses", "checked"), [(150, 1000), (150, 10_000), (2000, 1000), (30, 40_000)])
def test_the_interval_holds_the_true_recall_about_as_often_as_it_says(misses, checked):
    draws = np.random.default_rng(0).hypergeometric(misses, 49_600 - misses, checked, size=1000).tolist()
    intervals = [SCANNER.sampling(checked, found).interval for found in draws]
    assert np.mean([low <= 120 / (120 + misses) <= high for low, high in intervals]) > 0.93


def test_checking_every_case_leaves_no_doubt():
    assert SCANNER.sampling(49_600, 30).interval == (0.8, 0.8)


def test_the_clean_checks_are_the_fewest_that_assure_the_floor():
    needed = SCANNER.clean_checks_for(0.9)
    assert SCANNER.sampling(needed - 1, 0).interval.low < 0.9 <= SCANNER.sampling(needed, 0).interval.low


def test_with_no_positive_seen_recall_is_undefined():
    audit = Audit(flagged=5, real=0, unflagged=100, checked=10, found=0)
    assert (audit.recall, audit.interval) == (Undefined("no_actual_positives"), None)


@pytest.mark.parametrize(("checked", "found"), [(0, 0), (10, 11), (49_601, 0)])
def test_an_impossible_sample_is_refused(checked, found):
    with pytest.raises(ValueError, match="an audit checks"):
        SCANNER.sampling(checked, found)
