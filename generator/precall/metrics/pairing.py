"""Two models' outputs, row by row. `actual` is true for a positive, and `weights` says how many cases a row is."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from precall.metrics.paired import Difference, PairedCounts, Pairs
from precall.metrics.sweep import Floats, Integers
from precall.metrics.values import Undefined

Flags = NDArray[np.bool]

FEWEST_FOR_DELONG = 10  # of each class. With fewer, the interval is far narrower than it should be.


def tally(*flags: Flags, weights: Integers | None = None) -> Integers:
    """How many cases have each combination of the flags, from all false to all true, the last changing fastest."""
    codes = np.zeros(len(flags[0]), np.uint8)
    for flag in flags:
        codes += codes
        codes += flag
    return np.bincount(codes, weights, minlength=2 ** len(flags)).astype(np.int64)


def pairs_of(cells: Integers) -> list[Pairs]:
    """From a tally whose last two flags are the first model's and the second's."""
    return [
        Pairs(both=both, first_only=first_only, second_only=second_only, neither=neither)
        for neither, second_only, first_only, both in cells.reshape(-1, 4).tolist()
    ]


def paired_counts(actual: Flags, first: Flags, second: Flags, weights: Integers | None = None) -> PairedCounts:
    """`first` and `second` are true where that model flagged the row."""
    negatives, positives = pairs_of(tally(actual, first, second, weights=weights))
    return PairedCounts(positives=positives, negatives=negatives)


def roc_auc_difference(
    actual: Flags, first: Floats, second: Floats, weights: Integers | None = None
) -> Difference | Undefined:
    """With DeLong's interval (1988). A tie counts as half, and neither score's direction is ever flipped."""
    sides = actual, ~actual
    cases = [None if weights is None else weights.compress(side) for side in sides]
    totals = [int(np.sum(side if each is None else each)) for side, each in zip(sides, cases, strict=True)]
    if not all(totals):
        return Undefined("no_actual_negatives" if totals[0] else "no_actual_positives")

    def placements(scores: Floats) -> tuple[Floats, Floats]:
        return _placements([scores.compress(side) for side in sides], cases)

    with ThreadPoolExecutor(2) as cores:
        of_first, of_second = cores.map(placements, (first, second))
    variance = 0.0
    for side in (0, 1):
        gaps = np.subtract(of_first[side], of_second[side], out=of_first[side])
        mean = float(np.average(gaps, weights=cases[side]))
        gaps -= mean
        spread = float(np.average(np.square(gaps, out=gaps), weights=cases[side]))
        variance += spread / max(totals[side] - 1, 1) / totals[1 - side] ** 2
    value = mean / totals[0]  # either side's mean gives it
    return Difference.with_variance(value, variance if min(totals) >= FEWEST_FOR_DELONG else 0)


def _placements(scores: list[Floats], cases: list[Integers | None]) -> tuple[Floats, Floats]:
    """For each positive, how many negatives it outscores; and for each negative, how many positives outscore it."""
    (by_positive, positives), (by_negative, negatives) = map(_in_order, scores)
    positive_cases = None if cases[0] is None else cases[0][by_positive]
    below = None if cases[1] is None else np.concatenate(([0], np.cumsum(cases[1][by_negative])))

    beaten, passing = np.zeros(len(positives)), np.zeros(len(negatives) + 1)
    for side in ("left", "right"):  # without the ties and with them, so that half the sum counts each as half
        places = np.searchsorted(negatives, positives, side)
        beaten += places if below is None else below[places]
        passing += np.bincount(places, positive_cases, minlength=len(passing))
    beating = np.cumsum(passing[:0:-1], out=passing[:0:-1])[::-1]

    positives[by_positive], negatives[by_negative] = beaten, beating  # back in the rows' order
    positives /= 2
    negatives /= 2
    return positives, negatives


def _in_order(scores: Floats) -> tuple[Integers, Floats]:
    """`argsort`, and the sorted scores. A plain sort is far quicker, so each index rides in its score's last bits."""
    mask = (1 << len(scores).bit_length()) - 1
    bits = scores.view(np.int64)
    order = bits >> 63  # a negative float's bits run backwards, so they are flipped
    order &= np.iinfo(np.int64).max
    order ^= bits
    order &= ~mask
    order |= np.arange(len(scores))
    order.sort()
    order &= mask
    ordered = scores[order]
    if (ordered[1:] < ordered[:-1]).any():  # they differed only in those bits
        nearly = np.argsort(ordered, kind="stable")
        return order[nearly], ordered[nearly]
    return order, ordered
