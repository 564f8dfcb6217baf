"""What a reader should know about the data before trusting the figures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from precall.metrics.sweep import Sweep
from precall.metrics.thresholds import Choice

if TYPE_CHECKING:
    from precall.predictions.checked import Predictions

Kind = Literal[
    "merged_labels",
    "skipped_rows",
    "skipped_groups",
    "several_negatives",
    "stray_predictions",
    "placeholder_labels",
    "no_positives",
    "no_negatives",
    "inverted_scores",
    "constant_score",
    "scores_are_labels",
    "threshold_out_of_range",
    "precision_not_met",
    "tuned_on_itself",
    "floor_not_held",
    "groups_below_floor",
    "groups_worse",
    "groups_better",
]


@dataclass(frozen=True)
class Notice:
    """`details` fill in the sentence for this kind. A tuple among them is a list of labels."""

    kind: Kind
    details: Mapping[str, str | float | tuple[str, ...]] = field(default_factory=dict)

    @property
    def is_warning(self) -> bool:
        """Whether the figures may mislead. The others only say what was done."""
        return self.kind not in ("merged_labels", "several_negatives")

    def about(self, subject: Literal["against", "tuning"]) -> "Notice":
        """The same notice, when it concerns the other model or the tuning data."""
        earlier = self.details.get("about")
        return replace(self, details={**self.details, "about": f"{subject}_{earlier}" if earlier else subject})


def about_data(predictions: "Predictions") -> Iterator[Notice]:
    from precall.predictions.classes import stray_predictions

    for label, spellings in predictions.labels.merged.items():
        yield Notice("merged_labels", {"label": label, "spellings": spellings})
    if placeholders := predictions.labels.placeholders:
        yield Notice("placeholder_labels", {"labels": placeholders})
    if predictions.skipped_rows and predictions.weights is None:
        yield Notice("skipped_rows", {"rows": predictions.skipped_rows})
    elif predictions.skipped_rows:
        yield Notice("skipped_groups", {"rows": predictions.skipped_rows, "cases": predictions.skipped_cases})
    if strays := stray_predictions(predictions):
        yield Notice("stray_predictions", {"labels": tuple(strays)})
    negatives = tuple(name for name in predictions.labels.names if name != predictions.positive)
    if predictions.positive is not None and len(negatives) > 1:
        yield Notice("several_negatives", {"labels": negatives})


def about_scores(sweep: Sweep, choice: Choice | None) -> Iterator[Notice]:
    lowest, highest = sweep.score_range
    if lowest == highest:
        yield Notice("constant_score")
    elif sweep.score_below(highest) == lowest:
        yield Notice("scores_are_labels", {"low": lowest, "high": highest})
    if (auc := sweep.roc_auc.value) is not None and auc < 0.5:
        yield Notice("inverted_scores", {"roc_auc": auc})
    if choice is None or choice.threshold is None:
        return
    if not lowest <= choice.threshold <= highest:
        yield Notice("threshold_out_of_range", {"threshold": choice.threshold, "low": lowest, "high": highest})
    if not choice.met:
        best = choice.counts
        yield Notice("precision_not_met", {"floor": choice.rule.value or 0, "tp": best.tp, "flagged": best.flagged})
