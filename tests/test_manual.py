"""The manual's samples work."""

import doctest
import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
MANUAL = CHECKOUT / "docs" / "manual"


def samples(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (MANUAL / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["public-surface.md", "prediction-files.md"])
def test_python_samples(page):
    result = doctest.testfile(str(MANUAL / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_sample_files_make_a_site(tiny):
    for number, example in enumerate(samples("example-files.md", "yaml")):
        tiny.write(f"examples/sample-{number}.yml", example)
    tiny.write("examples/line3.csv", "실제,점수\n불량,0.9\n정상,0.2\n")
    tiny.write("pages/en/sample.md", *samples("writing-pages.md", "markdown"))
    tiny.write("pages/example.md", *samples("writing-pages.md", "jinja"))
    pages = tiny.render().docs["en"]
    assert b"Precision is 98.2%" in pages["sample.md"]
    assert b"QA team" in pages["examples/sample-1.md"]


@pytest.mark.parametrize("page", [CHECKOUT / "README.md", *sorted(MANUAL.glob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
