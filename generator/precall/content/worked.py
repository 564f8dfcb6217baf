"""Examples with their results worked out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from precall.content.examples import ExampleFile, ExampleKeys
from precall.documents.schema import Wordings
from precall.errors import PrecallError
from precall.evaluation import BinaryEvaluation, Evaluation, MulticlassEvaluation, evaluate_counts, evaluate_file
from precall.evaluation.classes import Classes
from precall.evaluation.outcomes import Outcome, Scores


@dataclass(frozen=True)
class WorkedExample:
    """An example. It also answers for its results and its file's keys: `.recall`, `.at(0.3)`, `.story`."""

    id: str
    keys: ExampleKeys
    evaluation: Evaluation
    file: Path
    data_file: Path | None = None

    @property
    def page(self) -> str:
        return f"examples/{self.id}"

    @property
    def card(self) -> str:
        return f"cards/{self.id}"

    @cached_property
    def outcome(self) -> Outcome | None:
        """None for many classes, and for scores with no threshold."""
        if isinstance(self.evaluation, BinaryEvaluation) and self.evaluation.counts:
            return Outcome(self.evaluation.counts, self.evaluation.threshold)
        return None

    @cached_property
    def scores(self) -> Scores | None:
        sweep = self.evaluation.sweep if isinstance(self.evaluation, BinaryEvaluation) else None
        return Scores(sweep) if sweep else None

    @property
    def written_threshold(self) -> float | None:
        """The threshold as the decision note gives it."""
        evaluation = self.evaluation
        if isinstance(evaluation, BinaryEvaluation) and evaluation.choice:
            return evaluation.as_written(evaluation.choice)
        return None

    @cached_property
    def classes(self) -> Classes | None:
        return Classes(self.evaluation.matrix) if isinstance(self.evaluation, MulticlassEvaluation) else None

    @property
    def positive(self) -> Wordings | None:
        if not isinstance(self.evaluation, BinaryEvaluation):
            return None
        return self.keys.positive or Wordings({"": self.evaluation.positive})

    @property
    def negative(self) -> Wordings | None:
        labels = self.evaluation.negatives if isinstance(self.evaluation, BinaryEvaluation) else ()
        return self.keys.negative or (Wordings({"": labels[0]}) if len(labels) == 1 else None)

    def evaluation_in(self, language: str) -> Evaluation:
        """With the two classes under the names that the example gives them in this language."""
        if not (isinstance(self.evaluation, BinaryEvaluation) and self.positive):
            return self.evaluation
        negatives = (self.negative.get(language),) if self.negative else self.evaluation.negatives
        return replace(self.evaluation, positive=self.positive.get(language), negatives=negatives)

    def __getattr__(self, name: str) -> Any:
        if name in _TEXT_KEYS:
            return getattr(self.keys, name)
        for part in (self.outcome, self.scores, self.classes):
            if not name.startswith("_") and hasattr(part, name):
                return getattr(part, name)
        raise AttributeError(name)

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *_TEXT_KEYS, *dir(self.outcome), *dir(self.scores), *dir(self.classes)]


_TEXT_KEYS = ExampleKeys.model_fields.keys() - {"counts", "predictions"}


def work_out(example: ExampleFile) -> WorkedExample:
    file = example.document.file
    if example.counts and example.keys.positive:
        evaluation = evaluate_counts(example.counts, example.keys.positive.get())
        return WorkedExample(example.id, example.keys, evaluation, file)
    try:
        request = example.request()
        worked = WorkedExample(example.id, example.keys, evaluate_file(request, example.rule()), file, request.file)
    except PrecallError as error:
        raise PrecallError(*map(example.placed, error.problems)) from None
    if isinstance(worked.evaluation, BinaryEvaluation):
        example.refuse_swapped_names(worked.evaluation.positive, worked.evaluation.negatives)
    return worked
