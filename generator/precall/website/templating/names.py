"""The short names that only templates use: `examples.spam.recall` for `example.outcome.metric("recall")`.

They are answered here, and not by the objects themselves, so that mypy sees every name that Python code asks for.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedFormatter

from precall.content.examples import ExampleKeys
from precall.content.worked import WorkedExample
from precall.evaluation.classes import Classes
from precall.evaluation.outcomes import Outcome
from precall.metrics import CELLS, METRICS

_Names = dict[str, Callable[[], object]]

_TOTALS = (*CELLS, "total", "positives", "negatives", "flagged", "unflagged")
_TEXT_KEYS = ExampleKeys.model_fields.keys() - {"counts", "predictions"}


class Environment(jinja2.Environment):
    """Falls back on the short names in every way that a template has of asking for an attribute."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.filters["attr"] = self.getattr

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is str and attribute == "format":  # "{0.recall}".format(example) would go round us
            return partial(SandboxedFormatter(self).format, obj)
        return _or_short(super().getattr(obj, attribute), obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return _or_short(super().getitem(obj, argument), obj, argument)


def names_of(owner: object) -> list[str]:
    """All that a template can ask it for."""
    return sorted(_names(owner))


def _or_short(found: object, owner: object, name: object) -> object:
    if isinstance(found, jinja2.Undefined) and isinstance(name, str) and (answer := _short_names(owner).get(name)):
        return answer()
    return found


def _names(owner: object) -> _Names:
    own: _Names = {name: partial(getattr, owner, name) for name in dir(owner) if not name.startswith("_")}
    return _short_names(owner) | own


def _short_names(owner: object) -> _Names:
    names: _Names = {}
    match owner:
        case Outcome():
            names |= {name: partial(getattr, owner.counts, name) for name in _TOTALS}
            names |= {name: partial(owner.metric, name) for name in METRICS}
        case Classes():
            names |= {name: partial(owner.metric, name) for name in owner.metrics}
        case WorkedExample():
            for part in (owner.classes, owner.scores, owner.outcome):
                names |= _names(part)
            names |= {name: partial(getattr, owner.keys, name) for name in _TEXT_KEYS}
    return names
