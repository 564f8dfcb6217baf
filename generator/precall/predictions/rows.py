"""Checks every row, and turns the cells into arrays."""

from collections.abc import Iterator, Mapping

import numpy as np
import polars as pl

from precall.errors import PrecallError, Problem
from precall.metrics.sweep import Floats, Integers
from precall.predictions.cells import Cells, Origin, is_plain
from precall.predictions.checked import Predictions
from precall.predictions.groups import read_groups
from precall.predictions.labels import Labels, as_categories, means_missing, refuse_ids, spellings_in
from precall.predictions.limits import MAX_CASES, MAX_CLASSES
from precall.predictions.numbers import read_numbers
from precall.predictions.options import Options, Role
from precall.predictions.text import folded, quoted, tidy

_MOST_ROWS_NAMED = 5
LABEL_ROLES: tuple[Role, ...] = ("actual", "predicted")


def read_rows(cells: Cells, options: Options) -> Predictions:
    origin = cells.origin
    _refuse_odd_types(cells)
    refuse_ids(cells.frame.lazy(), origin)
    labels = {role: as_categories(cells.frame[role]) for role in options.label_roles}
    spellings = {role: spellings_in(column, role, origin) for role, column in labels.items()}
    numbers = {role: read_numbers(cells.frame[role], role, origin) for role in options.number_roles}
    values = pl.DataFrame([*labels.values(), *numbers.values()])

    faults = pl.DataFrame(list(_faults(values, spellings, origin)))
    faulty = faults.select(pl.any_horizontal(pl.all())).to_series()
    incomplete = cells.not_blank(faulty)
    if len(incomplete) and not options.skip_incomplete:
        raise PrecallError(*_problems(cells, faults, incomplete))

    skipped_rows = len(incomplete)
    skipped_cases = skipped_rows
    unused = faulty
    if "count" in values:
        skipped_cases = int(values["count"].gather(incomplete).clip(lower_bound=0).sum())
        unused = faulty | (values["count"] == 0)
    if unused.any():
        values = values.filter(~unused)
        spellings = {role: spellings_in(values[role], role, origin) for role in labels}
    if values.is_empty():
        raise _no_cases(cells, faults, incomplete)

    classes = Labels.of([spelling for column in spellings.values() for spelling in column])
    if len(classes.names) > MAX_CLASSES:
        raise origin.error(f"The labels are over the limit of {MAX_CLASSES:,} classes.", "Check both columns.")
    against = None
    if "against" in values:
        column = values["against"]
        against = classes.encode(column, spellings["against"]) if "against" in labels else _joined(column)
    return Predictions(
        options,
        origin,
        classes,
        actual=classes.encode(values["actual"], spellings["actual"]),
        predicted=classes.encode(values["predicted"], spellings["predicted"]) if "predicted" in values else None,
        scores=_joined(values["score"]) if "score" in values else None,
        weights=_weights(values["count"], origin) if "count" in values else None,
        against=against,
        groups=read_groups(cells.frame["by"].filter(~unused), options) if options.by is not None else None,
        skipped_rows=skipped_rows,
        skipped_cases=skipped_cases,
    )


def _refuse_odd_types(cells: Cells) -> None:
    for role, name in cells.origin.names.items():
        if not is_plain(cells.frame[role]) and not (role == "by" and cells.frame[role].dtype.is_temporal()):
            cause = f"{quoted(name)} holds values of the type {cells.frame[role].dtype}."
            raise cells.origin.error(cause, "Give a column with one label or one number in each row.")


def _faults(values: pl.DataFrame, spellings: Mapping[Role, list[str]], origin: Origin) -> Iterator[pl.Series]:
    """For each column, whether each row's value is unusable."""
    for role in (role for role in origin.names if role != "by"):
        fault = values[role].is_null()
        if role == "count":
            fault |= (values[role] < 0) | (values[role] % 1 != 0)
        elif missing := [spelling for spelling in spellings.get(role, ()) if means_missing(spelling)]:
            fault |= values[role].is_in(missing)
        if role == "predicted":
            fault |= _repeated_headers(values, spellings, origin)
        yield fault.fill_null(True)


def _repeated_headers(values: pl.DataFrame, spellings: Mapping[Role, list[str]], origin: Origin) -> pl.Series | bool:
    """Files joined end to end repeat the header. Among scores it is not a number; among labels it must be sought."""
    names = [[each for each in spellings[role] if folded(each) == folded(origin.names[role])] for role in LABEL_ROLES]
    if not all(names):
        return False
    in_actual, in_predicted = (values[role].is_in(name) for role, name in zip(LABEL_ROLES, names, strict=True))
    return in_actual.fill_null(False) if in_actual.equals(in_predicted) else False


def _problems(cells: Cells, faults: pl.DataFrame, indexes: pl.Series) -> Iterator[Problem]:
    origin = cells.origin
    skip = origin.spell("skip_incomplete")
    for index in indexes.head(_MOST_ROWS_NAMED):
        role = next(role for role in origin.names if role in faults and faults[role][index])
        cause = _cause(cells.frame[role].slice(index, 1).cast(pl.String).item(), role, origin.names[role])
        yield origin.problem(cause, f"Correct it, or drop such rows with {skip}.", index)
    if len(indexes) > _MOST_ROWS_NAMED:
        yield origin.problem(f"In all, {len(indexes):,} rows are incomplete.", "")


def _cause(value: str | None, role: Role, column: str) -> str:
    if value is None or not tidy(value):
        return f"{quoted(column)} has no value."
    if folded(value) == folded(column):
        return "The header is repeated here."
    wrong = {"score": "is not a finite number", "count": "is not a whole number, zero or more"}
    return f"{quoted(value)} in {quoted(column)} {wrong.get(role, 'stands for a missing value')}."


def _no_cases(cells: Cells, faults: pl.DataFrame, incomplete: pl.Series) -> PrecallError:
    if incomplete.is_empty():
        return cells.origin.error("There are no cases.", "Give at least one row of predictions.")
    first = next(_problems(cells, faults, incomplete))
    return PrecallError(Problem(first.cause, "No complete row is left: check the columns.", first.file, first.line))


def _joined(scores: pl.Series) -> Floats:
    """NumPy joins the chunks several times faster than polars does."""
    return np.concatenate([chunk.to_numpy() for chunk in scores.get_chunks()])


def _weights(counts: pl.Series, origin: Origin) -> Integers:
    if counts.sum() > MAX_CASES:
        cause = f"The counts in {quoted(origin.names['count'])} add up to more than the limit of {MAX_CASES:,}."
        raise origin.error(cause, "Check that the column holds numbers of cases.")
    return counts.to_numpy().astype(np.int64)
