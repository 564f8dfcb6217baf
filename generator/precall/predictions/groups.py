"""The groups of `--by`: lines, months or folds."""

import re
from dataclasses import dataclass

import polars as pl

from precall.predictions.labels import Codes, as_categories
from precall.predictions.limits import MAX_GROUPS
from precall.predictions.options import Options
from precall.predictions.text import tidy

_NUMBER = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?")
_DATE = re.compile(r"[0-9]{4}(?:[-./년 ]+[QW]?[0-9]{1,2})+.*")


@dataclass(frozen=True, eq=False)
class Groups:
    """A row's code is the index of its group in `names`, which are in natural order. None, last, is no group."""

    names: tuple[str | None, ...]
    codes: Codes
    are_ordered: bool  # they are dates or numbers, so their order means something


def read_groups(column: pl.Series, options: Options) -> Groups:
    if column.head(10 * MAX_GROUPS).n_unique() > MAX_GROUPS or column.n_unique() > MAX_GROUPS:
        raise options.error("too_many_groups", column=options.by, limit=MAX_GROUPS)
    column = as_categories(column)
    name_of = {spelling: tidy(spelling or "") or None for spelling in column.unique()}
    named = sorted({name for name in name_of.values() if name}, key=_natural)
    names = (*named, None) if None in name_of.values() else tuple(named)
    codes = column.replace_strict(list(name_of), [*map(names.index, name_of.values())], return_dtype=pl.Int16)
    return Groups(names, codes.to_numpy(), any(all(map(kind.fullmatch, named)) for kind in (_NUMBER, _DATE)))


def _natural(name: str) -> tuple[float, list[str]]:
    return float(name) if _NUMBER.fullmatch(name) else 0, [part.zfill(30) for part in re.split("([0-9]+)", name)]
