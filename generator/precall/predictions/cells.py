"""The chosen columns of any source, before their values are checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from precall.errors import PrecallError, Problem
from precall.predictions.options import Role, Spelling
from precall.predictions.request import Request

REST_IS_EMPTY = "rest_is_empty"
"""An optional column of `Cells.frame`, which tells a blank row from one that only lacks the wanted values."""


@dataclass(frozen=True)
class Origin:
    """Where the columns came from, and what their user calls them: all that a message needs."""

    names: Mapping[Role, str]
    spell: Spelling
    file: Path | None = None
    line_of: Callable[[int], int] | None = None  # from a row's index; None for a source that has no lines

    @property
    def label_roles(self) -> list[Role]:
        roles = ("actual", "predicted", "against") if "predicted" in self.names else ("actual",)
        return [role for role in self.names if role in roles]

    @classmethod
    def of(cls, request: Request, line_of: Callable[[int], int] | None = None) -> "Origin":
        return cls(request.columns, request.spell, request.file, line_of)

    def problem(self, cause: str, cure: str, index: int | None = None) -> Problem:
        if index is None:
            return Problem(cause, cure, self.file)
        if self.line_of:
            return Problem(cause, cure, self.file, self.line_of(index))
        place = f"Row {index + 1:,}" if self.file else f"Index {index}"
        return Problem(f"{place}: {cause}", cure, self.file)

    def error(self, cause: str, cure: str, index: int | None = None) -> PrecallError:
        return PrecallError(self.problem(cause, cure, index))


@dataclass(frozen=True)
class Cells:
    """`frame` has one column for each role, named after the role, as text or in the source's own type."""

    frame: pl.DataFrame
    origin: Origin

    def not_blank(self, rows: pl.Series) -> pl.Series:
        """The indexes of those of the marked rows that hold anything at all. Only text and sheets have blank rows."""
        indexes = rows.arg_true()
        if REST_IS_EMPTY not in self.frame:
            return indexes
        wanted = (is_empty(pl.col(role).cast(pl.String)) for role in self.origin.names)
        return indexes.filter(~self.frame[indexes].select(pl.all_horizontal(REST_IS_EMPTY, *wanted)).to_series())


def is_plain(column: pl.Series) -> bool:
    """Whether its type is one that labels or numbers can have."""
    return not (column.dtype.is_nested() or column.dtype.is_temporal() or column.dtype in (pl.Binary, pl.Object))


def is_empty(column: pl.Expr) -> pl.Expr:
    return column.str.strip_chars().fill_null("") == ""


def wanted_columns(places: Mapping[Role, int], width: int) -> list[pl.Expr]:
    """Selects a `Cells.frame` from a table whose other columns are text."""
    rest = (is_empty(pl.nth(place)) for place in range(width) if place not in places.values())
    wanted = (pl.nth(place).alias(role) for role, place in places.items())
    return [*wanted, pl.all_horizontal(True, *rest).alias(REST_IS_EMPTY)]
