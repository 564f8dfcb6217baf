"""Finds 4,309 or 91,5 written with no quotes in a CSV, where a spare column would take the digits after the comma."""

from collections.abc import Mapping, Sequence

import polars as pl

from precall.predictions.options import Role
from precall.predictions.request import Request

_TAILS = "^tail .*$"


class SplitNumbers:
    """Digits in two cells side by side are one number if the second has no name, or if other rows are shorter."""

    def __init__(self, names: Sequence[str], places: Mapping[Role, int], separator: str) -> None:
        after_numbers = {place + 1 for role, place in places.items() if role in ("score", "count") and separator == ","}
        self._tails = sorted(place for place in after_numbers - {*places.values()} if place < len(names))
        self._unnamed = {place for place in self._tails if not names[place].strip()}
        self._shortest = len(names)
        self._suspects: dict[tuple[int, int], tuple[int, str]] = {}  # the first, by its place and its row's length

    @property
    def signs(self) -> list[pl.Expr]:
        """Columns for polars to read beside the wanted ones, so that most files need no look at each row."""
        return [_may_be_tail(pl.nth(place), pl.nth(place - 1)).alias(f"tail {place}") for place in self._tails]

    def without_signs(self, frame: pl.DataFrame) -> pl.DataFrame | None:
        """None if the signs call for a look at each row."""
        for place, digits in zip(self._tails, frame.select(_TAILS), strict=True):
            if digits.any() and (digits.has_nulls() or place in self._unnamed):
                return None
        return frame.drop(_TAILS)

    def look_at(self, row: Sequence[str], line: int) -> None:
        self._shortest = min(self._shortest, len(row))
        for place in self._tails:
            if place < len(row) and row[place].strip().isdecimal() and row[place - 1].lstrip("+-").isdecimal():
                self._suspects.setdefault((place, len(row)), (line, f"{row[place - 1]},{row[place].strip()}"))

    def refuse_any(self, request: Request) -> None:
        for (place, length), (line, number) in self._suspects.items():
            if place in self._unnamed or length > self._shortest:
                cure = "Write it as 1234.5 or in quotes. If it is two values, name every column and fill out every row."
                raise request.refusal(f"'{number}' may be one number that its comma has split.", cure, line)


def _may_be_tail(cell: pl.Expr, number: pl.Expr) -> pl.Expr:
    """Null for a cell that is empty or absent."""
    is_whole = number.cast(pl.Float64, strict=False) % 1 == 0
    return pl.when(cell.is_not_null()).then(is_whole & cell.str.contains(r"^[0-9]+ *$"))
