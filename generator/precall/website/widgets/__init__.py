"""What the scripts need to know, as plain data. Templates reach this module as `widgets`."""

from precall.website.widgets import quiz
from precall.website.widgets.calculator import CALCULATOR, against_baseline, meaning
from precall.website.widgets.definitions import CORRELATIONS, definitions
from precall.website.widgets.explorer import curves, explored, explored_models
from precall.website.widgets.pasting import PASTING
from precall.website.widgets.prevalence import prevalence_steps

__all__ = [
    "CALCULATOR",
    "CORRELATIONS",
    "PASTING",
    "against_baseline",
    "curves",
    "definitions",
    "explored",
    "explored_models",
    "meaning",
    "prevalence_steps",
    "quiz",
]
