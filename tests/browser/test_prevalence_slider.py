from fractions import Fraction

import pytest

from precall.language import numbers
from precall.metrics import Ratio
from tests.browser.bars import PHONE, broken_words
from tests.browser.widgets import marks_drawn, matrix_counts, query, read_text
from tests.harness import LANGUAGES


def precision(page):
    return page.text_content(".prevalence-slider [data-value=precision]")


def test_every_step_follows_bayes_rule(visit):
    page = visit("en/prevalence.html?prevalence=0")
    widget, slider = page.locator(".prevalence-slider"), page.get_by_role("slider")
    seen = []
    for _ in range(int(slider.get_attribute("max")) + 1):
        seen.append(share := Fraction(widget.locator(".controls b").text_content().rstrip("%")) / 100)
        found, false_alarms = Fraction("0.9") * share, Fraction("0.05") * (1 - share)
        exact, counts, marks = found / (found + false_alarms), matrix_counts(widget), marks_drawn(widget)
        assert precision(page) == numbers.percent(Ratio(*exact.as_integer_ratio()))
        assert (counts.tp, counts.fp) == (found * counts.total, false_alarms * counts.total)
        assert (marks.tp, marks.total) == (pytest.approx(100 * exact, abs=0.5), 100)
        slider.press("ArrowRight")
    assert seen == sorted(set(seen))
    assert (seen[0], seen[-1]) == (Fraction("0.001"), Fraction("0.5"))


@pytest.mark.exhaustive
@pytest.mark.parametrize("code", LANGUAGES)
def test_reads_the_same_without_scripts(visit, code):
    drawn, live = (visit(f"{code}/prevalence.html", java_script_enabled=on) for on in (False, True))
    assert read_text(drawn.locator(".prevalence-slider")) == read_text(live.locator(".prevalence-slider"))


@pytest.mark.exhaustive
def test_the_address_holds_the_prevalence(visit, any_host):
    page = visit("ko/prevalence.html?prevalence=abc", host=any_host, viewport=PHONE, has_touch=True)
    assert precision(page) == "15.4%"
    page.get_by_role("slider").tap(position={"x": 1, "y": 10})
    assert query(page) == {"prevalence": "0.001"}
    page.click(".language-switch")
    page.wait_for_url("**/en/prevalence.html?*")
    assert precision(page) == "1.8%"


def test_a_long_count_stays_whole_in_a_matrix_on_a_phone(visit):
    page = visit("ko/prevalence.html", viewport=PHONE)
    page.evaluate("""precall.live.show(document.querySelector(".prevalence-slider"),
      { tp: 973992734, fp: 888888, fn: 8888888, tn: 8888888888888 })""")
    assert broken_words(page) == []
