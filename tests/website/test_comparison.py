from tests.two_models import add_starter_comparison


def test_a_comparison_s_page_opens_with_the_verdict_and_its_card_has_it_too(tiny):
    add_starter_comparison(tiny)
    site = tiny.render()
    page, card = site.docs["ko"]["examples/new-model.md"].decode(), site.extras["ko/cards/new-model.html"].decode()
    places = [page.index(f"{{#{name}") for name in ("verdict", "comparison", "groups", "metrics", "thresholds")]
    assert places == sorted(places)
    assert 'href="../examples/new-model.pdf"' in page
    assert ("ko/examples/new-model.pdf" in site.extras, "ko/examples/spam.pdf" in site.extras) == (True, False)
    assert {"ko/figures/new-model-changes.svg", "ko/figures/new-model-recall-by-group.svg"} <= {*site.extras}
    assert "오탐 152개 → 49개" in card
    assert "new-model-validation.csv" in {file.name for file in site.data_files}
