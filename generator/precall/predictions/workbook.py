"""XLSX workbooks."""

import zipfile
import zlib
from dataclasses import dataclass
from xml.etree.ElementTree import ParseError

import fastexcel
import polars as pl

from precall.errors import PrecallError
from precall.predictions.cells import REST_IS_EMPTY, Cells, Origin, wanted_columns
from precall.predictions.header import Header, likeliest_header
from precall.predictions.limits import MAX_ROWS_ABOVE_HEADER
from precall.predictions.request import Request
from precall.predictions.text import folded, listed, quoted
from precall.predictions.workbook_parts import FalseBlanks, WorkbookParts

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ParseError, RuntimeError, fastexcel.FastExcelError)


@dataclass(frozen=True)
class _Sheet:
    name: str
    text: pl.DataFrame  # every cell, from the sheet's first row on
    header: Header
    false_blanks: FalseBlanks


def read_workbook(request: Request) -> Cells:
    try:
        with zipfile.ZipFile(request.file) as archive:
            parts = WorkbookParts(archive, request)
            book = fastexcel.read_excel(request.file.read_bytes())
            return _cells(_choose_sheet(book, parts, request), book, request)
    except _DAMAGE:
        cause = "This is not an XLSX workbook, or it is damaged."
        raise request.refusal(cause, "Save it again as XLSX. If it is a ZIP archive, unpack it first.") from None


def _choose_sheet(book: fastexcel.ExcelReader, parts: WorkbookParts, request: Request) -> _Sheet:
    """The sheet that was asked for, or else the only visible one that has the columns."""
    names = parts.visible_sheets if request.sheet is None else [_named(request.sheet, parts.sheets, request)]
    sheets = [sheet for name in names if (sheet := _load(name, book, parts, request))]
    if not sheets:
        raise request.refusal("There is no table to read.", f"The sheets are {listed(parts.sheets)}.")
    fitting = [sheet for sheet in sheets if sheet.header.has_all(request)]
    if len(fitting) > 1:
        cause = f"More than one sheet has these columns: {listed([sheet.name for sheet in fitting])}."
        raise request.refusal(cause, f"Choose one with {request.spell('sheet')}.")
    if not fitting and len(sheets) > 1:
        raise _no_sheet_fits(sheets, request)
    return (fitting or sheets)[0]


def _named(wanted: str, names: list[str], request: Request) -> str:
    for name in names:
        if folded(name) == folded(wanted):
            return name
    raise request.refusal(f"There is no sheet {quoted(wanted)}.", f"The sheets are {listed(names)}.")


def _no_sheet_fits(sheets: list[_Sheet], request: Request) -> PrecallError:
    cause = f"No sheet has all of the columns {listed(list(request.columns.values()))}."
    cure = " ".join(f"The sheet {quoted(sheet.name)} has {listed(sheet.header.present)}." for sheet in sheets[:10])
    return request.refusal(cause, cure)


def _load(name: str, book: fastexcel.ExcelReader, parts: WorkbookParts, request: Request) -> _Sheet | None:
    false_blanks = parts.survey(name)
    text = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
    top = text.head(MAX_ROWS_ABOVE_HEADER + 1).fill_null("").rows()
    header = likeliest_header([Header(row, line) for line, row in enumerate(top, start=1)], request)
    return _Sheet(name, text, header, false_blanks) if header else None


def _cells(sheet: _Sheet, book: fastexcel.ExcelReader, request: Request) -> Cells:
    places = sheet.header.locate(request)
    frame = sheet.text.select(wanted_columns(places, sheet.text.width))
    for role in {*request.number_roles} - {"count"}:
        numbers = book.load_sheet(sheet.name, header_row=None, skip_rows=0, dtypes="float").to_polars()
        frame = frame.with_columns(_with_every_digit(frame[role], numbers.to_series(places[role])))
    above = sheet.header.line or 0
    _refuse_unsaved_formulas(frame, [row for row in sheet.false_blanks.unsaved_formulas if row > above], request)
    has_errors = pl.int_range(1, pl.len() + 1).is_in(sheet.false_blanks.errors)
    frame = frame.with_columns(pl.col(REST_IS_EMPTY) & ~has_errors)
    return Cells(frame[above:], Origin.of(request, lambda index: above + 1 + index))


def _refuse_unsaved_formulas(frame: pl.DataFrame, rows: list[int], request: Request) -> None:
    """They do no harm in a row that has all the wanted values."""
    is_complete = frame.select(pl.all_horizontal(pl.all().is_not_null())).to_series()
    for row in rows:
        if row > len(is_complete) or not is_complete[row - 1]:
            cause = "A formula in this row was saved without its result."
            raise request.refusal(cause, "Open the workbook in Excel, and save it again.", row)


def _with_every_digit(text: pl.Series, numbers: pl.Series) -> pl.Series:
    """As text, fastexcel gives a number only nine decimals, which would tie scores that differ."""
    rounded = (text.cast(pl.Float64, strict=False) != numbers).fill_null(False)
    return numbers.cast(pl.String).zip_with(rounded, text).alias(text.name)
