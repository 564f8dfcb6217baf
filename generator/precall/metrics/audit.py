"""Recall where every alert has a verdict, but only a random sample of the other cases does.

`theme/scripts/audit.js` does the same in the browser.
"""

from bisect import bisect_left
from dataclasses import dataclass, replace

from precall.metrics.counts import Counts
from precall.metrics.intervals import Interval, wilson_interval
from precall.metrics.values import Ratio, Undefined


@dataclass(frozen=True, kw_only=True)
class Audit:
    """`real` of the `flagged` cases were positive. So were `found` of those `checked`, out of the `unflagged`."""

    flagged: int
    real: int
    unflagged: int
    checked: int
    found: int

    def __post_init__(self) -> None:
        if not (0 <= self.real <= self.flagged and 0 <= self.found <= self.checked <= self.unflagged and self.checked):
            raise ValueError("an audit checks some cases, and no part can be larger than its whole")

    @property
    def labelled(self) -> Counts:
        """Only the cases that someone looked at. Their precision is right, and their recall far too high."""
        return Counts(tp=self.real, fp=self.flagged - self.real, fn=self.found, tn=self.checked - self.found)

    @property
    def weight(self) -> Ratio:
        """How many unflagged cases each checked one stands for."""
        return Ratio(self.unflagged, self.checked)

    @property
    def misses(self) -> Ratio:
        return Ratio(self.unflagged * self.found, self.checked)

    @property
    def recall(self) -> Ratio | Undefined:
        caught = self.real * self.checked
        return (
            Ratio(caught, caught + self.misses.numerator) if caught or self.found else Undefined("no_actual_positives")
        )

    @property
    def fewest_misses(self) -> float:
        """Never fewer than were found."""
        return max(self.unflagged * wilson_interval(self.found, self.checked).low, self.found)

    @property
    def most_misses(self) -> float:
        """Never more than those found and those left unchecked."""
        possible = self.found + self.unflagged - self.checked
        return min(self.unflagged * wilson_interval(self.found, self.checked).high, possible)

    @property
    def interval(self) -> Interval | None:
        """Recall's: Wilson's interval for the share of misses in the sample, carried through."""
        if isinstance(self.recall, Undefined):
            return None
        return Interval(*(self.real / (self.real + misses) for misses in (self.most_misses, self.fewest_misses)))

    def sampling(self, checked: int, found: int) -> "Audit":
        """The same alerts, with another sample."""
        return replace(self, checked=checked, found=found)

    def clean_checks_for(self, floor: float) -> int:
        """How many to check, finding none, for the lower end of recall's interval to reach the floor."""
        sizes = range(1, self.unflagged + 1)
        return sizes[bisect_left(sizes, floor, key=lambda n: self.real / (self.real + self.sampling(n, 0).most_misses))]
