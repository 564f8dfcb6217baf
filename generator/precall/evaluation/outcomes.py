"""A two-class model's results: at one threshold, and at any."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from precall.metrics import Counts, Value, measure
from precall.metrics.curves import pr_trapezoid
from precall.metrics.stops import round_stops
from precall.metrics.sweep import Sweep
from precall.metrics.thresholds import Rule, RuleKind, choose


@dataclass(frozen=True)
class Outcome:
    """One confusion matrix."""

    counts: Counts
    threshold: float | None = None

    def metric(self, name: str) -> Value:
        return measure(name, self.counts)

    @property
    def baseline(self) -> "Outcome":
        return Outcome(self.counts.flagging_nothing())

    @property
    def flagging_everything(self) -> "Outcome":
        return Outcome(self.counts.flagging_everything())

    @property
    def flagging_one_sure_case(self) -> "Outcome":
        return Outcome(Counts(tp=1, fp=0, fn=self.counts.positives - 1, tn=self.counts.negatives))

    @property
    def swapped(self) -> "Outcome":
        return Outcome(self.counts.swapped())


@dataclass(frozen=True)
class Scores:
    """A model that gives scores, at any threshold."""

    sweep: Sweep

    def at(self, threshold: float) -> Outcome:
        return Outcome(self.sweep.at(threshold), threshold)

    def tuned(self, rule: RuleKind, value: float) -> Outcome:
        """At the threshold that this rule chooses."""
        choice = choose(self.sweep, Rule(rule, value))
        return Outcome(choice.counts, choice.threshold)

    @cached_property
    def stops(self) -> Mapping[float, Outcome]:
        return {stop: self.at(stop) for stop in round_stops(self.sweep)}

    @property
    def average_precision(self) -> Value:
        return self.sweep.average_precision

    @property
    def roc_auc(self) -> Value:
        return self.sweep.roc_auc

    @property
    def pr_trapezoid(self) -> Value:
        return pr_trapezoid(self.sweep)
