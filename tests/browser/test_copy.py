"""Copying is checked by pasting, on plain http, where there is no clipboard API."""

import re

import pytest

from tests.browser.pasting import both_flavours, paste, paste_into_github
from tests.harness import exhaustive
from tests.projects import AWKWARD, AWKWARD_LABEL

TOAST_STAYS = "window.setTimeout = () => {}"


def test_the_test_host_has_no_clipboard_api(visit):
    assert visit("ko/cards/cancer.html").evaluate("'clipboard' in navigator") is False


def test_copy_link(visit, any_host):
    page = visit("ko/recall.html#formula", host=any_host, before=TOAST_STAYS)
    page.get_by_role("button", name="링크 복사: 공식").press("Enter")
    assert page.get_by_role("status").text_content() == "링크를 복사했습니다."
    assert paste(page)["text"] == f"{any_host}ko/recall.html#formula"


def test_copy_link_without_its_language(visit, site_url):
    page = visit("en/examples/spam.html")
    page.get_by_label("Copy links without a language").check()
    page.reload()
    page.locator("#matrix button").click()
    assert paste(page)["text"] == f"{site_url}examples/spam.html#matrix"


def test_an_example_pastes_as_html_and_as_markdown(visit, any_host):
    page = visit("en/accuracy.html", host=any_host)
    page.locator(".story summary").click()
    page.locator(".story").get_by_role("button", name="Copy for wiki").click()
    for pasted in both_flavours(page):
        assert pasted["cells"][-2:] == ["FP 1", "TN 82"]
        assert "Recall = TP / (TP + FN) = 1 / (1 + 16) = 5.9%" in pasted["text"]
        assert pasted["links"] == [f"{any_host}en/examples/cancer.html"]


def test_a_metric_pastes_with_a_link_to_its_section(visit, site_url):
    page = visit("ko/precision.html#formula")
    page.locator(".metric").get_by_role("button", name="위키용 복사").click()
    for pasted in both_flavours(page):
        assert "정밀도 = TP / (TP + FP)" in pasted["text"]
        assert "FP: 분모" in pasted["cells"]
        assert pasted["links"] == [f"{site_url}ko/precision.html#formula"]


def _numbers(text):
    return " ".join(re.findall(r"[\d.%]+", text))


@pytest.mark.exhaustive
def test_a_metric_pastes_with_the_numbers_in_its_box(visit):
    page = visit("en/metrics.html")
    for metric in ("recall", "f1", "roc_auc"):
        box = page.locator(f'[id="{metric}"] + .metric')
        box.get_by_role("button", name="Copy for wiki").click()
        shown = _numbers(" ".join(box.locator(".filled, .result").all_text_contents()))
        assert shown
        for pasted in both_flavours(page):
            assert shown in _numbers(pasted["text"])


@pytest.mark.parametrize(
    ("address", "button"),
    [
        ("ko/examples/tumour-weak.html", "위키용 복사"),
        exhaustive("en/examples/digits.html", "Copy for wiki"),
        exhaustive("en/metrics.html", "Copy for wiki"),
    ],
)
def test_github_pastes_the_markdown_once_and_unchanged(visit, address, button):
    page = visit(address)
    page.get_by_role("button", name=button).first.click()
    assert paste_into_github(page) == paste(page)["text"]


@pytest.mark.exhaustive
def test_markdown_alone(visit):
    page = visit("en/examples/spam.html")
    page.get_by_role("button", name="Copy Markdown").click()
    pasted = paste(page)
    assert (pasted["html"], pasted["text"].splitlines()[0]) == ("", "## Spam filter")


def test_a_teams_text_is_pasted_as_typed(visit, serve, team_site):
    page = visit("en/examples/awkward.html", host=serve(team_site))
    page.get_by_role("button", name="Copy for wiki").click()
    for pasted in both_flavours(page):
        assert AWKWARD in pasted["text"]
        assert AWKWARD_LABEL in pasted["text"]
