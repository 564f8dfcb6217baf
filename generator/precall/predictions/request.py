"""What to read from a prediction file."""

from dataclasses import dataclass
from pathlib import Path

from precall.errors import PrecallError, Problem
from precall.predictions.options import Options


@dataclass(frozen=True)
class Request(Options):
    """The options, and the file that they are about."""

    file: Path

    def error(self, cause: str, cure: str = "", line: int | None = None) -> PrecallError:
        return PrecallError(Problem(cause, cure, self.file, line))

    def too_large(self, cause: str) -> PrecallError:
        return self.error(
            cause, f"Group equal rows where the data lives, and give their number as {self.spell('count')}."
        )
