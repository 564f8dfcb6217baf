"""The calculator's limit, and its choice of sentences. The keys are those of `strings/*/calculator.yml`."""

from precall.documents.schema import MAX_COUNT
from precall.evaluation.outcomes import Outcome
from precall.metrics import Undefined

# The first of these that is undefined says best what is odd about the counts.
_TELLING = ("accuracy", "f1", "precision", "recall")

CALCULATOR = {"limit": MAX_COUNT, "telling": _TELLING}


def meaning(outcome: Outcome) -> str:
    values = map(outcome.metric, _TELLING)
    return next((value.reason for value in values if isinstance(value, Undefined)), "usual")


def against_baseline(outcome: Outcome) -> str:
    """Flagging gains a right answer with each TP, and loses one with each FP."""
    counts = outcome.counts
    return "better" if counts.tp > counts.fp else "worse" if counts.tp < counts.fp else "same"
