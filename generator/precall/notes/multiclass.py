"""The note for three classes or more."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass

from precall.evaluation import MulticlassEvaluation
from precall.language import numbers
from precall.metrics import Undefined, Value, measure
from precall.metrics.multiclass import AVERAGED_METRICS, AVERAGES
from precall.notes.blocks import Block, Matrix, Paragraph, Table
from precall.notes.words import Words

_MOST_MISTAKES = 10
_MOST_CLASSES_IN_MATRIX = 12  # what fits on a terminal or a wiki page
_MOST_CLASSES_AT_A_GLANCE = 5


@dataclass(frozen=True)
class MulticlassNote:
    evaluation: MulticlassEvaluation
    words: Words

    def blocks(self) -> Iterator[Block]:
        evaluation, words = self.evaluation, self.words
        yield words.heading("summary")
        yield from words.warnings(evaluation.notices)
        yield Paragraph(self._summary())
        if len(evaluation.matrix.labels) <= _MOST_CLASSES_IN_MATRIX:
            yield words.heading("matrix")
            yield self._matrix()
        if len(evaluation.matrix.labels) > _MOST_CLASSES_AT_A_GLANCE and evaluation.matrix.correct < evaluation.rows:
            yield words.heading("mistakes")
            yield self._mistakes()
        yield words.heading("classes")
        yield self._classes()
        yield words.heading("metrics")
        yield from self._metrics()
        yield words.heading("baseline")
        yield Paragraph(self._baseline())
        yield words.heading("data")
        yield Paragraph(words.say("data.multiclass", rows=evaluation.rows, classes=len(evaluation.matrix.labels)))
        yield from words.remarks(evaluation.notices)

    def _summary(self) -> str:
        matrix, say = self.evaluation.matrix, self.words.say
        text = say("multiclass.correct", rows=matrix.total, correct=matrix.correct, accuracy=matrix.metrics["accuracy"])
        if (label := matrix.weakest) is None:
            return text
        counts = matrix.classes[label]
        found = {"tp": counts.tp, "positives": counts.positives, "recall": measure("recall", counts)}
        return f"{text} {say('multiclass.weakest', label=label, **found)}"

    def _matrix(self) -> Matrix:
        matrix, words = self.evaluation.matrix, self.words
        rows = zip(matrix.labels, matrix.rows, strict=True)
        return Matrix(
            (words.say("matrix.axes"), *matrix.labels),
            tuple((label, *map(words.cell, row)) for label, row in rows),
            numeric=tuple(range(1, len(matrix.labels) + 1)),
        )

    def _mistakes(self) -> Table:
        matrix = self.evaluation.matrix
        mistakes = (
            (actual, predicted, count)
            for actual, row in zip(matrix.labels, matrix.rows, strict=True)
            for predicted, count in zip(matrix.labels, row, strict=True)
            if count and actual != predicted
        )
        commonest = heapq.nlargest(_MOST_MISTAKES, mistakes, key=lambda mistake: mistake[2])
        rows = tuple((actual, predicted, self.words.cell(count)) for actual, predicted, count in commonest)
        return Table(self.words.columns("actual", "predicted", "cases"), rows, numeric=(2,))

    def _classes(self) -> Table:
        words = self.words
        rows = tuple(
            (label, words.cell(counts.positives), *(self._with_interval(measure(m, counts)) for m in AVERAGED_METRICS))
            for label, counts in self.evaluation.matrix.classes.items()
        )
        header = words.columns("class", "cases", "precision_and_interval", "recall_and_interval")
        return Table((*header, words.metric("f1")), rows, numeric=(1, 2, 3, 4))

    def _with_interval(self, value: Value) -> str:
        interval = self.words.interval(value)
        return f"{self.words.cell(value)} ({interval})" if interval else self.words.cell(value)

    def _metrics(self) -> Iterator[Block]:
        matrix, words = self.evaluation.matrix, self.words
        rows = tuple(
            (words.say(f"average.{kind}"), *(self._average(kind, metric) for metric in AVERAGED_METRICS))
            for kind in AVERAGES
        )
        yield Table((*words.columns("average"), *map(words.metric, AVERAGED_METRICS)), rows, numeric=(1, 2, 3))
        for metric in ("precision", "recall"):
            if left_out := matrix.left_out(metric):
                yield Paragraph(words.say(f"multiclass.left_out.{metric}", labels=words.labels(left_out)))
        accuracy, mcc = matrix.metrics["accuracy"], matrix.metrics["mcc"]
        text = words.say("multiclass.accuracy", accuracy=accuracy, interval=words.interval(accuracy))
        mcc_key = f"multiclass.no_mcc.{mcc.reason}" if isinstance(mcc, Undefined) else "multiclass.mcc"
        yield Paragraph(f"{text} {words.say(mcc_key, mcc=mcc)}")

    def _average(self, kind: str, metric: str) -> str:
        """A mean of percentages is shown as one too."""
        value = self.evaluation.metrics[f"{kind}_{metric}"]
        return self.words.cell(value) if isinstance(value, Undefined) or metric == "f1" else numbers.percent(value)

    def _baseline(self) -> str:
        evaluation, baseline = self.evaluation, self.evaluation.baseline_accuracy
        text = self.words.say("baseline.commonest", label=evaluation.commonest, accuracy=baseline)
        gain = evaluation.matrix.correct - baseline.numerator
        return f"{text} {self.words.against_baseline(evaluation.metrics['accuracy'], gain)}"
