"""Cases that no example file holds: a supposed population, a changed test set, a slip in the scoring.

Templates reach this module as `what_if`.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf, nextafter

from precall.content.tumours import tumour_models
from precall.evaluation.classes import Classes
from precall.evaluation.outcomes import Outcome, Scores
from precall.metrics import Proportion
from precall.metrics.audit import Audit
from precall.metrics.costs import cheapest_threshold, total_cost
from precall.metrics.curves import hard_labels, repeat_negatives
from precall.metrics.means import arithmetic_mean
from precall.metrics.multiclass import ConfusionMatrix
from precall.metrics.paired import Pairs
from precall.metrics.prevalence import expected_counts
from precall.metrics.sampling import RecallFloor, positives_for_margin
from precall.metrics.sweep import Sweep

__all__ = [
    "arguments_swapped",
    "arithmetic_mean",
    "assuring",
    "audit",
    "cheapest_threshold",
    "classes",
    "just_reaching",
    "labels_for_scores",
    "more_negatives",
    "other_class_positive",
    "outcome",
    "pairs",
    "population",
    "positives_for_margin",
    "proportion",
    "ranked",
    "strictly_above",
    "total_cost",
    "tumour_models",
    "tuned_for_recall",
]

audit = Audit
outcome = Outcome
pairs = Pairs
proportion = Proportion
just_reaching = RecallFloor.just_reached
assuring = RecallFloor.assured


def population(total: int, *, prevalence: float, recall: float, fpr: float) -> Outcome:
    return Outcome(expected_counts(total, prevalence=prevalence, recall=recall, fpr=fpr))


def classes(labels: Sequence[str], rows: Sequence[Sequence[int]]) -> Classes:
    return Classes(ConfusionMatrix(labels, rows))


def ranked(actual: Sequence[bool]) -> Scores:
    """Cases in falling order of score."""
    return Scores(Sweep.of(actual, range(len(actual), 0, -1)))


def more_negatives(scores: Scores, times: int) -> Scores:
    return Scores(repeat_negatives(scores.sweep, times))


def tuned_for_recall(scores: Scores, floor: float) -> Outcome:
    return scores.tuned("min_recall", floor)


def arguments_swapped(outcome: Outcome) -> Outcome:
    """The predictions taken for the truth, and the truth for the predictions."""
    return Outcome(replace(outcome.counts, fp=outcome.counts.fn, fn=outcome.counts.fp))


def other_class_positive(scores: Scores) -> Scores:
    """The same scores, read as if they were the negative class's."""
    return Scores(Sweep(positives=scores.sweep.negatives, negatives=scores.sweep.positives))


def labels_for_scores(outcome: Outcome) -> Scores:
    return Scores(hard_labels(outcome.counts))


def strictly_above(scores: Scores, threshold: float) -> Outcome:
    """With `>` in place of `>=`."""
    return Outcome(scores.sweep.at(nextafter(threshold, inf)), threshold)
