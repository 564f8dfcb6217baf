import datetime
import re

import pytest

from tests.predictions.reading import read, refusal, repacked, rows_of, workbook

TABLE = [["y", "s"], [1, 0.9], [0, 0.1]]
ROWS = [("1", 0.9), ("0", 0.1)]

WRITERS = {
    "plain": lambda name, xml: (name, xml),
    "no addresses": lambda name, xml: (name, re.sub(r' r="\w+"', "", xml)),
    "prefix": lambda name, xml: (
        name,
        re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x=") if "worksheets/" in name else xml,
    ),
    "other names": lambda *part: [
        each.replace("xl/", "wb/").replace("workbook.xml", "Book.xml").replace("sharedStrings.xml", "words.xml")
        for each in part
    ],
    "escaped names": lambda name, xml: (
        name.replace("xl/worksheets/sheet1", "data/Sheet 1"),
        xml.replace("/xl/worksheets/sheet1", "../data/sheet%201"),
    ),
}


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
        ({"a": [["x", "y"]], "b": [["z"]]}, {}, ["'a': 'x', 'y'", "'b': 'z'"]),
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


def test_one_stray_cell_is_refused_by_name(tmp_path):
    assert "AU1048576" in refusal(tmp_path, workbook({"a": TABLE}, lambda book: book["a"].cell(1048576, 47, 1))).cause


@pytest.mark.parametrize("writer", WRITERS.values(), ids=WRITERS)
def test_no_row_vanishes_whoever_wrote_the_workbook(tmp_path, writer):
    def saved(*rows):
        content = workbook({"a": [*TABLE, *rows]})
        return repacked(content, lambda name, xml: writer(name, xml.replace("#REF!", "#SPILL!")))

    assert rows_of(read(tmp_path, saved())) == ROWS
    assert rows_of(read(tmp_path, saved([1, 0.5, "#REF!"], [1, 0.4, "=A1"])))[2:] == [("1", 0.5), ("1", 0.4)]
    for row, words in ((["#N/A"] * 2, "#N/A"), (["#REF!", 0.5], "#SPILL!"), (["=A2", "=B2"], "without its result")):
        problem = refusal(tmp_path, saved(row, [1, 0.5]))
        assert (problem.line, words in problem.cause) == (4, True)


def test_shared_strings_are_found_under_any_name(tmp_path):
    def shared(name, xml):
        link = '<Relationship Id="words" Type="a/sharedStrings" Target="words.xml"/></Relationships>'
        if name == "docProps/app.xml":
            return "xl/words.xml", "<sst><si><t>불량</t></si></sst>"
        xml = xml.replace('t="n"><v>7</v>', 't="s"><v>0</v>')
        return name, xml.replace("</Relationships>", link) if "workbook" in name else xml

    content = repacked(workbook({"a": [["y", "s"], [7, 0.9]]}), shared)
    assert rows_of(read(tmp_path, content)) == [("불량", 0.9)]


def test_a_formula_counts_by_its_saved_result(tmp_path):
    def with_results(name, xml):
        xml = re.sub(r"<f>B2</f><v ?/?>(</v>)?", "<f>B2</f><v>0.3</v>", xml)
        return name, re.sub(r"><f>C9</f>", ' t="str"><f>C9</f>', xml)

    content = repacked(workbook({"a": [*TABLE, [1, "=B2"], ["=C9", "=C9"]]}), with_results)
    assert rows_of(read(tmp_path, content)) == [*ROWS, ("1", 0.3)]


def merged(rows, *ranges):
    return workbook({"a": rows}, lambda book: [book["a"].merge_cells(each) for each in ranges])


def test_a_merged_label_stands_for_all_its_rows(tmp_path):
    rows = [[None, *row] for row in (["y", "p", "n"], [0, 0, 2], [0, 1, 1], [1, 0, 1], [1, 1, 2])]
    predictions = read(tmp_path, merged(rows, "B2:B3", "B4:B5"), predicted="p", count="n")
    assert rows_of(predictions) == [("0", "0"), ("0", "1"), ("1", "0"), ("1", "1")]
    assert "--skip" not in str(refusal(tmp_path, merged(rows, "D2:D3"), predicted="p", count="n"))


def test_a_case_that_is_two_rows_tall_is_one_case(tmp_path):
    assert rows_of(read(tmp_path, merged([*TABLE[:2], [], TABLE[2]], "A2:A3", "B2:B3"))) == ROWS


@pytest.mark.parametrize(
    ("header", "ranges"),
    [
        ([["y", "Model"], [None, "s", "p"]], ["A1:A2", "B1:C1"]),
        ([["y", "s", "Lot"], [None, None, "from", "to"]], ["A1:A2", "B1:B2", "C1:D1"]),
    ],
)
def test_a_header_of_two_rows(tmp_path, header, ranges):
    assert rows_of(read(tmp_path, merged([*header, *TABLE[1:]], *ranges))) == ROWS
