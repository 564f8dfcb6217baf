"""`precall.evaluate`: what the command does, for columns that are already in memory."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from precall.errors import PrecallError, Problem
from precall.evaluation import Result, evaluate_predictions
from precall.language import load_language
from precall.metrics import Counts, Value
from precall.notes import Block, decision_note, to_data, to_markdown, warnings_of
from precall.notes.terminal import to_text
from precall.predictions.checked import Predictions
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
    against_threshold: float | None = None,
    tune_on: Mapping[str, Iterable[object]] | None = None,
) -> Report:
    """Evaluate predicted labels or scores, given as lists, NumPy arrays, or pandas or polars columns.

    The arguments mirror the flags of `precall evaluate`. `tune_on` holds the tuning data's columns, under the names
    of these arguments: `{"actual": y, "score": p}`. Bad input raises `PrecallError`, and whatever the command would
    warn of is a `PrecallWarning`.
    """
    arguments = dict(locals())
    predictions = read_arguments(arguments | {"tune_on": None if tune_on is None else "tune_on"})
    tuning = None if tune_on is None else _read_tuning(tune_on, arguments)
    names = {role: name for role, column in arguments.items() if isinstance(name := getattr(column, "name", 0), str)}
    result = evaluate_predictions(predictions, tuning, names)
    for warning in warnings_of(result, "en"):
        warnings.warn(warning, PrecallWarning, stacklevel=2)
    return Report(result)


def _read_tuning(columns: Mapping[str, Iterable[object]], arguments: dict[str, Any]) -> Predictions:
    needed = ["actual", "score"]
    if arguments["against"] is not None and arguments["against_threshold"] is None:
        needed.append("against")
    if not isinstance(columns, Mapping) or not {*needed} <= columns.keys() <= {*needed, "against", "count"}:
        example = ", ".join(f'"{name}": …' for name in needed)
        cure = f'Give {{{example}}}, with "count" too if its rows are grouped.'
        raise PrecallError(Problem("`tune_on=` does not hold the columns of the tuning data.", cure))
    unused = dict.fromkeys(("against", "against_threshold", "by", "count", "tune_on"))
    try:
        return read_arguments(
            arguments | unused | {name: columns[name] for name in (*needed, "count") if name in columns}
        )
    except PrecallError as error:
        raise PrecallError(*(replace(each, cause=f"In `tune_on=`: {each.cause}") for each in error.problems)) from None
