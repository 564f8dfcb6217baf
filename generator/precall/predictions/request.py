"""What to read from a prediction file."""

from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import is_zipfile

from precall.errors import Problem
from precall.predictions.options import Options
from precall.predictions.text import as_typed, from_argument
from precall.project import as_stored, composed


@dataclass(frozen=True)
class Request(Options):
    """The options, and the file that they are about."""

    file: Path

    @property
    def reads_standard_input(self) -> bool:
        return str(self.file) == "-"

    @property
    def file_name(self) -> str:
        return "stdin" if self.reads_standard_input else as_typed(composed(from_argument(self.file.name)))

    @property
    def tuning(self) -> "Request | None":
        """For the file of `tune_on`, which needs no groups, nor the other model if that has its threshold."""
        if self.tune_on is None:
            return None
        against = self.against if self.against_threshold is None else None
        file = Path(self.tune_on)
        sheet = self.sheet if self.sheet and is_zipfile(as_stored(file)) else None
        return replace(
            self, file=file, sheet=sheet, tune_on=None, by=None, against=against, against_threshold=None, repeated=()
        )

    def __post_init__(self) -> None:
        object.__setattr__(self, "file", as_stored(self.file))
        super().__post_init__()

    def problem(self, key: str, line: int | None = None, /, **values: object) -> Problem:
        return replace(super().problem(key, line, **values), file=self.file)
