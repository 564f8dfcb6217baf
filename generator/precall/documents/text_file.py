"""Turns bytes into text: for the files that authors edit (YAML, Markdown, templates), and for predictions."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import charset_normalizer

from precall.errors import PrecallError, Problem

MAX_BYTES = 1024 * 1024

# Lowest first. Between equals, the library's own ranking decides.
_RANKS = {"utf_8": 0, "utf_32": 1, "utf_16": 2, "cp949": 3, "utf_16_le": 4, "utf_16_be": 4}
_AUTHORS = ("utf_8", "utf_32", "utf_16", "cp949")  # editors save UTF-16 with its byte order mark
_MOST_MESS = 3  # the library's own 0.2 is for prose, and turns short tables away; UTF-16 taken for UTF-8 comes to 4


def decode(data: bytes, encodings: Iterable[str] = _RANKS) -> tuple[str, str] | None:
    """The text and its encoding. Our order misreads fewer files than the library's `.best()`."""
    matches = charset_normalizer.from_bytes(data, cp_isolation=list(encodings), threshold=_MOST_MESS)
    match = min(matches, key=lambda match: _RANKS[match.encoding], default=None)
    return (str(match), match.encoding) if match else None


def first_line_not_utf_8(data: bytes) -> int:
    return data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1


def read_text(file: Path) -> str:
    """The file's text, with Unix line ends and composed Hangul, as Notepad or macOS may not save it."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise PrecallError(Problem(f"The file cannot be read: {error.strerror}.", file=file)) from None
    if len(data) > MAX_BYTES:
        raise PrecallError(Problem("The file is over the limit of 1 MiB.", "Make it smaller.", file, 1))
    if (text := _tidy_text(data)) is None:
        cause = "The file is not in UTF-8, UTF-16 or CP949."
        raise PrecallError(Problem(cause, "Save it as UTF-8.", file, first_line_not_utf_8(data)))
    return text


@lru_cache(maxsize=512)  # a build reads each page three times, and `serve` reads them all after every edit
def _tidy_text(data: bytes) -> str | None:
    decoded = decode(data, _AUTHORS)
    return decoded and unicodedata.normalize("NFC", decoded[0]).replace("\r\n", "\n").replace("\r", "\n")


def line_of(text: str, file: Path) -> int | None:
    """The number of the first line that holds this text."""
    return next((number for number, line in enumerate(read_text(file).split("\n"), start=1) if text in line), None)
