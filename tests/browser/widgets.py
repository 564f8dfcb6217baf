"""What the widgets' tests share."""

from precall.language import numbers
from precall.metrics import CELLS, Counts, measure


def query(page):
    """Asked of the page: `page.url` hears of a change a little later."""
    return dict(page.evaluate("[...new URLSearchParams(location.search)]"))


def percentage(language, metric, counts):
    value = measure(metric, counts)
    return language.show(value) if value.value is None else numbers.percent(value)


def matrix_counts(widget):
    cells = {cell: widget.locator(f".matrix .{cell} > strong").text_content() for cell in CELLS}
    return Counts(**{cell: int(text.replace(",", "")) for cell, text in cells.items()})


def marks_drawn(widget):
    paths = widget.locator("svg.marks:visible path").all()
    drawn = {path.get_attribute("class"): path.get_attribute("d").count("M") for path in paths}
    return Counts(**dict.fromkeys(CELLS, 0) | drawn)


def read_text(widget):
    """All its words and numbers, to compare what the generator drew with what the script makes of it."""
    parts = widget.locator(".formula, .result, .matrix, p, small, figcaption:visible").all_text_contents()
    return ["".join(text.split()) for text in parts]
