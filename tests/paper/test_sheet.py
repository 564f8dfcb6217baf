import math

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from tests.harness import LANGUAGES, pdf_text

EXAMPLE = "title: {}\npositive: 불량\ncounts: {{tp: 161, fp: 497, fn: 33, tn: 4309}}\n"


@pytest.fixture(params=LANGUAGES)
def sheet(request, stock_site):
    return pypdfium2.PdfDocument(stock_site / request.param / "cheat-sheet.pdf")


def test_is_one_tagged_a4_page(sheet):
    assert len(sheet) == 1
    assert sheet[0].get_size() == pytest.approx((595.28, 841.89), abs=0.1)
    assert sheet.is_tagged()


def test_text_is_at_least_8_points_and_in_an_embedded_font(sheet):
    texts = list(sheet[0].get_objects([pdfium.FPDF_PAGEOBJ_TEXT]))
    assert len(texts) > 100
    for text in texts:
        matrix = text.get_matrix()
        assert text.get_font_size() * math.hypot(matrix.a, matrix.b) >= 7.999
        assert pdfium.FPDFFont_GetIsEmbedded(text.get_font())


def test_nothing_strays_into_the_margins(sheet):
    text, (width, height) = sheet[0].get_textpage(), sheet[0].get_size()
    for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
        assert min(left, bottom, width - right, height - top) > 20


@pytest.mark.parametrize(("language", "phrase"), [("ko", "절대 놓치면 안 될 때"), ("en", "Never miss")])
def test_text_can_be_selected(stock_site, language, phrase):
    text = pdf_text(stock_site / language / "cheat-sheet.pdf")
    assert phrase in text
    assert all(value in text for value in ("83%", "50%", "5.9%"))


def test_a_team_example_with_large_counts_fits(project):
    project.write("site.yml", "sheet_example: ours\n")
    project.write("examples/ours.yml", "title: T\npositive: P\ncounts: {tp: 61000, fp: 97000, fn: 3300, tn: 9838700}\n")
    assert "9,838,700" in pdf_text(project.render().docs["en"]["cheat-sheet.pdf"])


def test_a_model_that_flags_nothing_fits(project):
    project.write("site.yml", "sheet_example: ours\n")
    project.write("examples/ours.yml", "title: T\npositive: P\ncounts: {tp: 0, fp: 0, fn: 17, tn: 83}\n")
    assert "undefined (no case was predicted positive)" in pdf_text(project.render().docs["en"]["cheat-sheet.pdf"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("examples/ours.yml", EXAMPLE.format("T") + "verdict: " + "A very long verdict. " * 150),
        ("strings/en/lesson.yml", "precision:\n  why: " + "Too long for its box. " * 10),
    ],
    ids=["page", "box"],
)
def test_overflow_fails_the_build(tiny, name, content):
    tiny.write("site.yml", "sheet_example: ours\n")
    tiny.write("examples/ours.yml", EXAMPLE.format("T"))
    tiny.write(name, content)
    assert "overflows" in tiny.problems(typeset=True)[0].cause


def test_a_missing_glyph_fails_the_build_at_its_line(tiny):
    tiny.write("site.yml", "sheet_example: ours\n")
    tiny.write("examples/ours.yml", "# Ours\n" + EXAMPLE.format("良품 검사"))
    (problem,) = tiny.problems(typeset=True)
    assert (problem.file.name, problem.line, "良" in problem.cause) == ("ours.yml", 2, True)
