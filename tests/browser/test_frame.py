"""The header, menu and colour scheme; printing; and the pages outside the stock theme."""

import pypdfium2
import pytest

from precall.language import load_language
from tests.browser.bars import PHONE, fits_a_phone, violations
from tests.harness import CHAPTERS, exhaustive, sweep

TEAM_PAGES = ["examples/awkward", "examples/line-3", "examples/logits", "examples/many", "notes"]


def is_dark(page):
    return page.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128")


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("scheme", [exhaustive("light"), "dark"])
def test_the_scheme_follows_the_system(visit, scheme, scripts):
    assert is_dark(visit("en/index.html", color_scheme=scheme, java_script_enabled=scripts)) == (scheme == "dark")


def test_a_switched_scheme_is_kept_across_pages_and_languages(visit, site_url):
    page = visit("en/index.html", color_scheme="light")
    page.get_by_role("button", name="Dark mode").press("Enter")
    page.goto(f"{site_url}ko/recall.html")
    assert is_dark(page)
    page.emulate_media(media="print")
    assert not is_dark(page)


@pytest.mark.parametrize("scripts", [True, exhaustive(False)])
def test_the_phone_menu_works_from_the_keyboard(visit, scripts):
    page = visit("en/recall.html", viewport=PHONE, java_script_enabled=scripts)
    assert not page.locator("#site-menu").is_visible()
    page.get_by_role("button", name="Menu").focus()
    for key in ("Enter", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/en/confusion-matrix.html")


@pytest.mark.parametrize("scheme", [exhaustive("light"), "dark"])
def test_the_open_menu_and_search_are_accessible(visit, scheme):
    page = visit("ko/recall.html", viewport=PHONE, color_scheme=scheme)
    page.get_by_role("button", name="메뉴").click()
    assert violations(page) == []
    page.get_by_role("button", name="검색").click()
    page.keyboard.insert_text("재현율")
    page.wait_for_selector(".search mark")
    assert violations(page, ".search") == []
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.matches('.search-button')")


@pytest.mark.parametrize("address", ["404.html", exhaustive("recall.html")])
def test_standalone_pages_are_accessible(visit, site_url, stock_site, address):
    page = visit("ko/index.html")
    # Without its script, so that the page stays to be looked at.
    page.set_content((stock_site / address).read_text(encoding="utf-8").replace("<script>", "<script type=x>"))
    assert violations(page) == []
    page.faults.clear()  # its font is not where this address would have it


@pytest.mark.parametrize("name", sweep(TEAM_PAGES, quick=["examples/awkward"]))
def test_a_teams_pages_meet_the_same_bars(visit, serve, team_site, name):
    page = visit(f"ko/{name}.html", host=serve(team_site), viewport=PHONE)
    assert violations(page) == []
    assert fits_a_phone(page)


def test_text_shows_while_the_font_is_held_up(visit):
    faces = visit("ko/index.html").evaluate("[...document.fonts].map((face) => face.display)")
    assert faces == ["swap", "swap"]


@pytest.mark.parametrize("name", sweep(CHAPTERS, quick=["curves"]))
def test_a_page_prints_without_its_controls_and_within_the_paper(visit, name):
    printed = pypdfium2.PdfDocument(visit(f"en/{name}.html").pdf(format="A4"))
    menu_heading = load_language("en").say("site.navigation.learn")
    for sheet in printed:
        text = sheet.get_textpage()
        assert text.count_chars() > 0
        assert menu_heading not in text.get_text_range()
        assert all(text.get_rect(index)[2] <= sheet.get_width() for index in range(text.count_rects()))
