"""Charts of how far a measured rate may be from the true one."""

from collections.abc import Sequence

from precall.figures.charts import PERCENT_AXIS, Axis, Chart, Dot, Frame
from precall.language import numbers
from precall.metrics import Proportion
from precall.metrics.sampling import RecallFloor

_STEPS = 50  # on each side of the floor


def interval_chart(proportions: Sequence[Proportion]) -> Chart:
    """One bar for each proportion's interval, from the top down."""
    rows = {1 - (index + 0.5) / len(proportions): each for index, each in enumerate(proportions)}
    ticks = [(y, f"{numbers.count(each.numerator)}/{numbers.count(each.denominator)}") for y, each in rows.items()]
    bars = {
        f"interval of-{each.denominator}": [(each.interval.low, y), (each.interval.high, y)] for y, each in rows.items()
    }
    dots = [Dot((each.value, y), each.interval) for y, each in rows.items()]
    return Chart(PERCENT_AXIS, Axis(ticks), bars, Frame("0 0 360 240", left=76, top=20, bottom=196), dots=dots)


def true_recall_chart(floor: float, **rules: RecallFloor) -> Chart:
    """Where each rule's true recall may lie. The floor is in the middle, and what falls short of it is shaded."""
    lowest = 2 * floor - 1
    axis = Axis.linear([lowest + (1 - lowest) * quarter / 4 for quarter in range(5)], lambda x: numbers.percent(x, 0))
    recalls = [lowest + (1 - floor) * step / _STEPS for step in range(2 * _STEPS + 1)]
    peak = max(rule.density(recall) for rule in rules.values() for recall in recalls)
    lines = {name: [(axis.position(x), rule.density(x) / peak) for x in recalls] for name, rule in rules.items()}
    short = {name: line[: _STEPS + 1] for name, line in lines.items()}
    frame = Frame("0 0 360 230", left=18, top=8, bottom=186)
    return Chart(axis, Axis([(0, "")]), {"floor": [(0.5, 0), (0.5, 1)], **lines}, frame, areas=short)
