from precall.project import STOCK_TEMPLATES
from tests.browser.pasting import paste


def test_a_sample_is_copied_as_it_is_stored_and_its_output_has_no_button(visit):
    page = visit("en/pitfalls.html")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.get_by_role("button", name="Copy code").first.press("Enter")
    assert paste(page)["text"] + "\n" in {file.read_text("utf-8") for file in STOCK_TEMPLATES.glob("snippets/*.py")}
    assert (page.locator(".output").count() > 0, page.locator(".output button").count()) == (True, 0)
