"""The pieces of `--format json`. Its keys are public, and the same in every language."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from precall.evaluation import Notice
from precall.metrics import METRICS, Counts, Proportion, Ratio, Undefined, Value
from precall.metrics.thresholds import Choice

Data = dict[str, Any]


def rule_data(choice: Choice) -> Data:
    return {"kind": choice.rule.kind, "value": choice.rule.value, "met": choice.met}


def counts_data(counts: Counts, *metrics: str) -> Data:
    return {"counts": asdict(counts), "metrics": values_data({name: METRICS[name](counts) for name in metrics})}


def values_data(values: Mapping[str, Value]) -> Data:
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


def notice_data(notice: Notice) -> Data:
    details = {name: list(value) if isinstance(value, tuple) else value for name, value in notice.details.items()}
    return {"kind": notice.kind, "warning": notice.is_warning, **details}
