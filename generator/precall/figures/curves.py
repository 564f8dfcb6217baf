"""PR and ROC curves, each over the line that guessing would draw."""

from precall.evaluation.outcomes import Scores
from precall.figures.charts import PERCENT_AXIS, Chart, Frame
from precall.metrics import curves

_THUMBNAIL = Frame("0 0 132 106", left=22, right=128, top=4, bottom=86)


def pr_chart(**models: Scores) -> Chart:
    """The baseline is the prevalence among the last model's cases."""
    lines = {name: curves.pr_curve(scores.sweep) for name, scores in models.items()}
    _, prevalence = [*lines.values()][-1][-1]
    return Chart(PERCENT_AXIS, PERCENT_AXIS, {"guessing": [(0, prevalence), (1, prevalence)], **lines})


def traced_chart(scores: Scores) -> Chart:
    """A short PR curve, with room at its corners for a thing to stand on each point."""
    line = {"traced": curves.pr_curve(scores.sweep)}
    return Chart(PERCENT_AXIS, PERCENT_AXIS, line, Frame("0 0 360 310", right=316, top=46, bottom=266))


def roc_chart(**models: Scores) -> Chart:
    lines = {name: curves.roc_curve(scores.sweep) for name, scores in models.items()}
    return Chart(PERCENT_AXIS, PERCENT_AXIS, {"guessing": [(0, 0), (1, 1)], **lines})


def trapezoid_chart(scores: Scores) -> Chart:
    steps = curves.pr_steps(scores.sweep)
    lines = {"steps": steps, "trapezoid": curves.pr_straight_lines(scores.sweep)}
    return Chart(PERCENT_AXIS, PERCENT_AXIS, lines, areas={"steps": steps})


def area_thumbnail(metric: str, scores: Scores) -> Chart:
    """The area that `average_precision` or `roc_auc` measures, at the size of a lit matrix."""
    outline = (curves.roc_curve if metric == "roc_auc" else curves.pr_steps)(scores.sweep)
    return Chart(PERCENT_AXIS, PERCENT_AXIS, {}, _THUMBNAIL, areas={metric: outline})
