"""An evaluation as the plain data of `--format json`. Its keys are public, and the same in every language."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from precall.evaluation import BinaryEvaluation, Evaluation, MulticlassEvaluation, Notice
from precall.metrics import METRICS, Counts, Proportion, Ratio, Undefined, Value
from precall.metrics.multiclass import AVERAGED_METRICS
from precall.metrics.thresholds import Choice

Data = dict[str, Any]


def to_data(evaluation: Evaluation) -> Data:
    figures = _binary(evaluation) if isinstance(evaluation, BinaryEvaluation) else _multiclass(evaluation)
    return {"rows": evaluation.rows, **figures, "notices": [_notice(notice) for notice in evaluation.notices]}


def _binary(evaluation: BinaryEvaluation) -> Data:
    data: Data = {
        "positive": evaluation.positive,
        "negatives": list(evaluation.negatives),
        "threshold": evaluation.threshold,
        "rule": _rule(evaluation.choice) | {"default": evaluation.is_default} if evaluation.choice else None,
        "counts": asdict(evaluation.counts) if evaluation.counts else None,
        "metrics": _values(evaluation.metrics),
        "baseline": _scored(evaluation.baseline, "accuracy"),
    }
    if evaluation.rule and evaluation.rule.kind == "min_recall":
        data["assured_threshold"] = evaluation.assured.threshold if evaluation.assured else None
    if evaluation.sweep:
        data["candidates"] = [
            {"rule": _rule(other), "threshold": other.threshold, **_scored(other.counts, "precision", "recall", "f1")}
            for other in evaluation.candidates
        ]
    return data


def _multiclass(evaluation: MulticlassEvaluation) -> Data:
    matrix, metrics = evaluation.matrix, _values(evaluation.metrics)
    for metric in AVERAGED_METRICS:
        for mean in ("macro", "weighted"):
            metrics[f"{mean}_{metric}"]["left_out"] = list(matrix.left_out(metric))
    return {
        "labels": list(matrix.labels),
        "matrix": [list(row) for row in matrix.rows],
        "metrics": metrics,
        "classes": {label: _scored(counts, *METRICS) for label, counts in matrix.classes.items()},
        "baseline": {"label": evaluation.commonest, "metrics": _values({"accuracy": evaluation.baseline_accuracy})},
    }


def _rule(choice: Choice) -> Data:
    return {"kind": choice.rule.kind, "value": choice.rule.value, "met": choice.met}


def _scored(counts: Counts, *metrics: str) -> Data:
    return {"counts": asdict(counts), "metrics": _values({name: METRICS[name](counts) for name in metrics})}


def _values(values: Mapping[str, Value]) -> Data:
    return {name: _value(value) for name, value in values.items()}


def _value(value: Value) -> Data:
    data: Data = {"value": value.value}
    if isinstance(value, Undefined):
        data["reason"] = value.reason
    if isinstance(value, Ratio):
        data |= {"numerator": value.numerator, "denominator": value.denominator}
    if isinstance(value, Proportion):
        data["interval"] = list(value.interval)
    return data


def _notice(notice: Notice) -> Data:
    details = {name: list(value) if isinstance(value, tuple) else value for name, value in notice.details.items()}
    return {"kind": notice.kind, "warning": notice.is_warning, **details}
