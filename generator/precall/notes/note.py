"""What every kind of result says for itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from precall.evaluation import Result
from precall.notes.blocks import Block
from precall.notes.data import Data
from precall.notes.words import Words

_R = TypeVar("_R", bound=Result)


@dataclass(frozen=True)
class Note(ABC, Generic[_R]):
    result: _R
    words: Words

    @abstractmethod
    def blocks(self) -> Iterator[Block]:
        """The answer first, under a heading and with one headline; then the evidence."""

    @classmethod
    @abstractmethod
    def data(cls, result: _R) -> Data:
        """This kind's keys of `--format json`, which need no language."""
