"""Reads the files that authors edit: YAML, Markdown and templates."""

import codecs
import unicodedata
from pathlib import Path

from precall.errors import PrecallError, Problem

MAX_BYTES = 1024 * 1024


def read_text(file: Path) -> str:
    """The file's text, with Unix line ends and composed Hangul, as Notepad or macOS may not save it."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise PrecallError(Problem(f"The file cannot be read: {error.strerror}.", file=file)) from None
    if len(data) > MAX_BYTES:
        raise PrecallError(Problem("The file is over the limit of 1 MiB.", "Make it smaller.", file, 1))
    utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf_16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise PrecallError(Problem("The file is not UTF-8.", "Save it as UTF-8.", file, line)) from None
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def line_of(text: str, file: Path) -> int | None:
    """The number of the first line that holds this text."""
    return next((number for number, line in enumerate(read_text(file).split("\n"), start=1) if text in line), None)
