"""What to read from a prediction file."""

from dataclasses import dataclass, replace
from pathlib import Path

from precall.errors import PrecallError, Problem
from precall.predictions.options import Options


@dataclass(frozen=True)
class Request(Options):
    """The options, and the file that they are about."""

    file: Path

    @property
    def reads_standard_input(self) -> bool:
        return str(self.file) == "-"

    def problem(self, key: str, line: int | None = None, /, **values: object) -> Problem:
        return replace(super().problem(key, line, **values), file=self.file)

    def refusal(self, cause: str, cure: str = "", line: int | None = None) -> PrecallError:
        return PrecallError(Problem(cause, cure, self.file, line))

    def too_large(self, cause: str) -> PrecallError:
        return self.refusal(
            cause, f"Group equal rows where the data lives, and give their number as {self.spell('count')}."
        )
