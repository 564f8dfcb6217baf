"""How much is read before a refusal. The manual states each of these."""

GIB = 1024**3

MAX_FILE_BYTES = 2 * GIB
MAX_UNPACKED_WORKBOOK_BYTES = 1 * GIB
MAX_SHEET_CELLS = 50_000_000
MAX_EMPTY_SHEET_CELLS = 5_000_000  # and twenty more for each filled one
MAX_PARQUET_ROWS = 200_000_000
MAX_CLASSES = 2_000
MAX_GROUPS = 1_000
MAX_CASES = 10**15  # below 2**53, so that every count is exact as a float, in JSON too
MAX_ROWS_ABOVE_HEADER = 100
