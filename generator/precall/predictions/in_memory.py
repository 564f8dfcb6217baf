"""Lists, NumPy arrays, and pandas or polars columns. They are matched by position, never by index."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np
import polars as pl

from precall.predictions.cells import Cells, Origin
from precall.predictions.options import OPTIONS, Options, Role, as_argument


def from_arguments(arguments: Mapping[str, Any]) -> tuple[Options, Cells]:
    """The arguments of `precall.evaluate`, by name."""
    given = {name: _as_option(name, value) for name, value in arguments.items() if value is not None}
    options = Options(**{"actual": "actual", **given}, spell=as_argument)
    return options, _cells({role: arguments[role] for role in options.columns}, Origin(options.columns, as_argument))


def _as_option(name: str, value: object) -> Any:
    """A column goes by its argument's name, and a label may be of any type."""
    match OPTIONS[name].takes:
        case "column":
            return name
        case "text":
            return str(value)
        case "nothing":
            return bool(value)
    return value


def _cells(columns: Mapping[Role, Iterable[object]], origin: Origin) -> Cells:
    series = [_series(values, role, origin).alias(role) for role, values in columns.items()]
    if len({len(column) for column in series}) > 1:
        lengths = ", ".join(f"{column.name} has {len(column):,}" for column in series)
        raise origin.error(f"The columns differ in length: {lengths}.", "Give one value for each case in each.")
    return Cells(pl.DataFrame(series), origin)


def _series(values: Iterable[object], role: Role, origin: Origin) -> pl.Series:
    if isinstance(values, pl.Series):
        return values
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise origin.error(f"'{role}' is of the type {type(values).__name__}.", "Give a list, an array or a column.")
    if np.ma.isMaskedArray(values):
        values = np.ma.asarray(values).tolist()  # with None for what is masked
    array = np.asarray(values) if hasattr(values, "__array__") else np.array(list(values), dtype=object)
    if array.ndim != 1 or (len(array) and np.ndim(array[0])):
        cure = "Give one value for each case. Of predict_proba's result, take the positive class's column: [:, 1]."
        raise origin.error(f"'{role}' is not one flat column: its shape is {array.shape}.", cure)
    if array.dtype.kind in "biuU" or array.dtype in (np.float32, np.float64):
        return pl.Series(array)
    return pl.Series([None if value is None else _text(value) for value in array], dtype=pl.String)


def _text(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)
