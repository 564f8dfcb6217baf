"""The steps of an evaluation. The reader is imported late, so that counts alone do not wait for polars."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from precall.evaluation.notices import Notice, about_data, about_scores
from precall.evaluation.results import ClassResult, LabelResult, Result, ScoreResult, Sides
from precall.metrics import Counts
from precall.metrics.multiclass import ConfusionMatrix
from precall.metrics.sweep import Sweep
from precall.metrics.thresholds import Choice, Rule, assured_threshold, choose
from precall.predictions import Request

if TYPE_CHECKING:
    from precall.predictions.checked import Predictions

_DEFAULT_RULE = Rule("threshold", 0.5)
_USUAL_RULES = (
    Rule("best_f1"),
    *(Rule("min_recall", floor) for floor in (0.8, 0.9, 0.95)),
    *(Rule("min_precision", floor) for floor in (0.8, 0.9, 0.95)),
)


def evaluate_file(request: Request, on_step: Callable[[str], None] = lambda step: None) -> Result:
    """`on_step` is told as each step starts: "reading", "checking", then "computing"."""
    on_step("reading")
    from precall.predictions.reading import read_file

    predictions = read_file(request, on_step)
    on_step("computing")
    return evaluate_predictions(predictions)


def evaluate_counts(counts: Counts, positive: str) -> LabelResult:
    return LabelResult(sides=Sides(positive), counts=counts, notices=tuple(_about_classes(counts)))


def evaluate_predictions(predictions: "Predictions") -> Result:
    """This is where the kind of a result is decided."""
    notices, positive = tuple(about_data(predictions)), predictions.positive
    if positive is None:
        return ClassResult(matrix=_matrix(predictions), notices=notices)

    sides = Sides(positive, tuple(name for name in predictions.labels.names if name != positive))
    result: LabelResult | ScoreResult
    if predictions.scores is None:
        result = _of_labels(_matrix(predictions), sides)
    else:
        sweep = Sweep.of(predictions.is_positive(predictions.actual), predictions.scores, predictions.weights)
        result = _of_scores(sweep, sides, predictions.options.rule)
    return replace(result, notices=(*notices, *_about_classes(result.baseline), *result.notices))


def _of_labels(matrix: ConfusionMatrix, sides: Sides) -> LabelResult:
    counts = matrix.classes.get(sides.positive, Counts(tp=0, fp=0, fn=0, tn=matrix.total))
    return LabelResult(sides=sides, counts=counts)


def _of_scores(sweep: Sweep, sides: Sides, rule: Rule | None) -> ScoreResult:
    lowest, highest = sweep.score_range
    default = _DEFAULT_RULE if lowest >= 0 and highest <= 1 else None
    applied = rule or default
    choice = choose(sweep, applied) if applied else None
    others = (choose(sweep, other) for other in (default, *_USUAL_RULES) if other and other != applied)
    return ScoreResult(
        sides=sides,
        sweep=sweep,
        choice=choice,
        is_default=rule is None and choice is not None,
        assured=_assured(sweep, rule),
        candidates=tuple(other for other in others if other.met),
        notices=tuple(about_scores(sweep, choice)),
    )


def _assured(sweep: Sweep, rule: Rule | None) -> Choice | None:
    if rule is None or rule.kind != "min_recall" or rule.value is None:
        return None
    threshold = assured_threshold(sweep, rule.value)
    return None if threshold is None else Choice(rule, threshold, sweep.at(threshold))


def _matrix(predictions: "Predictions") -> ConfusionMatrix:
    assert predictions.predicted is not None
    size = len(predictions.labels.names)
    pairs = predictions.actual.astype(np.intp) * size + predictions.predicted
    cells = np.bincount(pairs, predictions.weights, minlength=size * size).astype(np.int64)
    return ConfusionMatrix(predictions.labels.names, cells.reshape(size, size).tolist())


def _about_classes(counts: Counts) -> Iterator[Notice]:
    if counts.positives == 0:
        yield Notice("no_positives")
    elif counts.negatives == 0:
        yield Notice("no_negatives")
