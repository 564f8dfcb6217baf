"""Shared by the reader's tests."""

import io

import openpyxl
import pytest

from precall import PrecallError
from precall.predictions import Request
from precall.predictions.files import read_cells
from precall.predictions.rows import read_rows


def read(folder, content, **options):
    """The predictions in a file with this content, by default from the labels in `y` and the scores in `s`."""
    file = folder / "예측 [1].dat"
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    request = Request(file, **{"actual": "y", "score": None if "predicted" in options else "s", **options})
    return read_rows(read_cells(request), request)


def rows_of(predictions):
    names = predictions.labels.names
    outputs = (
        predictions.scores.tolist() if predictions.predicted is None else [names[c] for c in predictions.predicted]
    )
    return list(zip((names[code] for code in predictions.actual), outputs, strict=True))


def refusal(folder, content, **options):
    """The first problem with a file."""
    with pytest.raises(PrecallError) as caught:
        read(folder, content, **options)
    return caught.value.problems[0]


def workbook(sheets, edit=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    edit(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
