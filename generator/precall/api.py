"""`precall.evaluate`: what the command does, for columns that are already in memory."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from precall.evaluation import Result, evaluate_predictions
from precall.language import load_language
from precall.metrics import Counts, Value
from precall.notes import Block, decision_note, to_data, to_markdown, warnings_of
from precall.notes.terminal import to_text
from precall.predictions.reading import read_arguments


class PrecallWarning(UserWarning):
    """The figures are right, but may mislead: the scores look inverted, say, or a floor was not met."""


class Report:
    """What `evaluate` returns. `to_dict()` holds every figure; the properties are the ones most often wanted."""

    def __init__(self, result: Result) -> None:
        self._result = result

    @property
    def metrics(self) -> Mapping[str, Value]:
        """By id. Each has a `.value`, which is None when the metric is undefined."""
        return dict(self._result.metrics)

    @property
    def counts(self) -> Counts | None:
        """None for many classes, and for scores with no threshold."""
        return self._result.outcome.counts if self._result.outcome else None

    @property
    def threshold(self) -> float | None:
        """None for labels, when no threshold was set, and when the best choice is to flag nothing."""
        return self._result.outcome.threshold if self._result.outcome else None

    def to_dict(self) -> dict[str, Any]:
        """The object that `--format json` prints."""
        return to_data(self._result)

    def to_markdown(self, lang: str = "en") -> str:
        return to_markdown(self._note(lang))

    def to_text(self, lang: str = "en") -> str:
        return to_text(self._note(lang))

    def __repr__(self) -> str:
        return self.to_text()

    def _note(self, lang: str) -> list[Block]:
        return decision_note(self._result, load_language(lang))


def evaluate(
    actual: Iterable[object],
    *,
    predicted: Iterable[object] | None = None,
    score: Iterable[object] | None = None,
    against: Iterable[object] | None = None,
    by: Iterable[object] | None = None,
    positive: object = None,
    predicted_positive: object = None,
    exact_labels: bool = False,
    count: Iterable[object] | None = None,
    skip_incomplete: bool = False,
    threshold: float | None = None,
    min_recall: float | None = None,
    min_precision: float | None = None,
    miss_cost: float | None = None,
    max_flagged: int | None = None,
    best_f1: bool = False,
) -> Report:
    """Evaluate predicted labels or scores, given as lists, NumPy arrays, or pandas or polars columns.

    The arguments mirror the flags of `precall evaluate`. Bad input raises `PrecallError`, and whatever the command
    would warn of is a `PrecallWarning`.
    """
    result = evaluate_predictions(read_arguments(locals()))
    for warning in warnings_of(result, "en"):
        warnings.warn(warning, PrecallWarning, stacklevel=2)
    return Report(result)
