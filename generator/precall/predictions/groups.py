"""The groups of `--by`: lines, months or folds."""

import re
from dataclasses import dataclass

import polars as pl

from precall.predictions.labels import Codes, as_categories, encode
from precall.predictions.options import Options
from precall.predictions.table import distinct
from precall.predictions.text import tidy

_NUMBER = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?")
_DATE = re.compile(r"[0-9]{4}(?:[-./년 QW]+[0-9]{1,2}).*|[0-9]+ ?(?:년|분기|월|주|주차|일)")
_MIDNIGHT = re.compile(r"(?<=-[0-9]{2})[ T]00:00:00(?:\.0+)?$")  # which workbooks and pandas add to a date


@dataclass(frozen=True, eq=False)
class Groups:
    """A row's code is the index of its group in `names`, which are in natural order. None, last, is no group."""

    names: tuple[str | None, ...]
    codes: Codes
    are_ordered: bool  # they are dates or numbers, so their order means something


def read_groups(column: pl.Series, options: Options) -> Groups:
    column = as_categories(column).fill_null("")
    name_of = {spelling: _MIDNIGHT.sub("", tidy(spelling)) or None for spelling in distinct(column, "by", options)}
    named = sorted({name for name in name_of.values() if name}, key=_natural)
    names = (*named, None) if None in name_of.values() else tuple(named)
    codes = encode(column, {spelling: names.index(name) for spelling, name in name_of.items()})
    return Groups(names, codes, any(all(map(kind.fullmatch, named)) for kind in (_NUMBER, _DATE)))


def _natural(name: str) -> tuple[float, list[str], str]:
    return float(name) if _NUMBER.fullmatch(name) else 0, [part.zfill(30) for part in re.split("([0-9]+)", name)], name
