"""The steps of an evaluation. The reader is imported late, so that counts alone do not wait for polars."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from precall.evaluation.notices import Notice, about_scores
from precall.evaluation.results import BinaryEvaluation, Evaluation, MulticlassEvaluation
from precall.metrics import Counts
from precall.metrics.multiclass import ConfusionMatrix
from precall.metrics.sweep import Sweep
from precall.metrics.thresholds import Choice, Rule, assured_threshold, choose
from precall.predictions import Request

if TYPE_CHECKING:
    from precall.predictions.rows import Predictions

_DEFAULT_RULE = Rule("threshold", 0.5)
_USUAL_RULES = (
    Rule("best_f1"),
    *(Rule("min_recall", floor) for floor in (0.8, 0.9, 0.95)),
    *(Rule("min_precision", floor) for floor in (0.8, 0.9, 0.95)),
)


def evaluate_file(
    request: Request, rule: Rule | None = None, on_step: Callable[[str], None] = lambda step: None
) -> Evaluation:
    """`on_step` is told as each step starts: "reading", "checking", then "computing"."""
    on_step("reading")
    from precall.predictions.files import read_cells
    from precall.predictions.rows import read_rows

    cells = read_cells(request)
    on_step("checking")
    predictions = read_rows(cells, skip_incomplete=request.skip_incomplete)
    del cells  # the largest thing in memory
    on_step("computing")
    return evaluate_predictions(predictions, request.positive, rule)


def evaluate_counts(counts: Counts, positive: str) -> BinaryEvaluation:
    return BinaryEvaluation(positive=positive, counts=counts, notices=tuple(_about_classes(counts)))


def evaluate_predictions(predictions: "Predictions", positive: str | None, rule: Rule | None) -> Evaluation:
    from precall.predictions.classes import positive_label, stray_predictions

    if rule and predictions.scores is None:
        spell = predictions.origin.spell
        cause = f"{spell(rule.kind)} sets a threshold, and predicted labels have none."
        raise predictions.origin.error(cause, f"Leave it out, or give scores with {spell('score')}.")
    notices = list(_about_reading(predictions))
    if strays := stray_predictions(predictions):
        notices.append(Notice("stray_predictions", {"labels": tuple(strays)}))
    positive = positive_label(predictions, positive)
    if positive is None:
        return MulticlassEvaluation(matrix=_matrix(predictions), notices=tuple(notices))

    negatives = tuple(name for name in predictions.labels.names if name != positive)
    if len(negatives) > 1:
        notices.append(Notice("several_negatives", {"labels": negatives}))
    evaluation = _binary(predictions, positive, rule)
    notices += (*_about_classes(evaluation.baseline), *evaluation.notices)
    return replace(evaluation, negatives=negatives, notices=tuple(notices))


def _binary(predictions: "Predictions", positive: str, rule: Rule | None) -> BinaryEvaluation:
    if predictions.scores is None:
        matrix = _matrix(predictions)
        counts = matrix.classes.get(positive, Counts(tp=0, fp=0, fn=0, tn=matrix.total))
        return BinaryEvaluation(positive=positive, counts=counts)

    code = predictions.labels.code(positive)
    sweep = Sweep.of(predictions.actual == (-1 if code is None else code), predictions.scores, predictions.weights)
    lowest, highest = sweep.score_range
    default = _DEFAULT_RULE if lowest >= 0 and highest <= 1 else None
    applied = rule or default
    choice = choose(sweep, applied) if applied else None
    others = (choose(sweep, other) for other in (default, *_USUAL_RULES) if other and other != applied)
    return BinaryEvaluation(
        positive=positive,
        counts=choice.counts if choice else None,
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


def _about_reading(predictions: "Predictions") -> Iterator[Notice]:
    for label, spellings in predictions.labels.merged.items():
        yield Notice("merged_labels", {"label": label, "spellings": spellings})
    if placeholders := predictions.labels.placeholders:
        yield Notice("placeholder_labels", {"labels": placeholders})
    if predictions.skipped_rows and predictions.weights is None:
        yield Notice("skipped_rows", {"rows": predictions.skipped_rows})
    elif predictions.skipped_rows:
        yield Notice("skipped_groups", {"rows": predictions.skipped_rows, "cases": predictions.skipped_cases})


def _about_classes(counts: Counts) -> Iterator[Notice]:
    if counts.positives == 0:
        yield Notice("no_positives")
    elif counts.negatives == 0:
        yield Notice("no_negatives")
