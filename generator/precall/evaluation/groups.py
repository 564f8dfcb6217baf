"""Results for each line, month or fold, at the one overall threshold."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from precall.evaluation.answers import Answers, Figures
from precall.evaluation.contrast import Contrast, contrast
from precall.metrics import Proportion, Value
from precall.metrics.paired import Difference
from precall.metrics.shortfall import Floor, is_clearly_below

if TYPE_CHECKING:
    from precall.predictions.groups import Groups


@dataclass(frozen=True)
class Group:
    name: str | None  # None for the rows that have no group
    figures: Figures
    against: Figures | None = None
    contrast: Contrast | None = None


@dataclass(frozen=True)
class Breakdown:
    """Dates and numbers come in their own order. Other groups come worst first, by the first of `shown`."""

    column: str | None
    groups: tuple[Group, ...]
    shown: tuple[str, ...]  # the metrics to table and draw
    floor: Floor | None = None
    overall: Contrast | None = None

    def lead(self, group: Group) -> Value:
        return group.figures.metrics[self.shown[0]]

    @property
    def below_floor(self) -> list[Group]:
        """Worst first, as measured: chance alone puts some there."""
        below = (group for group in self.groups if self.floor and self.floor.is_missed_by(self.lead(group)))
        return sorted(below, key=lambda group: self.lead(group).value or 0)

    @property
    def clearly_below_floor(self) -> list[Group]:
        return [
            group
            for group in self.below_floor
            if self.floor
            and isinstance(value := self.lead(group), Proportion)
            and is_clearly_below(value, self.floor.share, len(self.groups))
        ]

    def reversals(self, metric: str) -> list[Group]:
        """Where this model is clearly worse though the total is not, or clearly better though the total is worse."""
        if self.overall is None:
            return []
        wanted = 1 if self.overall.gain(metric) < 0 else -1
        looks = len(self.groups) * len(self.overall.deciding)
        return [group for group in self.groups if group.contrast and _gain(group.contrast, metric, looks) == wanted]


def break_down(
    groups: "Groups", column: str | None, ours: Answers, theirs: Answers | None, floor: Floor | None
) -> Breakdown:
    shown = ("accuracy",) if ours.classes else ("roc_auc",) if ours.called is None else ("recall", "precision")
    if floor and floor.metric == "precision":
        shown = shown[::-1]

    def badness(group: Group) -> tuple[bool, float]:
        value = group.figures.metrics[shown[0]].value
        return group.name is None, inf if value is None else value

    each = list(_each(groups, ours, theirs))
    return Breakdown(column, tuple(each if groups.are_ordered else sorted(each, key=badness)), shown, floor)


def _each(groups: "Groups", ours: Answers, theirs: Answers | None) -> Iterator[Group]:
    order = np.argsort(groups.codes, kind="stable")
    ends = np.cumsum(np.bincount(groups.codes, minlength=len(groups.names)))
    for name, rows in zip(groups.names, np.split(order, ends[:-1]), strict=True):
        own = ours.of_rows(rows)
        if theirs is None:
            yield Group(name, own.figures())
        else:
            other = theirs.of_rows(rows)
            yield Group(name, own.figures(), other.figures(), contrast(own, other, with_ranking=False))


def _gain(contrast: Contrast, metric: str, looks: int) -> int:
    """As for the total, but the disagreements must also be lopsided enough for the number of groups looked at."""
    if (gain := contrast.gain(metric)) == 0:
        return 0
    if right := contrast.right.get(metric):
        split = right.first_only, right.second_only
        return gain * is_clearly_below(Proportion(min(split), sum(split)), 0.5, looks)
    difference = contrast.differences[metric]
    return gain * (isinstance(difference, Difference) and difference.holds_among(looks))
