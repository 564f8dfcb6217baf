"""The four cells of a confusion matrix."""

import operator
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

Cell = Literal["tp", "fp", "fn", "tn"]
CELLS: tuple[Cell, ...] = get_args(Cell)


def cell_of(*, actual: bool, predicted: bool) -> Cell:
    """Where one case falls, given whether it is positive and whether it was called so."""
    if predicted:
        return "tp" if actual else "fp"
    return "fn" if actual else "tn"


@dataclass(frozen=True, kw_only=True)
class Counts:
    """How many cases fell in each cell. Keywords only, since no two tools agree on the order."""

    tp: int
    fp: int
    fn: int
    tn: int

    def __post_init__(self) -> None:
        for cell in CELLS:
            count = self[cell]
            if isinstance(count, bool) or not hasattr(count, "__index__") or count < 0:
                raise ValueError(f"{cell} must be a whole number, zero or more, not {count!r}")
            # NumPy integers would overflow in MCC's product of four sums.
            object.__setattr__(self, cell, operator.index(count))

    def __getitem__(self, cell: Cell) -> int:
        count: int = vars(self)[cell]
        return count

    @property
    def total(self) -> int:
        return self.positives + self.negatives

    @property
    def positives(self) -> int:
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.fp + self.tn

    @property
    def flagged(self) -> int:
        return self.tp + self.fp

    @property
    def unflagged(self) -> int:
        return self.fn + self.tn

    def swapped(self) -> "Counts":
        """The same predictions, with the other class called positive."""
        return Counts(tp=self.tn, fp=self.fn, fn=self.fp, tn=self.tp)

    def flagging_nothing(self) -> "Counts":
        """The do-nothing baseline on the same cases."""
        return Counts(tp=0, fp=0, fn=self.positives, tn=self.negatives)

    def flagging_everything(self) -> "Counts":
        return Counts(tp=self.positives, fp=self.negatives, fn=0, tn=0)


def counts_of(cells: Iterable[Cell]) -> Counts:
    """From the cell of each case."""
    cases = Counter(cells)
    return Counts(**{cell: cases[cell] for cell in CELLS})
