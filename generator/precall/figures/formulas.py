"""A metric's definition as something to print: with the cells' names, or with their counts filled in."""

import re
from dataclasses import dataclass
from itertools import product
from typing import cast

from precall.language.numbers import count
from precall.metrics import CELLS, METRICS, Cell, Counts, RatioMetric, Undefined
from precall.metrics.definitions import Weights
from precall.metrics.values import Reason


@dataclass(frozen=True)
class Token:
    """A run of a formula: one cell, or the symbols between two."""

    text: str
    cell: Cell | None = None


@dataclass(frozen=True)
class Formula:
    above: list[Token]
    below: list[Token]

    @property
    def plain(self) -> str:
        """On one line: TP / (TP + FP)."""
        return " / ".join(_bracketed("".join(token.text for token in side)) for side in (self.above, self.below))


def formula(metric: str, counts: Counts | None = None) -> Formula:
    return Formula(*(_tokens(pattern, counts) for pattern in patterns(metric)))


def patterns(metric: str) -> tuple[str, str]:
    """Above and below the line, with `{tp}` and the like standing for the cells."""
    definition = METRICS[metric]
    if isinstance(definition, RatioMetric):
        return _sum(definition.numerator), _sum(definition.denominator)
    return definition.above, definition.below


def lit_cells(metric: str) -> dict[Cell, str]:
    """Each cell's part: "numerator" (and so below the line too), "denominator" or "unused". Else just "used"."""
    definition = METRICS[metric]
    if not isinstance(definition, RatioMetric):
        return dict.fromkeys(CELLS, "used")
    parts = dict.fromkeys(CELLS, "unused")
    parts |= dict.fromkeys(definition.denominator, "denominator")
    return parts | dict.fromkeys(definition.numerator, "numerator")


def undefined_when(metric: str) -> list[Reason]:
    """Every reason that the metric can give, found by trying it with each choice of empty cells."""
    trials = (Counts(**dict(zip(CELLS, counts, strict=True))) for counts in product((0, 1), repeat=len(CELLS)))
    return sorted({value.reason for value in map(METRICS[metric], trials) if isinstance(value, Undefined)})


def _sum(weights: Weights) -> str:
    return " + ".join(("" if weight == 1 else f"{weight}×") + f"{{{cell}}}" for cell, weight in weights.items())


def _tokens(pattern: str, counts: Counts | None) -> list[Token]:
    tokens = []
    for text in filter(None, re.split(r"[{}]", pattern)):
        if text in CELLS:
            cell = cast(Cell, text)
            tokens.append(Token(count(counts[cell]) if counts else cell.upper(), cell))
        else:
            tokens.append(Token(text))
    return tokens


def _bracketed(side: str) -> str:
    return f"({side})" if " " in side and not side.startswith("√") else side
