"""Reads the clipboard as a wiki would: by pasting."""

import markdown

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
