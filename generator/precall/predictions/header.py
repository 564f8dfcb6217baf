"""Finds the header among the first rows of a table, and the wanted columns in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from precall.errors import PrecallError, Problems
from precall.predictions.options import Role
from precall.predictions.request import Request
from precall.predictions.text import folded, listed, quoted, tidy


@dataclass(frozen=True)
class Header:
    """A row that may be the header. `line` is the one on which it ends."""

    names: Sequence[str]
    line: int | None = None

    @property
    def present(self) -> list[str]:
        return [tidy(name) for name in self.names if name.strip()]

    def places_of(self, wanted: str) -> list[int]:
        """Letter case is ignored, unless it is all that tells two columns apart."""
        exact = [place for place, name in enumerate(self.names) if tidy(name) == tidy(wanted)]
        return exact or [place for place, name in enumerate(self.names) if folded(name) == folded(wanted)]

    def fit(self, request: Request) -> tuple[int, int, int]:
        """Greater for a likelier header: more of the wanted names, or else more words, or else higher up."""
        found = sum(bool(self.places_of(name)) for name in request.columns.values())
        words = sum(any(map(str.isalpha, name)) for name in self.names)
        return found, 0 if found == len(request.columns) else words, -(self.line or 0)

    def has_all(self, request: Request) -> bool:
        return all(map(self.places_of, request.columns.values()))

    def locate(self, request: Request) -> dict[Role, int]:
        """The place of each wanted column."""
        places: dict[Role, int] = {}
        problems = Problems()
        for role, name in request.columns.items():
            with problems.gathered():
                place = self._only_place(name, request)
                for other in (other for other in places if places[other] == place):
                    cause = f"{request.spell(other)} and {request.spell(role)} both name the column {quoted(name)}."
                    raise request.refusal(cause, "Give each its own column.")
                places[role] = place
        problems.raise_if_any()
        return places

    def _only_place(self, name: str, request: Request) -> int:
        places = self.places_of(name)
        if not places:
            raise self._unknown(name, request)
        if len(places) > 1:
            raise request.refusal(f"{len(places)} columns are named {quoted(name)}.", "Rename all but one.", self.line)
        return places[0]

    def _unknown(self, name: str, request: Request) -> PrecallError:
        guess = "".join(f" Did you mean {quoted(near)}?" for near in get_close_matches(name, self.present, n=1))
        cure = f"The columns are {listed(self.present, most=50)}.{guess}"
        return request.refusal(f"There is no column {quoted(name)}.", cure, self.line)


def likeliest_header(rows: Sequence[Header], request: Request) -> Header | None:
    """None if the rows are all blank."""
    return max((row for row in rows if row.present), key=lambda row: row.fit(request), default=None)
