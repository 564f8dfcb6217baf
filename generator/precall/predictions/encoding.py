"""Brings a text file to UTF-8, from any encoding in which Excel, Notepad or a database saves one."""

import codecs
from collections.abc import Iterator

import polars as pl

from precall.predictions.request import Request

_END_OF_FILE = b"\x1a"  # which Windows' `copy` adds when it joins files
_CHUNK_BYTES = 1024 * 1024
# UTF-32 comes first, because its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


def to_utf8(data: bytes, request: Request) -> bytes:
    """The same text in UTF-8, with no byte order mark."""
    lines_reached = []
    for encoding in _possible_encodings(data):
        try:
            return _transcoded(data, encoding).removeprefix(codecs.BOM_UTF8).removesuffix(_END_OF_FILE)
        except (UnicodeError, pl.exceptions.PolarsError):
            lines_reached.append(_first_bad_line(data, encoding))
    cause = "This is not XLSX or Parquet, nor text that is all in one of UTF-8, UTF-16 and CP949."
    raise request.refusal(cause, "Save it as CSV UTF-8.", max(lines_reached))


def _possible_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    head = data[:4096]
    if head.count(0) > len(head) // 10:
        # UTF-16 with no mark: the digits and separators all have their zero byte on the same side.
        return ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp949"]


def _transcoded(data: bytes, encoding: str) -> bytes:
    if encoding != "utf-8":
        return b"".join(text.encode() for text in codecs.iterdecode(_chunks(data), encoding))
    if not data.isascii():
        for chunk in _chunks(data):
            pl.Series([chunk]).cast(pl.String)  # only to see that it is valid, at many times Python's speed
    return data


def _chunks(data: bytes) -> Iterator[bytes]:
    """Whole lines. Decoding piece by piece keeps a second copy of a large file out of memory."""
    start = 0
    while start < len(data):
        end = data.find(b"\n", start + _CHUNK_BYTES) + 1 or len(data)
        yield data[start:end]
        start = end


def _first_bad_line(data: bytes, encoding: str) -> int:
    line = 1
    for text in codecs.iterdecode(_chunks(data), encoding, errors="replace"):
        good, bad, _ = text.partition("\ufffd")
        line += good.count("\n")
        if bad:
            break
    return line
