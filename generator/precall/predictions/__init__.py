"""Prediction files and columns, as people really save them.

    file (delimited, workbook, parquet) or in_memory  ->  Cells  ->  rows (labels, numbers)  ->  Predictions

Only the request is exported here, because every other module loads polars.
"""

from precall.predictions.request import Request, Spelling, as_argument, as_flag, as_key

__all__ = ["Request", "Spelling", "as_argument", "as_flag", "as_key"]
