import datetime
import io
import zipfile

import polars as pl
import pytest

from precall import PrecallError
from precall.predictions import Request, files, parquet, workbook_parts
from tests.predictions.reading import read, refusal, rows_of, workbook

TABLE = [["y", "s"], [1, 0.9], [0, 0.1]]
ROWS = [("1", 0.9), ("0", 0.1)]


def as_parquet(**columns):
    content = io.BytesIO()
    pl.DataFrame(columns).write_parquet(content)
    return content.getvalue()


def test_a_sheet_with_a_title_margins_and_cells_of_mixed_types(tmp_path):
    rows = [[], [None, "3라인"], [], [None, " Y", "s"], [None, True, "90%"], [], [None, "0", 0.1], [None, 1, "0.3"]]
    assert rows_of(read(tmp_path, workbook({"결과": rows}))) == [*ROWS, ("1", 0.3)]


def test_a_sheet_keeps_every_digit(tmp_path):
    rows = [["y", "s"], [1, 0.1234567890123], [0, 1e-12], [0, 2e-12]]
    assert read(tmp_path, workbook({"a": rows})).scores.tolist() == [0.1234567890123, 1e-12, 2e-12]


@pytest.mark.parametrize("row", [[1, None], [1, "=1/2"], [1, datetime.date(2024, 1, 2)], ["#N/A", "#N/A"]])
def test_a_bad_cell_is_refused_with_its_row_number(tmp_path, row):
    assert refusal(tmp_path, workbook({"a": [[], ["title"], *TABLE, [], row]})).line == 7


def test_the_only_visible_sheet_with_the_columns_is_taken(tmp_path):
    sheets = {"cover": [["Report"]], "empty": [], "old": [["y", "s"], [1, 0.5]], "data": TABLE}
    content = workbook(sheets, lambda book: setattr(book["old"], "sheet_state", "hidden"))
    assert rows_of(read(tmp_path, content)) == ROWS
    assert rows_of(read(tmp_path, content, sheet="OLD")) == [("1", 0.5)]


@pytest.mark.parametrize(
    ("sheets", "options", "words"),
    [
        ({"1월": TABLE, "2월": TABLE}, {}, ["'1월', '2월'", "--sheet"]),
        ({"1월": TABLE}, {"sheet": "3월"}, ["no sheet '3월'", "'1월'"]),
        ({"a": [["x", "y"]], "b": [["z"]]}, {}, ["'a' has 'x', 'y'", "'b' has 'z'"]),
        ({"a": []}, {}, ["no table"]),
    ],
)
def test_the_sheet_is_never_guessed(tmp_path, sheets, options, words):
    message = str(refusal(tmp_path, workbook(sheets), **options))
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize("row", [["=A2", "=B2"], [1, "=B2"]])
def test_a_formula_with_no_saved_result_is_not_a_blank(tmp_path, row):
    problem = refusal(tmp_path, workbook({"a": [*TABLE, row]}), skip_incomplete=True)
    assert (problem.line, "without its result" in problem.cause) == (4, True)


def test_such_a_formula_does_no_harm_in_another_column(tmp_path):
    assert rows_of(read(tmp_path, workbook({"a": [[*row, "=A1"] for row in TABLE]}))) == ROWS


def test_stray_cells_far_away_are_refused_before_they_fill_memory(tmp_path):
    def stray(book):
        book["a"]["XFD2"] = book["a"]["C1048576"] = "x"
        book["a"].calculate_dimension = lambda: "A1"  # as streaming writers record it

    assert "XFD1048576" in refusal(tmp_path, workbook({"a": TABLE}, stray)).cause


def test_a_format_far_away_is_no_stray_cell(tmp_path):
    def format_corner(book):
        book["a"]["XFD1048576"].number_format = "0%"

    assert rows_of(read(tmp_path, workbook({"a": TABLE}, format_corner))) == ROWS


@pytest.mark.parametrize("labels", [[True, False], [1.0, 0.0], pl.Series(["1", "0"], dtype=pl.Categorical)])
@pytest.mark.parametrize("kind", [pl.Float64, pl.Float32, pl.String, pl.Decimal(4, 2)])
def test_parquet_types(tmp_path, labels, kind):
    predictions = read(tmp_path, as_parquet(other=[[1], [2]], y=labels, s=pl.Series([0.9, 0.1]).cast(kind)))
    assert predictions.scores.tolist() == [0.9, 0.1]
    assert predictions.actual.tolist() == [predictions.labels.code("1"), predictions.labels.code("0")]


def test_parquet_has_rows_not_lines(tmp_path):
    assert refusal(tmp_path, as_parquet(y=[1, None], s=[0.5, None])).cause.startswith("Row 2:")


def test_parquet_ids_are_refused(tmp_path):
    assert "limit of 2,000 classes" in refusal(tmp_path, as_parquet(y=range(3000), s=range(3000))).cause


def test_a_vector_of_probabilities_is_refused(tmp_path):
    assert "List" in refusal(tmp_path, as_parquet(y=[1], s=[[0.1, 0.9]])).cause


def test_damaged_files_are_refused(tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("predictions.csv", "y,s\n1,0.5\n")
    for content in (archive.getvalue(), workbook({"a": TABLE})[:-99], as_parquet(y=[1], s=[0.5])[:-9]):
        assert "damaged" in refusal(tmp_path, content).cause


@pytest.mark.parametrize(
    ("module", "limit", "content"),
    [
        (files, "MAX_FILE_BYTES", "y,s\n1,0.5\n"),
        (workbook_parts, "MAX_UNPACKED_WORKBOOK_BYTES", workbook({"a": TABLE})),
        (parquet, "MAX_PARQUET_ROWS", as_parquet(y=[1, 0], s=[0.5, 0.1])),
    ],
    ids=["file", "workbook", "parquet"],
)
def test_limits(tmp_path, monkeypatch, module, limit, content):
    monkeypatch.setattr(module, limit, 1)
    assert "over the limit" in refusal(tmp_path, content).cause


@pytest.mark.parametrize(("name", "words"), [("absent.csv", "cannot be read"), (".", "folder")])
def test_a_path_that_is_not_a_file(tmp_path, name, words):
    with pytest.raises(PrecallError, match=words):
        files.read_cells(Request(tmp_path / name, actual="y", score="s"))
