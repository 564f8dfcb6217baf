"""Scores and counts, from numbers or from text: 0.5, 0,5, 50%, 1,234.5 or 1.234,5."""

import re

import polars as pl

from precall.predictions.cells import Origin
from precall.predictions.options import Role
from precall.predictions.text import quoted

_PLAIN_CURE = "Write the numbers with a decimal point and no thousands separator."


def read_numbers(column: pl.Series, role: Role, origin: Origin) -> pl.Series:
    """The column as floats, with null for whatever is not a finite number."""
    if column.dtype.is_integer() or column.dtype in (pl.Float64, pl.Boolean):
        numbers = column.cast(pl.Float64)
    else:
        # A 32-bit float goes through text too: widened directly, its 0.7 would fall short of a threshold of 0.7.
        numbers = _from_text(column.cast(pl.String), role, origin)
    finite = numbers.is_finite()
    return numbers if finite.all() else numbers.set(~finite.fill_null(True), None)


def _from_text(column: pl.Series, role: Role, origin: Origin) -> pl.Series:
    plain = column.cast(pl.Float64, strict=False)
    if role != "count" and plain.null_count() == column.null_count():
        return plain
    text = column.str.normalize("NFKC").str.replace_all("−", "-", literal=True).str.strip_chars(" \t\r\n\u200b\ufeff")
    if role == "count":
        return _by_one_convention(text, role, origin)
    is_percent = text.str.ends_with("%")
    # Moving the exponent keeps 57% equal to 0.57, which dividing by 100 does not.
    text = text.str.replace(r"\s*%$", "e-2").str.replace(r"(?i)^true$", "1").str.replace(r"(?i)^false$", "0")
    numbers = _by_one_convention(text, role, origin)
    if is_percent.any() and (index := _first(~is_percent & numbers.is_finite() & (numbers.abs() > 1))) is not None:
        cause = f"{quoted(column[index])} has no percent sign, but other values in {quoted(origin.names[role])} do."
        raise origin.error(cause, "Write them all in the same way.", index)
    return numbers


def _by_one_convention(text: pl.Series, role: Role, origin: Origin) -> pl.Series:
    """A column has either decimal points or decimal commas. Its values must show which."""
    by_point, by_comma = _read(text, decimal=".", group=","), _read(text, decimal=",", group=".")
    if role == "count":
        by_comma = by_comma.set((by_comma % 1 != 0).fill_null(False), None)  # so a count of 1,234 is not in doubt
    needs_point = _first(by_point.is_not_null() & by_comma.is_null())
    needs_comma = _first(by_comma.is_not_null() & by_point.is_null())
    name = quoted(origin.names[role])
    if needs_point is not None and needs_comma is not None:
        cause = f"{name} mixes two ways to write numbers: {quoted(text[needs_point])} and {quoted(text[needs_comma])}."
        raise origin.error(cause, _PLAIN_CURE, max(needs_point, needs_comma))
    if needs_comma is not None:
        return by_comma
    in_doubt = by_point != by_comma
    if role != "count":
        in_doubt &= text.str.contains(",", literal=True)  # with no comma in sight, a score of 1.234 is what it seems
    if needs_point is None and (index := _first(in_doubt)) is not None:
        cause = f"{quoted(text[index])} in {name} may mean {by_point[index]:g} or {by_comma[index]:g}."
        raise origin.error(cause, _PLAIN_CURE, index)
    return by_point


def _read(text: pl.Series, *, decimal: str, group: str) -> pl.Series:
    whole = rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{group} '’][0-9]{{3}})+)"
    well_formed = text.str.contains(rf"^[+-]?{whole}(?:{re.escape(decimal)}[0-9]*)?(?:[eE][+-]?[0-9]+)?$")
    digits = text.str.replace_many([group, " ", "'", "’", decimal], ["", "", "", "", "."])
    return digits.cast(pl.Float64, strict=False).set(~well_formed.fill_null(False), None)


def _first(mask: pl.Series) -> int | None:
    return mask.arg_true()[0] if mask.any() else None
