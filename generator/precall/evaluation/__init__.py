"""Predictions and options in, every figure of a report out. It knows no language."""

from precall.evaluation.evaluate import evaluate_counts, evaluate_file, evaluate_predictions
from precall.evaluation.notices import Notice
from precall.evaluation.results import ClassResult, LabelResult, Result, ScoreResult, Sides, TwoClassResult

__all__ = [
    "ClassResult",
    "LabelResult",
    "Notice",
    "Result",
    "ScoreResult",
    "Sides",
    "TwoClassResult",
    "evaluate_counts",
    "evaluate_file",
    "evaluate_predictions",
]
