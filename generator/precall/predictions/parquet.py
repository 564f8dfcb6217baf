"""Parquet, of which only the wanted columns are read."""

import polars as pl

from precall.predictions.cells import Cells, Origin
from precall.predictions.header import Header
from precall.predictions.labels import refuse_ids
from precall.predictions.limits import MAX_PARQUET_ROWS
from precall.predictions.request import Request


def read_parquet(request: Request) -> Cells:
    origin = Origin.of(request)
    try:
        # Given a path, polars would look for wildcards, addresses and partitions in it.
        with request.file.open("rb") as stream:
            table = pl.scan_parquet(stream)
            places = Header(table.collect_schema().names()).locate(request)
            if table.select(pl.len()).collect().item() > MAX_PARQUET_ROWS:
                raise request.too_large(f"The file is over the limit of {MAX_PARQUET_ROWS:,} rows.")
            wanted = table.select(pl.nth(place).alias(role) for role, place in places.items())
            refuse_ids(wanted, origin)
            return Cells(wanted.collect(), origin)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException):
        raise request.refusal("This Parquet file is damaged or incomplete.", "Export it again.") from None
