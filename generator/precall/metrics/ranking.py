"""One query's results, by trec_eval's conventions. It is for the chapter on ranking, and is no evaluator."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import log2
from statistics import fmean

from precall.metrics.counts import Cell, cell_of
from precall.metrics.values import Proportion, Real, Undefined, Value

_NOTHING_RELEVANT = Undefined("no_actual_positives")


@dataclass(frozen=True)
class Ranking:
    """`gains` grades each result, from the top; 0 is irrelevant. `unretrieved` grades what the list left out."""

    gains: Sequence[int]
    unretrieved: Sequence[int] = ()

    @property
    def relevant_ranks(self) -> list[int]:
        return [rank for rank, gain in enumerate(self.gains, 1) if gain]

    @property
    def relevant_total(self) -> int:
        return sum(gain > 0 for gain in (*self.gains, *self.unretrieved))

    def cells_at(self, k: int) -> list[Cell]:
        """Of each result, and then of each unretrieved document."""
        listed = [cell_of(actual=gain > 0, predicted=rank <= k) for rank, gain in enumerate(self.gains, 1)]
        return listed + [cell_of(actual=gain > 0, predicted=False) for gain in self.unretrieved]

    def precision_at(self, k: int) -> Proportion:
        """Over k, even if the list is shorter."""
        return Proportion(self.cells_at(k).count("tp"), k)

    def recall_at(self, k: int) -> Proportion | Undefined:
        total = self.relevant_total
        return Proportion(self.cells_at(k).count("tp"), total) if total else _NOTHING_RELEVANT

    def average_precision(self, k: int | None = None, divisor: int | None = None) -> Real | Undefined:
        """`divisor` is for libraries that divide by something other than all the relevant documents."""
        divisor = self.relevant_total if divisor is None else divisor
        precisions = (self.precision_at(rank).value for rank in self.relevant_ranks if k is None or rank <= k)
        return Real(sum(precisions) / divisor) if divisor else _NOTHING_RELEVANT

    @property
    def reciprocal_rank(self) -> Real:
        return Real(max((1 / rank for rank in self.relevant_ranks), default=0.0))

    @property
    def ideal(self) -> "Ranking":
        return Ranking(sorted((*self.gains, *self.unretrieved), reverse=True))

    @property
    def with_exponential_gain(self) -> "Ranking":
        return Ranking(*([2**gain - 1 for gain in part] for part in (self.gains, self.unretrieved)))

    def dcg(self, k: int) -> Real:
        return Real(sum(gain / log2(rank + 1) for rank, gain in enumerate(self.gains[:k], 1)))

    def ndcg(self, k: int) -> Real | Undefined:
        best = self.ideal.dcg(k).value
        return Real(self.dcg(k).value / best) if best else _NOTHING_RELEVANT


def mean_over_queries(values: Iterable[Value]) -> Real | Undefined:
    """Each query has one vote."""
    votes = []
    for value in values:
        if isinstance(value, Undefined):
            return value
        votes.append(value.value)
    return Real(fmean(votes))
