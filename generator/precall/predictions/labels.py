"""Class labels. Spellings that can only mean one label are merged: `Spam` and `spam `, or `1`, `1.0` and `TRUE`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from precall.errors import PrecallError
from precall.predictions.cells import Origin, is_plain
from precall.predictions.limits import MAX_CLASSES
from precall.predictions.options import Role
from precall.predictions.text import folded, listed, quoted, tidy

Codes = NDArray[np.int16]

# How R, pandas, databases and spreadsheets write a missing value.
_MISSING = {"", "na", "n/a", "nan", "null", "<na>", "\\n", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!"}
# These may be classes, but more often mark a missing value or a row of totals.
_BLANKS = {"-", "--", "–", "—", "?", ".", "none"}
_TOTALS = {"total", "grand total", "sum", "계", "합계", "총계", "총합계", "소계", "누계", "전체", "평균", "전체평균"}
_TRUTHS = {"true": "1", "false": "0"}
_CONVENTIONS = ({"0", "1"}, {"-1", "1"})
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,30})(?:\.0+|,00?)?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:\.[0-9]+)?[eE]\+0[0-9]")  # as Excel and numpy.savetxt write 1
_FRACTION = re.compile(r"[+-]?[0-9]*[.,][0-9]+(?:e[+-]?[0-9]+)?%?|[0-9]+%")
_SPACE_IN_KOREAN = re.compile(r"(?<=[가-힣]) (?=[가-힣])")  # which people put in or leave out freely
_SAMPLE_ROWS = 10 * MAX_CLASSES


def label_key(spelling: str) -> str:
    """Equal for all the spellings of one label."""
    text = _name(_SPACE_IN_KOREAN.sub("", folded(spelling)).replace("−", "-"))
    return str(int(text)) if _WHOLE_NUMBER.fullmatch(text) else _TRUTHS.get(text, text)


def means_missing(spelling: str) -> bool:
    return folded(spelling) in _MISSING


def looks_like_score(spelling: str) -> bool:
    return _FRACTION.fullmatch(label_key(spelling)) is not None


def label_type() -> pl.Categorical:
    """With categories of its own, so that nothing is left behind in polars' shared ones."""
    return pl.Categorical(pl.Categories.random())


def refuse_ids(table: pl.LazyFrame, origin: Origin) -> None:
    """Judges by the first rows alone, before millions of ids are read and made into categories."""
    sample = table.head(_SAMPLE_ROWS).collect()
    for role in origin.label_roles:
        if role in sample and is_plain(sample[role]):
            spellings_in(sample[role].cast(pl.String), role, origin)


def as_categories(column: pl.Series) -> pl.Series:
    return column if isinstance(column.dtype, pl.Categorical) else column.cast(pl.String).cast(label_type())


def spellings_in(column: pl.Series, role: Role, origin: Origin) -> list[str]:
    """The distinct values. If some are spellings of one label, the commonest come first."""
    distinct = column.unique().drop_nulls()
    if len(distinct) > MAX_CLASSES:
        raise _too_many(column, role, origin)
    if len(set(map(label_key, distinct))) == len(distinct):
        return sorted(distinct)
    counts = dict(column.drop_nulls().value_counts().rows())
    return sorted(counts, key=lambda spelling: (-counts[spelling], spelling))


def _too_many(column: pl.Series, role: Role, origin: Origin) -> PrecallError:
    examples = column.head(_SAMPLE_ROWS).drop_nulls().unique(maintain_order=True).head(3).to_list()
    cause = f"{quoted(origin.names[role])} is over the limit of {MAX_CLASSES:,} classes: {listed(examples)}, …"
    if role == "predicted" and any(map(looks_like_score, examples)):
        return origin.error(cause, f"If these are scores, give the column as {origin.spell('score')}.")
    return origin.error(cause, f"Give {origin.spell(role)} a column of labels, not of ids or measurements.")


@dataclass(frozen=True)
class Labels:
    """The classes, numbers first and in order. A class's code is its index in `names`."""

    names: tuple[str, ...]
    merged: Mapping[str, tuple[str, ...]]  # the spellings of each class that has more than one
    _codes: Mapping[str, int]  # by key

    @classmethod
    def of(cls, spellings: Sequence[str]) -> "Labels":
        """Each class is named after the first of its spellings."""
        by_key: dict[str, dict[str, None]] = defaultdict(dict)
        for spelling in spellings:
            by_key[label_key(spelling)][unicodedata.normalize("NFC", spelling.lstrip(" "))] = None
        keys = sorted(by_key, key=lambda key: (0, int(key), "") if _WHOLE_NUMBER.fullmatch(key) else (1, 0, key))
        classes = {_name(next(iter(by_key[key]))): tuple(by_key[key]) for key in keys}
        merged = {name: spelt for name, spelt in classes.items() if len(spelt) > 1}
        return cls(tuple(classes), merged, {key: code for code, key in enumerate(keys)})

    @property
    def are_conventional(self) -> bool:
        """Whether 1, or true, is positive by a convention that everyone shares."""
        return any(self._codes.keys() <= pair for pair in _CONVENTIONS)

    @property
    def placeholders(self) -> tuple[str, ...]:
        """Labels that may not be classes at all: a dash beside two others, or any text among 0s and 1s."""
        numbers = {key for key in self._codes if _WHOLE_NUMBER.fullmatch(key)}
        odd = self._codes.keys() - numbers if numbers in _CONVENTIONS else _BLANKS | _TOTALS
        return tuple(name for name in self.names if label_key(name) in odd) if len(self.names) > 2 else ()

    def code(self, spelling: str) -> int | None:
        return self._codes.get(label_key(spelling))

    def encode(self, column: pl.Series, spellings: Sequence[str]) -> Codes:
        """The class of each row of a column from `as_categories`."""
        categories = pl.Series(spellings, dtype=column.dtype).to_physical().to_numpy()
        codes = np.zeros(categories.max() + 1, dtype=np.int16)
        codes[categories] = [self._codes[label_key(spelling)] for spelling in spellings]
        return np.concatenate([codes.take(chunk.to_numpy()) for chunk in column.to_physical().get_chunks()])


def _name(spelling: str) -> str:
    """1.0 is shown as 1, but a code such as 007 stays as it is."""
    name = tidy(spelling)
    if _SCIENTIFIC.fullmatch(name) and float(name).is_integer():
        return str(int(float(name)))
    number = _WHOLE_NUMBER.fullmatch(name)
    return number[1] if number else name
