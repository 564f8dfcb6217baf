"""Prediction files and columns, as people really save them.

    file (delimited, workbook, parquet) or in_memory  ->  Cells  ->  rows (labels, numbers)  ->  Predictions

Only the options and the request are exported here, because every other module loads polars.
"""

from precall.predictions.options import OPTIONS, Options, Spelling, as_argument, as_flag, as_key
from precall.predictions.request import Request

__all__ = ["OPTIONS", "Options", "Request", "Spelling", "as_argument", "as_flag", "as_key"]
