import pytest

from precall import PrecallError
from precall.content.scenarios import read_scenarios
from precall.metrics import CELLS
from precall.project import STOCK_TEMPLATES, Templates

STOCK = read_scenarios(Templates())


def with_team_file(folder, text):
    (folder / "scenarios.yml").write_text(text, encoding="utf-8")
    return read_scenarios(Templates((STOCK_TEMPLATES, folder)))


@pytest.mark.parametrize(
    ("actual", "predicted", "cell"),
    [
        ("positive", "positive", "tp"),
        ("negative", "positive", "fp"),
        ("positive", "negative", "fn"),
        ("negative", "negative", "tn"),
    ],
)
def test_the_cell_follows_from_what_happened(tmp_path, actual, predicted, cell):
    text = f"which_cell: {{ours: {{story: s, positive: p, actual: {actual}, predicted: {predicted}}}}}"
    scenarios = with_team_file(tmp_path, text)
    assert scenarios.which_cell["ours"].answer == cell
    assert scenarios.which_cell.keys() == {*STOCK.which_cell, "ours"}


@pytest.mark.parametrize(
    ("costlier", "metric"), [("false_alarm", "precision"), ("miss", "recall"), ("neither", "accuracy")]
)
def test_the_metric_follows_from_the_costlier_error(tmp_path, costlier, metric):
    text = f"which_metric: {{account-ban: {{story: s, positive: p, reason: r, costlier: {costlier}}}}}"
    assert with_team_file(tmp_path, text).which_metric["account-ban"].answer == metric


def test_a_key_cannot_be_typed_in(tmp_path):
    text = "which_cell:\n  ours:\n   story: s\n   positive: p\n   actual: yes\n   predicted: positive\n   answer: tp\n"
    with pytest.raises(PrecallError) as caught:
        with_team_file(tmp_path, text)
    assert [(problem.line, problem.cause) for problem in caught.value.problems] == [
        (5, "'which_cell.ours.actual' is 'yes'."),
        (7, "The key 'which_cell.ours.answer' is unknown."),
    ]


def test_the_stock_scenarios_cover_every_answer_in_both_languages():
    scenarios = [*STOCK.which_metric.values(), *STOCK.which_cell.values()]
    assert {scenario.answer for scenario in scenarios} == {*CELLS, "precision", "recall", "accuracy"}
    texts = [text for scenario in scenarios for text in (scenario.story, scenario.positive)]
    texts += [scenario.reason for scenario in STOCK.which_metric.values()]
    assert all(text.by_language.keys() == {"ko", "en"} for text in texts)
