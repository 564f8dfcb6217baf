"""Every figure, drawn once for the page, the SVG file and the PDF.

Templates reach this module as `draw`.
"""

from precall.figures.charts import precision_recall_chart, threshold_chart
from precall.figures.crowds import Box, in_rows
from precall.figures.curves import area_thumbnail, pr_chart, roc_chart, traced_chart, trapezoid_chart
from precall.figures.marks import mark_grid
from precall.figures.relations import means_chart, prevalence_chart
from precall.figures.staging import staged
from precall.figures.uncertainty import interval_chart, true_recall_chart
from precall.metrics.stops import evenly_spaced

__all__ = [
    "Box",
    "area_thumbnail",
    "evenly_spaced",
    "in_rows",
    "interval_chart",
    "mark_grid",
    "means_chart",
    "pr_chart",
    "precision_recall_chart",
    "prevalence_chart",
    "roc_chart",
    "staged",
    "threshold_chart",
    "traced_chart",
    "trapezoid_chart",
    "true_recall_chart",
]
