"""Whether a result falls short of a floor, and whether by more than chance explains."""

from dataclasses import dataclass
from fractions import Fraction
from math import log, sqrt
from statistics import NormalDist

from precall.metrics.thresholds import Rule
from precall.metrics.values import Proportion, Value

FEWEST_CASES = 5


@dataclass(frozen=True)
class Floor:
    metric: str
    share: float

    @classmethod
    def of(cls, rule: Rule | None) -> "Floor | None":
        metric = {"min_recall": "recall", "min_precision": "precision"}.get(rule.kind) if rule else None
        return cls(metric, rule.value) if metric and rule and rule.value else None

    def is_missed_by(self, value: Value) -> bool:
        """It is taken as the decimal that was typed, so 9/10 meets 0.9. What is undefined misses nothing."""
        return isinstance(value, Proportion) and value.numerator < Fraction(str(self.share)) * value.denominator


def is_clearly_below(found: Proportion, share: float, looks: int) -> bool:
    """Of so many `looks` at groups that truly reach the share, any at all is named about one time in forty at most.

    The binomial tail is taken from the likelihood ratio, with half a case of correction. Wilson's interval would not
    do: it lies wholly below 99% at 9 of 10, which happens one time in ten.
    """
    cases, hits = found.denominator, found.numerator + 0.5
    if cases < FEWEST_CASES or hits >= share * cases:
        return False
    if share == 1:
        return True
    ratio = hits * log(hits / (share * cases)) + (cases - hits) * log((cases - hits) / ((1 - share) * cases))
    return NormalDist().cdf(-sqrt(2 * max(ratio, 0))) < 0.025 / looks
