"""Expected failures. Each is reported in a line or two; anything else is a bug and keeps its traceback."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong, where it is, and what to do about it."""

    cause: str
    cure: str = ""
    file: Path | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file and _shortest(self.file), self.line) if part)
        return (f"{place}: " if place else "") + f"{self.cause} {self.cure}".strip()

    def as_remark(self) -> "Remark":
        return Remark(self.cause, self.cure, self.file, self.line)


class Remark(Problem):
    """Worth knowing, but no reason to stop. It is gathered like any problem, and printed after `note:`."""


class PrecallError(ValueError):
    """Bad input. It carries every problem that was found, not only the first."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class AlreadyReportedError(Exception):
    """The template needs something that failed to load, so whatever else it says would only be noise."""


class Problems(list[Problem]):
    """Gathers the problems of independent steps, so that one run reports them all."""

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except PrecallError as error:
            self.extend(error.problems)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if not isinstance(problem, Remark)]

    @property
    def remarks(self) -> list[Remark]:
        return [problem for problem in dict.fromkeys(self) if isinstance(problem, Remark)]

    def raise_if_any(self) -> None:
        if errors := self.errors:
            raise PrecallError(*errors)


@contextmanager
def reporting_os_errors() -> Iterator[None]:
    """A closed pipe passes through: it only means that the reader has seen enough."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        file = Path(os.fsdecode(error.filename)) if isinstance(error.filename, str | bytes | Path) else None
        cure = "Check the path, its permissions and the free space."
        raise PrecallError(Problem(f"{error.strerror or error}.", cure, file)) from None


def suggest(wrong: str, known: Iterable[str]) -> str:
    """A cure for a misspelt name: the nearest known one, or else the list."""
    names = sorted(known)
    if nearest := get_close_matches(wrong, names, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Use one of: {', '.join(names)}." if names else ""


def _shortest(path: Path) -> Path:
    with suppress(ValueError, OSError):
        return path.relative_to(Path.cwd()) if path != Path.cwd() else path
    return path
