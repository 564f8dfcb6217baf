"""The parts of a note. Every string is plain text, which whoever lays it out must escape."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Heading:
    id: str  # ASCII, and the same in every language
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: str
    warning: bool = False  # the text itself already starts with "Warning:"


@dataclass(frozen=True)
class Table:
    """The first column names the row. `numeric` holds the indexes of the columns to align to the right."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    numeric: tuple[int, ...] = ()


@dataclass(frozen=True)
class Matrix(Table):
    """The confusion matrix, with actual classes in rows. A page may draw its own picture in its place."""


Block = Heading | Paragraph | Table
