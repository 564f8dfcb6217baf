"""The cache of compiled templates may save time, and must never change a result."""

import shutil
import tempfile
from unittest.mock import patch

import jinja2
import pytest

from precall.output.compiled import template_cache


@pytest.fixture(autouse=True)
def temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def render(source, cache=None):
    """The text, and whether it had to be compiled."""
    loader = jinja2.DictLoader({"page": source})
    environment = jinja2.Environment(loader=loader, bytecode_cache=cache or template_cache())
    with patch.object(environment, "compile", wraps=environment.compile) as compile_template:
        return environment.get_template("page").render(), compile_template.called


def test_a_template_is_compiled_again_only_when_it_or_jinja_changes(monkeypatch):
    assert [render(f"{{{{ 1 + {n} }}}}") for n in (1, 1, 2, 2)] == [
        ("2", True),
        ("2", False),
        ("3", True),
        ("3", False),
    ]
    monkeypatch.setattr(jinja2, "__version__", "99")
    assert render("{{ 1 + 2 }}") == ("3", True)


def test_an_entry_cut_short_anywhere_is_replaced(tmp_path):
    render("text")
    (entry,) = tmp_path.rglob("*.cache")
    whole = entry.read_bytes()
    for length in (0, 5, 15, 30, 100, len(whole) - 1):
        entry.write_bytes(whole[:length])
        assert (render("text"), render("text")) == (("text", True), ("text", False))


def test_a_folder_that_cannot_be_written_is_done_without(tmp_path):
    cache = template_cache()
    shutil.rmtree(tmp_path)
    assert render("text", cache) == render("text") == ("text", True)
