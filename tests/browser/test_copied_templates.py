"""Today's site, under a team's copies of the first release's macros and of two widgets' scripts."""

import pytest
from playwright.sync_api import expect

from tests.harness import TeamProject, assert_succeeds
from tests.projects import released_copies

pytestmark = pytest.mark.exhaustive


@pytest.fixture
def host(made_once, serve):
    def build(folder):
        project = TeamProject(folder)
        for name, content in released_copies("*").items():
            project.write(name, content)
        assert_succeeds(project.build())

    return serve(made_once("copies", build) / "site")


@pytest.mark.parametrize("name", ["index", "trade-off", "prevalence", "practice", "audit", "ranking", "detection"])
def test_the_widgets_start(visit, host, name):
    assert visit(f"en/{name}.html", host=host).faults == []


def test_the_calculator_keeps_its_state_in_the_address(visit, host):
    page = visit("en/calculator.html?tp=10&fp=30&fn=20&tn=40", host=host)
    precision = page.locator(".calculator [data-value=precision]").first
    expect(precision).to_have_text("25.0%")
    page.fill(".calculator [name=tp]", "90")
    expect(precision).to_have_text("75.0%")
    page.wait_for_url("**tp=90**")


def test_a_chart_is_drawn_as_lines(visit, host):
    line = visit("en/curves.html", host=host).locator(".chart .line").first
    expect(line).to_have_css("fill", "none")
