"""Reads the clipboard as a wiki would: by pasting."""

import os
import sys
from pathlib import Path

import markdown
import pytest

GITHUB_HANDLER = Path(sys.prefix, "node_modules/@github/paste-markdown/dist/bundle.js")

_GITHUB_BOX = """async (source) => {
  const { subscribe } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const box = document.body.appendChild(document.createElement("textarea"));
  subscribe(box);
  box.focus();
}"""
_CATCH_PASTE = """() => {
  const box = document.body.appendChild(document.createElement("textarea"));
  box.onpaste = ({ clipboardData }) => {
    window.pasted = { html: clipboardData.getData("text/html"), text: clipboardData.getData("text/plain") };
  };
  box.focus();
}"""
_READ_HTML = """(html) => {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const cells = [...body.querySelectorAll("td")].map((cell) => cell.textContent).filter(Boolean);
  return { text: body.textContent, cells, links: [...body.querySelectorAll("a")].map((link) => link.href) };
}"""


def paste(page):
    page.evaluate(_CATCH_PASTE)
    page.keyboard.press("ControlOrMeta+V")
    return page.evaluate("pasted")


def both_flavours(page):
    pasted = paste(page)
    from_markdown = markdown.markdown(pasted["text"], extensions=["tables"])
    return [page.evaluate(_READ_HTML, html) for html in (pasted["html"], from_markdown)]


def paste_into_github(page):
    """What a comment box or a wiki page of GitHub's holds afterwards."""
    if not GITHUB_HANDLER.is_file():
        stop = pytest.fail if os.environ.get("PRECALL_REQUIRE_BROWSER") else pytest.skip
        stop("Install GitHub's paste handler: npm install --prefix .venv --no-save @github/paste-markdown")
    page.evaluate(_GITHUB_BOX, GITHUB_HANDLER.read_text(encoding="utf-8"))
    page.keyboard.press("ControlOrMeta+V")
    return page.evaluate("document.activeElement.value")
