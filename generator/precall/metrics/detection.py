"""Boxes of one class in one image, by COCO's conventions. It is for the chapter on detection, and is no evaluator."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from precall.metrics.counts import Cell
from precall.metrics.values import Ratio, Real

IOU_BARS = tuple(hundredths / 100 for hundredths in range(50, 100, 5))
_RECALL_STEPS = 100


class Box(NamedTuple):
    """Coordinates are continuous: a width is right minus left, with no pixel added."""

    left: int
    top: int
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def overlap(self, other: "Box") -> "Box":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))

    def iou(self, other: "Box") -> Ratio:
        shared = self.overlap(other).area
        return Ratio(shared, self.area + other.area - shared)


class Detection(NamedTuple):
    box: Box
    score: float


@dataclass(frozen=True)
class Image:
    """It has at least one object. `bar` is the IoU that a match must reach."""

    objects: Sequence[Box]
    detections: Sequence[Detection]

    @property
    def ranked(self) -> list[Detection]:
        return sorted(self.detections, key=lambda detection: -detection.score)

    def keeping(self, least_score: float) -> "Image":
        return Image(self.objects, [each for each in self.detections if each.score >= least_score])

    def best_iou(self, box: Box) -> Ratio:
        return max(map(box.iou, self.objects), key=lambda iou: iou.value)

    def matches(self, bar: float) -> list[int | None]:
        """By falling score, each detection takes the free object that it fits best: its index, or None."""
        taken: list[int | None] = []
        for box, _ in self.ranked:
            free = ((box.iou(each).value, index) for index, each in enumerate(self.objects) if index not in taken)
            iou, index = max(free, default=(0, None))
            taken.append(index if iou >= bar else None)
        return taken

    def detection_cells(self, bar: float) -> list[Cell]:
        return ["fp" if match is None else "tp" for match in self.matches(bar)]

    def object_cells(self, bar: float) -> list[Cell]:
        matches = self.matches(bar)
        return ["tp" if index in matches else "fn" for index in range(len(self.objects))]

    def cells(self, bar: float) -> list[Cell]:
        """Of each detection, and then of each missed object."""
        return self.detection_cells(bar) + [cell for cell in self.object_cells(bar) if cell == "fn"]

    def average_precision(self, bars: Sequence[float] = IOU_BARS) -> Real:
        """The mean, over the bars and 101 levels of recall, of the best precision at that recall or beyond."""
        precisions = []
        for bar in bars:
            found = list(enumerate(accumulate(int(cell == "tp") for cell in self.detection_cells(bar)), 1))
            for step in range(_RECALL_STEPS + 1):
                reaching = (tp / boxes for boxes, tp in found if tp * _RECALL_STEPS >= step * len(self.objects))
                precisions.append(max(reaching, default=0))
        return Real(fmean(precisions))
