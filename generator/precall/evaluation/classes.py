"""A confusion matrix of many classes, as a page shows it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from precall.evaluation.outcomes import Outcome
from precall.metrics import Cell, Value
from precall.metrics.means import harmonic_mean
from precall.metrics.multiclass import ConfusionMatrix


@dataclass(frozen=True)
class Classes:
    """Its metrics are attributes: `.accuracy`, `.macro_f1`."""

    matrix: ConfusionMatrix

    @property
    def each(self) -> Mapping[str, Outcome]:
        """Each class as the positive one, against all the rest."""
        return {label: Outcome(counts) for label, counts in self.matrix.classes.items()}

    @property
    def metrics(self) -> Mapping[str, Value]:
        return self.matrix.metrics

    def metric(self, name: str) -> Value:
        return self.metrics[name]

    @property
    def total(self) -> int:
        return self.matrix.total

    @property
    def f1_of_macro_averages(self) -> Value:
        """The other thing that is called macro-F1. Ours, `macro_f1`, is the mean of the classes' F1."""
        return harmonic_mean(self.metrics["macro_precision"], self.metrics["macro_recall"])

    def cells(self, positive: str) -> dict[str, list[tuple[int, Cell]]]:
        """Each actual class's row of counts, with the cell that a count falls in when this class is positive."""
        labels = self.matrix.labels
        return {
            actual: [
                (count, _CELLS[actual == positive, predicted == positive])
                for predicted, count in zip(labels, row, strict=True)
            ]
            for actual, row in zip(labels, self.matrix.rows, strict=True)
        }

    def __getattr__(self, name: str) -> Any:
        if name in self.metrics:
            return self.metric(name)
        raise AttributeError(name)

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *self.metrics]


_CELLS: Mapping[tuple[bool, bool], Cell] = {
    (True, True): "tp",
    (True, False): "fn",
    (False, True): "fp",
    (False, False): "tn",
}
