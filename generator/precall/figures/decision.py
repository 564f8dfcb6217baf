"""The pictures that go with a decision note, on its page and on paper."""

from dataclasses import dataclass

from precall.evaluation import Result
from precall.evaluation.groups import Breakdown
from precall.figures.changes import draw_changes
from precall.figures.intervals import Row, draw_intervals
from precall.notes.words import Words


@dataclass(frozen=True)
class Picture:
    name: str
    svg: str
    caption: str = ""


def pictures(result: Result, section: str, words: Words, most_groups: int = 24) -> list[Picture]:
    """For the note's section with this id. Most have none."""
    if section == "comparison" and result.comparison and result.comparison.right:
        return [Picture("changes", draw_changes(result.comparison, words))]
    if section == "groups" and result.breakdown:
        return [_of_groups(result.breakdown, metric, words, most_groups) for metric in result.breakdown.shown]
    return []


def _of_groups(breakdown: Breakdown, metric: str, words: Words, most: int) -> Picture:
    groups, floor = breakdown.weakest(most), breakdown.floor
    is_lead = metric == breakdown.shown[0]
    warned = {group.name for group in breakdown.warned_of} if is_lead else set()
    rows = [
        Row(
            words.group(group.name),
            group.figures.metrics[metric],
            group.against.metrics.get(metric) if group.against else None,
            is_warned=group.name in warned,
        )
        for group in groups
    ]
    svg = draw_intervals(rows, metric, floor.share if floor and is_lead else None, words)
    some = words.phrase("groups.chart.weakest", shown=len(groups), groups=len(breakdown.groups))
    return Picture(f"{metric}-by-group", svg, some if len(groups) < len(breakdown.groups) else "")
