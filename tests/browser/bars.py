"""The measures that a page is held to."""

import gzip
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 740}

_AXE = Axe().axe_script
# Only the findings cross over to Python: axe's whole result takes longer to pass than to compute.
_RUN_AXE = """async (within) => {
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.target, node.failureSummary]));
}"""
# An address or a piece of code may be longer than a line.
_BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest("code, svg, .unseen")) continue;
    for (const word of text.data.matchAll(/[A-Za-z]{2,}|[가-힣]{2,}|[0-9][0-9,.]*[0-9]/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def violations(page, within=None):
    """A selector saves time where only a widget has changed since the whole page was checked."""
    if page.evaluate("typeof axe") == "undefined":
        page.add_script_tag(content=_AXE)
    return page.evaluate(_RUN_AXE, within)


def weight(page, site, site_url):
    """Gzipped, of the page and all that it loaded but the fonts."""
    urls = {page.url, *page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")}
    files = (site / urlsplit(url.removeprefix(site_url)).path for url in urls if not url.endswith(".woff2"))
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def broken_words(page):
    page.evaluate("document.fonts.ready")
    return page.evaluate(_BROKEN_WORDS)


def fits_a_phone(page):
    page.evaluate("document.fonts.ready")
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
