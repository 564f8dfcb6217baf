"""The home page's pond with its net thrown elsewhere."""

from collections import Counter
from dataclasses import dataclass

from precall.evaluation.outcomes import Outcome
from precall.figures.crowds import Spot
from precall.figures.net import Net, Pond
from precall.metrics import CELLS, Cell, Counts


@dataclass(frozen=True)
class Cast:
    net: Net
    things: list[tuple[Cell, Spot]]

    @property
    def outcome(self) -> Outcome:
        cells = Counter(cell for cell, _ in self.things)
        return Outcome(Counts(**{cell: cells[cell] for cell in CELLS}))


def cast(pond: Pond, x: float, y: float, reach: float, *, baited: bool = False) -> Cast:
    """Bait stands for a better model: it draws the fish away from the boots."""
    net = Net(x, y, reach)
    spots = [(case.positive, case.baited if baited else case.spot) for case in pond.cases]
    return Cast(net, [(net.cell_of(positive, spot), spot) for positive, spot in spots])
