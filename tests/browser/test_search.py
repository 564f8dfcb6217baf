import unicodedata

import pytest

from precall.content.glossary import read_glossary
from precall.project import Templates
from tests.harness import LANGUAGES
from tests.projects import AWKWARD

GLOSSARY = read_glossary(Templates())
PARTICLES = [
    "",
    "이",
    "가",
    "은",
    "는",
    "을",
    "를",
    "의",
    "과",
    "으로",
    "에서는",
    "이란",
    "보다도",
    "만큼은",
    "이라든가",
]

# Sets the value and fires `input` with no key event, as a paste or an IME does.
TOP_THREE = """(queries) => queries.map((query) => {
  const input = document.querySelector(".search input");
  input.value = query;
  input.dispatchEvent(new InputEvent("input"));
  return [...document.querySelectorAll(".search ol a")].slice(0, 3).map((link) => link.pathname);
})"""


def open_search(page):
    page.keyboard.press("/")
    page.wait_for_function("precall.searchIndex")
    return page


def misses(page, language, wanted):
    """The queries whose page is not among the first three, or which give a page in another language."""
    found = dict(zip(wanted, open_search(page).evaluate(TOP_THREE, list(wanted)), strict=True))
    return {
        query: paths
        for query, paths in found.items()
        if not any(path.endswith(f"/{language}/{wanted[query]}.html") for path in paths)
        or not all(f"/{language}/" in path for path in paths)
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_glossary_name_finds_its_page_however_it_is_spaced(visit, language):
    wanted = {}
    for term in GLOSSARY.values():
        for name in (*term.name.by_language.values(), *term.aliases, *term.search_only):
            spellings = (name, name.upper(), name.replace(" ", ""), unicodedata.normalize("NFD", name))
            wanted |= dict.fromkeys(spellings, term.page.partition("#")[0])
    assert misses(visit(f"{language}/index.html"), language, wanted) == {}


def test_any_particle(visit):
    wanted = {term.name.get("ko") + end: term.page.partition("#")[0] for term in GLOSSARY.values() for end in PARTICLES}
    assert misses(visit("ko/index.html"), "ko", wanted) == {}


def test_korean_as_people_type_it(visit):
    wanted = {
        "암진단": "examples/cancer",
        "암 진단을": "examples/cancer",
        "스팸필터가": "examples/spam",
        "자율 주행차": "examples/pedestrian",
        "산삼로봇": "examples/ginseng",
        "흰 머리를": "examples/white-hair",
        "리암씨팸": "index",
        "치트시트": "cheat-sheet",
        "cheat sheet": "cheat-sheet",
        "퀴즈를": "practice",
        "재현율말고": "recall",
        "재 현 율": "recall",
        "재현유": "recall",
        "정밀ㄷ": "precision",
        "검출율": "recall",
        "트레이드 오프": "trade-off",
        "recall이": "recall",
        "ｐｒｅｃｉｓｉｏｎ": "precision",  # noqa: RUF001
        "재현율이 뭐예요?": "recall",
        "caret": "confusion-matrix",
        "되새김질": "recall",
        "오탐과 미탐의 차이": "confusion-matrix",
    }
    assert misses(visit("ko/index.html"), "ko", wanted) == {}


def test_english_as_people_type_it(visit):
    wanted = {"thresholds": "trade-off", "tradeoff": "trade-off", "what is recall?": "recall", "preci": "precision"}
    assert misses(visit("en/index.html"), "en", wanted | {"false positives": "confusion-matrix"}) == {}


def test_an_ime_composition_is_searched_as_it_goes(visit):
    page = open_search(visit("ko/index.html"))
    composition = {"text": "재현", "selectionStart": 2, "selectionEnd": 2}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)
    assert page.locator(".search ol a").first.get_attribute("href").endswith("/recall.html")


def test_search_from_the_keyboard_at_any_address(visit, any_host):
    page = open_search(visit("ko/examples/spam.html", host=any_host))
    page.keyboard.insert_text("미탐")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{any_host}ko/confusion-matrix.html#cells")


def test_nothing_found_says_so(visit):
    page = open_search(visit("en/index.html"))
    for query in ("zzzzqq", "뷁뷁뷁", "(*[", "<zzq>"):
        page.fill(".search input", "recall")
        page.fill(".search input", query)
        assert "Nothing found" in page.locator(".search [role=status]").text_content(), query


def test_a_teams_example_is_found_and_shown_as_typed(visit, serve, team_site):
    page = open_search(visit("en/index.html", host=serve(team_site)))
    page.keyboard.insert_text("script")
    assert page.locator(".search ol strong").first.text_content().startswith(AWKWARD)
