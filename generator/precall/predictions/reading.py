"""The two ways to checked arrays: from a file, and from columns in memory."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from precall.predictions.cells import Cells
from precall.predictions.checked import Predictions
from precall.predictions.classes import positive_label, stray_predictions
from precall.predictions.files import read_cells
from precall.predictions.in_memory import from_arguments
from precall.predictions.options import Options
from precall.predictions.request import Request
from precall.predictions.rows import read_rows


def read_file(request: Request, on_step: Callable[[str], None] = lambda step: None) -> Predictions:
    cells = read_cells(request)
    on_step("checking")
    return _checked(cells, request)


def read_arguments(arguments: Mapping[str, Any]) -> Predictions:
    """The arguments of `precall.evaluate`, by name."""
    options, cells = from_arguments(arguments)
    return _checked(cells, options)


def _checked(cells: Cells, options: Options) -> Predictions:
    predictions = read_rows(cells, options)
    stray_predictions(predictions)
    return replace(predictions, positive=positive_label(predictions, options.positive))
