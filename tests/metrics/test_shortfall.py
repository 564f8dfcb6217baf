import pytest
from scipy.stats import binom

from precall import Proportion
from precall.metrics.shortfall import is_clearly_below


@pytest.mark.parametrize("share", [0.5, 0.9, 0.99])
@pytest.mark.parametrize("looks", [1, 3, 100])
def test_it_follows_the_exact_binomial_tail(share, looks):
    limit = 0.025 / looks
    for cases in (5, 10, 30, 300):
        for hits, tail in enumerate(binom.cdf(range(cases + 1), cases, share)):
            if not limit / 4 < tail < limit * 1.6:  # near 100%, it errs towards silence
                assert is_clearly_below(Proportion(hits, cases), share, looks) == (tail < limit), (hits, cases)


def test_a_handful_of_cases_is_never_clear():
    assert not is_clearly_below(Proportion(0, 4), 0.99, looks=1)
