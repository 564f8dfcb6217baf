"""Tags on documents, and entities in a sentence. It is for the chapter on language tasks, and is no evaluator."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from precall.metrics.counts import Cell, cell_of

_Case = TypeVar("_Case", bound=Hashable)


class Span(NamedTuple):
    """The tokens from `start` up to, but without, `end`."""

    kind: str
    start: int
    end: int


def cells_of(cases: Iterable[_Case], actual: Collection[_Case], predicted: Collection[_Case]) -> dict[_Case, Cell]:
    """Given which of the cases are really positive, and which were called so."""
    return {case: cell_of(actual=case in actual, predicted=case in predicted) for case in cases}


def spans(tags: Sequence[str]) -> list[Span]:
    """Reads B-, I- and O tags as seqeval does by default, where a stray I- starts an entity too."""
    found: list[Span] = []
    for index, tag in enumerate(tags):
        position, _, kind = tag.partition("-")
        if position == "I" and found and (found[-1].kind, found[-1].end) == (kind, index):
            found[-1] = found[-1]._replace(end=index + 1)
        elif position != "O":
            found.append(Span(kind, index, index + 1))
    return found


@dataclass(frozen=True)
class Tagging:
    """One sentence's entities, as they are and as a model marked them."""

    actual: Sequence[Span]
    predicted: Sequence[Span]

    @property
    def cells(self) -> dict[Span, Cell]:
        """Only the same kind with the same two ends is a match."""
        return cells_of([*self.actual, *self.predicted], self.actual, self.predicted)

    @property
    def by_token(self) -> "Tagging":
        """As if each token of an entity were an entity of its own."""
        return Tagging(_tokens(self.actual), _tokens(self.predicted))


def _tokens(entities: Sequence[Span]) -> list[Span]:
    return [Span(kind, index, index + 1) for kind, start, end in entities for index in range(start, end)]
