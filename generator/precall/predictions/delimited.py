"""CSV, TSV and their kin.

polars reads a regular file: one record on each line, none longer than the header. It does not notice every
irregular one (a stray quote makes it swallow lines), so those go to the `csv` module, which is slower but strict.
"""

import csv
import io
import re
from array import array
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter

import polars as pl

from precall.predictions.cells import Cells, Origin, wanted_columns
from precall.predictions.encoding import to_utf8
from precall.predictions.header import Header, likeliest_header
from precall.predictions.labels import label_type, refuse_ids
from precall.predictions.limits import MAX_ROWS_ABOVE_HEADER
from precall.predictions.options import Role
from precall.predictions.request import Request
from precall.predictions.split_numbers import SplitNumbers

_SEPARATORS = (",", "\t", ";", "|", " ")
_HEAD_BYTES = 1024 * 1024
_LONGEST_CELL = 2**31 - 1
_BATCH_CELLS = 200_000
_NUMERIC: Mapping[Role, pl.DataType] = {"score": pl.Float64(), "count": pl.Int64()}
_QUOTE_CURE = 'Put quotes around the whole cell, and write a quote inside it as "".'
_LONE_CR = re.compile(rb"\r(?!\n)")


def read_delimited(request: Request) -> Cells:
    csv.field_size_limit(_LONGEST_CELL)  # a whole mail or review in one cell is over the default
    data = to_utf8(request.file.read_bytes(), request)
    separator, header = _find_header(data, request)
    places = header.locate(request)
    split_numbers = SplitNumbers(header.names, places, separator)
    table = _Table(request, data, separator, len(header.names), header.line or 0, places, split_numbers)
    return table.read_regular() or table.read_any()


def _find_header(data: bytes, request: Request) -> tuple[str, Header]:
    head = data[:_HEAD_BYTES].decode(errors="ignore")
    found: dict[str, Header] = {}
    for separator in _SEPARATORS:
        reader = csv.reader(io.StringIO(head, newline=None), delimiter=separator, skipinitialspace=True)
        rows: list[Header] = []
        with suppress(csv.Error):  # a wrong separator may make nonsense of the quotes
            rows.extend(Header(names, reader.line_num) for names in islice(reader, MAX_ROWS_ABOVE_HEADER + 1))
        header = likeliest_header(rows, request)
        if header and header.has_all(request) and (separator != " " or _is_spaced_table(header, rows)):
            return separator, header
        if header and separator != " ":
            found[separator] = header
    if not found:
        raise request.refusal("The file holds no table.", "It needs a header, and a row for each case.")
    return max(found.items(), key=lambda item: item[1].fit(request))


def _is_spaced_table(header: Header, rows: list[Header]) -> bool:
    """A title may well hold the columns' names between spaces, but the rows below will not line up with it."""
    widths = {sum(map(bool, row.names)) for row in rows[rows.index(header) :]}
    return len(widths - {0}) == 1


@dataclass(frozen=True)
class _Table:
    request: Request
    data: bytes
    separator: str
    width: int
    header_line: int
    places: Mapping[Role, int]
    split_numbers: SplitNumbers

    def read_regular(self) -> Cells | None:
        """None if the file turns out not to be regular."""
        has_quotes = b'"' in self.data
        if self.separator == " " or _LONE_CR.search(self.data, 0, _HEAD_BYTES):
            return None
        if has_quotes and f'{self.separator} "'.encode() in self.data:
            return None
        first_line = self.header_line + 1  # apart from `self`, or the origin would keep the whole file in memory
        origin = Origin.of(self.request, lambda index: first_line + index)
        labels: dict[Role, pl.DataType] = {role: label_type() for role in self.request.label_roles}
        for types in ({**labels, **_NUMERIC}, labels):
            with suppress(pl.exceptions.PolarsError):
                refuse_ids(self._scan({}), origin)
                frame = self.split_numbers.without_signs(self._scan(types).collect(engine="streaming"))
                if frame is None or (has_quotes and self.header_line + frame.height != self._line_count()):
                    return None
                return Cells(frame, origin)
        return None

    def read_any(self) -> Cells:
        lines = array("q")
        wanted = itemgetter(*self.places.values())
        batches: list[pl.Series] = []
        batch: list[str] = []
        for line, row in self._records():
            lines.append(line)
            batch += wanted(row)
            if len(batch) >= _BATCH_CELLS:  # Python's strings take several times the memory of polars'
                batches.append(pl.Series(batch))
                batch = []
        self.split_numbers.refuse_any(self.request)
        cells = pl.concat([*batches, pl.Series(batch, dtype=pl.String)])
        columns = [cells.gather_every(len(self.places), at).alias(role) for at, role in enumerate(self.places)]
        return Cells(pl.DataFrame(columns), Origin.of(self.request, lines.__getitem__))

    def _scan(self, types: Mapping[Role, pl.DataType]) -> pl.LazyFrame:
        schema: dict[str, pl.DataType] = {str(place): pl.String() for place in range(self.width)}
        schema |= {str(place): types[role] for role, place in self.places.items() if role in types}
        table = pl.scan_csv(
            self.data, has_header=False, separator=self.separator, skip_lines=self.header_line, schema=schema
        )
        # This touches every column, which is also what makes polars fail on a long row instead of cutting it short.
        return table.select(*wanted_columns(self.places, self.width), *self.split_numbers.signs)

    def _line_count(self) -> int:
        return self.data.count(b"\n") + (not self.data.endswith(b"\n"))

    def _records(self) -> Iterator[tuple[int, list[str]]]:
        """Each row that is not blank, as wide as the header, with the line on which it starts."""
        text = io.TextIOWrapper(io.BytesIO(self.data), encoding="utf-8")
        space_after_quote = re.compile(rf'" +(?={re.escape(self.separator)}|$)')
        lines = islice(text, self.header_line, None)
        body = (space_after_quote.sub('"', line) if '" ' in line else line for line in lines)
        reader = csv.reader(body, delimiter=self.separator, skipinitialspace=True, strict=True)
        line = self.header_line + 1
        try:
            for row in reader:
                if len(row) > self.width and "".join(row[self.width :]).strip():
                    cause = f"This row has {len(row)} cells, but the header has {self.width}."
                    cure = f"Put quotes around any value that holds {self.separator!r}, or name every column."
                    raise self.request.refusal(cause, cure, line)
                if self.header_line + reader.line_num > line and any(map(self._opens_with_ditto, row)):
                    raise self.request.refusal("A lone quote in this row swallows the rows below.", _QUOTE_CURE, line)
                if "".join(row).strip():
                    self.split_numbers.look_at(row, line)
                    yield line, row + [""] * (self.width - len(row))
                line = self.header_line + reader.line_num + 1
        except csv.Error:
            cause = "A quote opens a cell in this row, but does not close at the end of the cell."
            raise self.request.refusal(cause, _QUOTE_CURE, line) from None

    def _opens_with_ditto(self, cell: str) -> bool:
        """Two ditto marks on different lines are valid CSV for one long cell, but are never meant so."""
        return cell.startswith(("\n", self.separator)) and "\n" in cell and cell.count(self.separator) >= self.width - 1
