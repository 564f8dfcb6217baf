"""What the quiz asks, and the mistakes that it can name. Each has its wording in `strings/*/practice.yml`."""

from precall.content.scenarios import CELL_AT, METRIC_WHEN_COSTLIER, Side
from precall.metrics import CELLS, METRICS, Cell, RatioMetric
from precall.metrics.definitions import Weights

Fraction = tuple[Weights, Weights]

# How often each metric is asked for, relative to the others.
FREQUENCY = {"precision": 5, "recall": 5, "accuracy": 1, "specificity": 1, "fpr": 1, "f1": 1}
CHOICES = {"which_metric": list(METRIC_WHEN_COSTLIER.values()), "which_cell": list(CELL_AT.values())}


def data() -> dict[str, object]:
    cell_slips = {
        answer: {chosen: _cell_slip(place, other) for other, chosen in CELL_AT.items() if chosen != answer}
        for place, answer in CELL_AT.items()
    }
    return {"frequency": FREQUENCY, "slips": _slips(), "cellSlips": cell_slips}


def _slips() -> dict[str, dict[str, list[Fraction]]]:
    """For each metric, what people work out in its place: a fraction, or the mean of several."""
    tp_of_all, tp_of_three = [_share("tp", *CELLS)], [_share("tp", "tp", "fp", "fn")]
    fp_of_flagged = [_share("fp", "tp", "fp")]
    return {
        "precision": {
            **_other_metrics("recall", "accuracy", "npv"),
            "false_discoveries": fp_of_flagged,
            "odds": [_share("tp", "fp")],
            "over_total": tp_of_all,
            "over_three": tp_of_three,
        },
        "recall": {
            **_other_metrics("precision", "accuracy", "specificity", "fnr"),
            "odds": [_share("tp", "fn")],
            "over_total": tp_of_all,
            "over_three": tp_of_three,
        },
        "accuracy": {
            **_other_metrics("precision", "recall"),
            "error_rate": [({"fp": 1, "fn": 1}, dict.fromkeys(CELLS, 1))],
            "without_tn": tp_of_all,
        },
        "specificity": _other_metrics("npv", "fpr", "recall", "precision", "accuracy"),
        "fpr": {**_other_metrics("specificity", "fnr"), "false_discoveries": fp_of_flagged},
        "f1": {
            **_other_metrics("precision", "recall", "accuracy"),
            "plain_mean": [_fraction("precision"), _fraction("recall")],
            "undoubled": tp_of_three,
        },
    }


def _cell_slip(answer: tuple[Side, Side], chosen: tuple[Side, Side]) -> str:
    """What someone misread who chose one (actual, predicted) for another."""
    (actual, predicted), (chosen_actual, chosen_predicted) = answer, chosen
    if chosen_predicted == predicted:
        return "truth"
    if chosen_actual == actual:
        return "call"
    return "positive_class" if actual == predicted else "swapped_errors"


def _other_metrics(*names: str) -> dict[str, list[Fraction]]:
    return {name: [_fraction(name)] for name in names}


def _fraction(name: str) -> Fraction:
    metric = METRICS[name]
    assert isinstance(metric, RatioMetric)
    return metric.numerator, metric.denominator


def _share(above: Cell, *below: Cell) -> Fraction:
    return {above: 1}, dict.fromkeys(below, 1)
