"""The worked examples of ranking, detection and language tasks. Templates reach this module as `tasks`."""

from collections.abc import Iterable, Sequence
from itertools import chain

from precall.evaluation.outcomes import Outcome
from precall.metrics import Cell
from precall.metrics.counts import counts_of
from precall.metrics.detection import IOU_BARS, Box, Detection, Image
from precall.metrics.ranking import Ranking, mean_over_queries
from precall.metrics.tagging import Tagging, cells_of, spans

__all__ = ["IOU_BARS", "box", "cells_of", "image", "mean_over_queries", "ranking", "tagging", "tally"]

box = Box
ranking = Ranking


def image(objects: Sequence[Box], detections: Sequence[tuple[Box, float]]) -> Image:
    return Image(objects, [Detection(*each) for each in detections])


def tagging(actual: str, predicted: str) -> Tagging:
    """From a tag for each token, with spaces between."""
    return Tagging(spans(actual.split()), spans(predicted.split()))


def tally(*cells: Iterable[Cell]) -> Outcome:
    """These tasks have no set number of true negatives, so ask it only for precision, recall and F1."""
    return Outcome(counts_of(chain(*cells)))
