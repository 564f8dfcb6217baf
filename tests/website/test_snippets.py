import html
import re

import pytest

from tests.harness import sweep
from tests.snippets import SNIPPETS, output_file, real_output

QUICK = [file for file in SNIPPETS if file.stem != "tuning-on-test"]  # that one is a simulation


@pytest.mark.parametrize("snippet", sweep(SNIPPETS, QUICK), ids=lambda file: file.stem)
def test_the_stored_output_is_the_real_one(snippet):
    stored = output_file(snippet).read_text(encoding="utf-8")
    assert stored == real_output(snippet), "Refresh it with `python -m tests.snippets`, and reread the page."


def code_blocks(page):
    blocks = re.findall(r"<pre\b.*?</pre>", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return [html.unescape(re.sub(r"<[^>]+>", "", block)).strip() for block in blocks]


def test_the_code_on_the_site_is_the_snippets_each_followed_by_its_output(stock_site):
    stored = {
        tuple(file.read_text(encoding="utf-8").strip() for file in (snippet, output_file(snippet)))
        for snippet in SNIPPETS
    }
    pages = map(code_blocks, stock_site.rglob("*.html"))
    assert {tuple(blocks[at : at + 2]) for blocks in pages for at in range(0, len(blocks), 2)} == stored
