import re

import pytest

from precall.language import load_language
from precall.project import STOCK_TEMPLATES


def chapters_named(code):
    entries = load_language(code).entries.items()
    return {(key, name) for key, entry in entries for name in re.findall(r"([a-z][a-z-]*)\.html", entry.text)}


@pytest.mark.parametrize("code", ["ko", "en"])
def test_a_message_names_the_same_real_chapters_in_each_language(code):
    named = chapters_named(code)
    assert named == chapters_named("en")
    assert {"audit", "comparing", "detection", "diagnose", "language-tasks", "ranking"} <= {name for _, name in named}
    assert [name for _, name in named if not (STOCK_TEMPLATES / f"pages/{code}/{name}.md").is_file()] == []
