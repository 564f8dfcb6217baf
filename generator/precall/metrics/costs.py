"""What errors cost, counted in false alarms: one miss is as bad as `miss_cost` of them."""

from precall.metrics.counts import Counts
from precall.metrics.values import Ratio


def total_cost(counts: Counts, miss_cost: int) -> int:
    return miss_cost * counts.fn + counts.fp


def cheapest_threshold(miss_cost: int) -> Ratio:
    """For calibrated scores. Flagging a case with probability p costs 1 − p, and passing it p × miss_cost."""
    return Ratio(1, 1 + miss_cost)
