"""What to read from a prediction file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from precall.errors import PrecallError, Problem

Role = Literal["actual", "predicted", "score", "count"]
LABEL_ROLES: tuple[Role, ...] = ("actual", "predicted")
NUMBER_ROLES: tuple[Role, ...] = ("score", "count")

Spelling = Callable[[str], str]
"""Names an option in a message, in the way that the user would type it."""


def as_flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def as_key(option: str) -> str:
    return f"`{option}: true`" if option in ("skip_incomplete", "best_f1") else f"`{option}:`"


def as_argument(option: str) -> str:
    return f"`{option}=True`" if option in ("skip_incomplete", "best_f1") else f"`{option}=`"


@dataclass(frozen=True)
class Request:
    """A file, the names of its columns, and how to read them. Give either `predicted` or `score`."""

    file: Path
    actual: str
    predicted: str | None = None
    score: str | None = None
    positive: str | None = None
    count: str | None = None
    sheet: str | None = None
    skip_incomplete: bool = False
    spell: Spelling = as_flag

    def __post_init__(self) -> None:
        require_one_output(self.predicted, self.score, self.spell)

    @property
    def columns(self) -> dict[Role, str]:
        named: dict[Role, str | None] = {
            "actual": self.actual,
            "predicted": self.predicted,
            "score": self.score,
            "count": self.count,
        }
        return {role: name for role, name in named.items() if name is not None}

    def error(self, cause: str, cure: str = "", line: int | None = None) -> PrecallError:
        return PrecallError(Problem(cause, cure, self.file, line))

    def too_large(self, cause: str) -> PrecallError:
        return self.error(
            cause, f"Group equal rows where the data lives, and give their number as {self.spell('count')}."
        )


def require_one_output(predicted: object, score: object, spell: Spelling) -> None:
    if (predicted is None) == (score is None):
        cause = "The model's output is not given." if score is None else "The model's output is given twice."
        raise PrecallError(
            Problem(cause, f"Give either {spell('predicted')} for labels or {spell('score')} for scores.")
        )
