"""Links keep working: across languages, after a move, and when they are wrong."""

import pytest

from tests.browser.serving import SUB_PATH
from tests.harness import exhaustive

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"


@pytest.mark.parametrize(
    ("address", "locale", "language"),
    [
        ("index.html", "de-DE", "en"),
        ("recall.html?from=wiki#formula", "ko-KR", "ko"),
        exhaustive("examples/spam.html#matrix", "en-US", "en"),
    ],
)
def test_a_language_free_address_opens_in_the_readers_language(visit, any_host, address, locale, language):
    visit(address, host=any_host, locale=locale).wait_for_url(f"{any_host}{language}/{address}")


def test_the_root_offers_both_languages_without_scripts(visit, site_url):
    page = visit("", java_script_enabled=False)
    assert page.get_by_role("link", name="한국어로 읽기").is_visible()
    page.get_by_role("link", name="Read in English").click()
    page.wait_for_url(f"{site_url}en/index.html")


def test_the_switch_keeps_page_query_and_anchor(visit, any_host):
    page = visit("ko/examples/spam.html?from=wiki#matrix", host=any_host)
    page.get_by_role("link", name="English").click()
    page.wait_for_url(f"{any_host}en/examples/spam.html?from=wiki#matrix")


def test_a_chosen_language_outranks_the_browsers(visit, site_url):
    page = visit("ko/recall.html", locale="ko-KR")
    page.get_by_role("link", name="English").click()
    page.wait_for_url("**/en/recall.html")
    page.goto(f"{site_url}precision.html")
    page.wait_for_url("**/en/precision.html")


def test_blocked_storage_breaks_nothing(visit):
    page = visit("recall.html", locale="ko-KR", before=BLOCK_STORAGE)
    page.wait_for_url("**/ko/recall.html")
    page.get_by_role("button", name="다크 모드").click()
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"


@pytest.mark.parametrize("old", ["old-notes.html", exhaustive("ko/old-notes.html")])
def test_a_moved_page_keeps_the_anchor(visit, serve, team_site, old):
    host = serve(team_site)
    page = visit(f"{old}#results", host=host, locale="ko-KR")
    page.wait_for_url(f"{host}ko/notes.html#results")
    assert page.locator(":target").text_content() == "결과"


@pytest.mark.parametrize(
    "address", ["en/examples/gone.html", *map(exhaustive, ("gone.html", "KO/recall.html", "examples/gone.html"))]
)
def test_the_404_page_speaks_both_languages_and_leads_home(visit, site_url, address):
    page = visit(address)
    page.evaluate("document.fonts.ready")
    assert {fault for fault in page.faults if fault.startswith("http")} == {site_url + address}
    page.faults.clear()
    assert page.get_by_text("Page not found").is_visible()
    page.get_by_role("link", name="페이지를 찾을 수 없습니다").click()
    page.wait_for_url(f"**{SUB_PATH}ko/index.html")


@pytest.mark.parametrize("address", [exhaustive("recall/"), "ko/recall/old/notes.html"])
def test_the_404_page_finds_home_from_below_folders_that_the_site_never_had(visit, site_url, address):
    page = visit(address)
    page.wait_for_function("(root) => document.baseURI === root", arg=site_url)
    assert page.evaluate("document.fonts.load('1em Pretendard').then(([font]) => font.status)") == "loaded"
    page.get_by_role("link", name="Page not found").click()
    page.wait_for_url(f"{site_url}en/index.html")
    page.faults.clear()  # the folders that it asked in vain
