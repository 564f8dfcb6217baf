"""One line in a host's mkdocs.yml."""

import pytest
from mkdocs.exceptions import Abort

from tests.harness import Html, assert_succeeds, exhaustive, precall, snapshot
from tests.plugin.building import links, mkdocs_build

HOST = """site_name: Platform <docs>
site_url: https://docs.example.com/team/
repo_url: https://git.example.com/team/docs
theme: {{name: {theme}, palette: {{primary: teal}}}}
exclude_docs: "*.pdf"
validation: {{anchors: warn, omitted_files: warn}}
nav:
  - index.md
  - Metrics: metrics/index.html
  - More:
    - Formula: metrics/en/recall.html#formula
    - Deploy: runbooks/deploy.md
plugins: {plugins}
"""
AS_GUEST = "[search, {precall: {subsite: metrics}}]"


def write_host(tiny, theme="material", plugins=AS_GUEST):
    tiny.write("../mkdocs.yml", HOST.format(theme=theme, plugins=plugins))
    tiny.write("../docs/index.md", "# Home\n")
    tiny.write("../docs/runbooks/deploy.md", "# Deploy\n")


@pytest.mark.parametrize("theme", ["material", exhaustive("readthedocs")])
def test_the_host_is_untouched_and_has_our_whole_site_in_a_folder(tiny, tiny_site, theme):
    write_host(tiny, theme, "[search]")
    mkdocs_build(tiny, validation={"nav": {"not_found": "ignore"}})
    alone = snapshot(tiny.site)
    write_host(tiny, theme)
    tiny.write("examples/ours.yml", "title: Our model\npositive: fraud\ncounts: {tp: 1, fp: 2, fn: 3, tn: 4}\n")
    sources = snapshot(tiny.root / "docs")

    assert mkdocs_build(tiny) == []

    both = snapshot(tiny.site)
    hosts = {name: data for name, data in both.items() if not name.startswith("metrics/")}
    if theme == "readthedocs":  # its home page holds the time
        del hosts["index.html"], alone["index.html"]
    assert hosts == alone
    assert snapshot(tiny.root / "docs") == sources
    assert {f"metrics/{name}" for name in snapshot(tiny_site) if not name.startswith(".")} <= both.keys()
    page = Html(tiny.site / "metrics/en/examples/ours.html")
    assert links(page, **{"class": "host"}) == ["../../../"]
    assert "Platform <docs>" in page.text
    assert links(page, rel="canonical") == ["https://docs.example.com/team/metrics/en/examples/ours.html"]
    assert links(page, **{"class": "repository"}) == ["https://git.example.com/team/docs"]


def test_links_into_it_are_resolved_and_checked(tiny, caplog):
    nav = "[index.md, a/b/, a/b/en/recall.md, {Gone: a/b/gone.html}, run/it.md]"
    tiny.write(
        "../docs.yml", f"site_name: H\nnav: {nav}\nvalidation: {{anchors: warn}}\nplugins: [precall: {{subsite: a/b}}]"
    )
    tiny.write("../docs/index.md", "# Home\n")
    targets = ("en/recall.md#formula", "recall.html", "ko/cheat-sheet.pdf", "en/recall.html#nowhere", "en/gone.md")
    tiny.write("../docs/run/it.md", " ".join(f"[x](../a/b/{target})" for target in targets))
    (tiny.root / "mkdocs.yml").unlink()
    tiny.write("site.yml", "name: Ours\n")

    with pytest.raises(Abort, match="3 warnings"):
        mkdocs_build(tiny, "docs.yml")

    assert all(words in caplog.text for words in ("a/b/gone.html", "#nowhere", "en/gone.md"))
    page = Html(tiny.site / "run/it/index.html")
    expected = ("index.html", "en/recall.html", "en/recall.html#formula", "recall.html", "ko/cheat-sheet.pdf")
    assert {f"../../a/b/{target}" for target in expected} <= {*links(page)}
    assert "Ours" in page.text
    assert links(Html(tiny.site / "a/b/en/recall.html"), **{"class": "host"}) == ["../../../"]


@pytest.mark.parametrize("folder", ["../up", "/", "a//b", ".", "C:\\\\docs", 3])
def test_the_folder_must_be_inside_the_site(tiny, caplog, folder):
    write_host(tiny, plugins=[{"precall": {"subsite": folder}}])
    with pytest.raises(Abort):
        mkdocs_build(tiny)
    assert "option 'subsite'" in caplog.text


@pytest.mark.exhaustive
def test_a_hosts_page_is_never_covered(tiny, caplog):
    write_host(tiny)
    tiny.write("../docs/metrics.md", "# Our metrics\n")
    with pytest.raises(Abort):
        mkdocs_build(tiny)
    assert "metrics.md is published at metrics/index.html" in caplog.text


@pytest.mark.exhaustive
def test_our_commands_in_a_host(tiny):
    write_host(tiny)
    for _ in range(2):
        assert_succeeds(tiny.build())
    tiny.write("examples/ours.yml", "title: [")
    before = snapshot(tiny.root)
    for command, words in ("build", "ours.yml:"), ("generate", "never written to docs/"):
        result = precall(command, tiny.root, **tiny.environment)
        assert (result.returncode, result.stderr.count("error:"), words in result.stderr) == (1, 1, True), result.stderr
    assert snapshot(tiny.root) == before
