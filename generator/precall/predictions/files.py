"""Opens a prediction file by what it holds, whatever its name says."""

import stat

from precall.predictions.cells import Cells
from precall.predictions.delimited import read_delimited
from precall.predictions.limits import GIB, MAX_FILE_BYTES
from precall.predictions.parquet import read_parquet
from precall.predictions.request import Request

_ZIP, _PARQUET = b"PK\x03\x04", b"PAR1"
_NOT_READ = {
    b"\xd0\xcf\x11\xe0": ("This is an old or password-protected workbook.", "Save it as XLSX, with no password."),
    b"\x1f\x8b": ("This file is compressed.", "Unpack it first."),
    b"\x28\xb5\x2f\xfd": ("This file is compressed.", "Unpack it first."),
}


def read_cells(request: Request) -> Cells:
    try:
        start = _first_bytes(request)
        if start == _ZIP:
            from precall.predictions.workbook import read_workbook  # late, for the libraries it loads

            return read_workbook(request)
        if request.sheet is not None:
            raise request.refusal(
                "This file is not a workbook, so it has no sheets.", f"Drop {request.spell('sheet')}."
            )
        for signature, refusal in _NOT_READ.items():
            if start.startswith(signature):
                raise request.refusal(*refusal)
        return read_parquet(request) if start == _PARQUET else read_delimited(request)
    except OSError as error:
        raise request.refusal(f"The file cannot be read: {error.strerror or error}.", "Check the path.") from None


def _first_bytes(request: Request) -> bytes:
    status = request.file.stat()
    if not stat.S_ISREG(status.st_mode):
        raise request.refusal("This is a folder or a pipe, not a file.", "Give one CSV, TSV, XLSX or Parquet file.")
    if status.st_size > MAX_FILE_BYTES:
        raise request.too_large(f"The file is over the limit of {MAX_FILE_BYTES // GIB} GiB.")
    with request.file.open("rb") as stream:
        return stream.read(4)
