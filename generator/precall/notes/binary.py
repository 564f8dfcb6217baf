"""The note for one class against the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR

from precall.evaluation import BinaryEvaluation
from precall.metrics import Cell, Counts, Proportion, Ratio, Value, measure
from precall.metrics.thresholds import Choice, positives_to_assure, to_digits
from precall.notes.blocks import Block, Matrix, Paragraph, Table
from precall.notes.words import Words

_TRADED = ("recall", "precision")


@dataclass(frozen=True)
class BinaryNote:
    evaluation: BinaryEvaluation
    words: Words

    def blocks(self) -> Iterator[Block]:
        evaluation, words = self.evaluation, self.words
        yield words.heading("decision" if evaluation.choice else "summary")
        yield from words.warnings(evaluation.notices)
        yield from self._decision()
        if evaluation.counts:
            yield words.heading("matrix")
            yield self._matrix(evaluation.counts)
        yield words.heading("metrics")
        yield from self._metrics()
        yield words.heading("baseline")
        yield from self._baseline()
        if evaluation.candidates:
            yield words.heading("candidates")
            yield from self._candidates()
        yield words.heading("data")
        yield from self._data()

    def _decision(self) -> Iterator[Block]:
        evaluation, say = self.evaluation, self.words.say
        choice = evaluation.choice
        if choice:
            yield Paragraph(self._choice(choice))
        if evaluation.counts:
            yield Paragraph(self._outcome(evaluation.counts))
        elif evaluation.sweep:
            low, high = evaluation.sweep.score_range
            low, high = to_digits(low, 3, ROUND_FLOOR), to_digits(high, 3, ROUND_CEILING)
            yield Paragraph(say("decision.no_threshold", low=low, high=high))
            yield Paragraph(say("decision.ranking", **evaluation.metrics))
        if choice and choice.rule.kind == "min_recall" and choice.met:
            yield Paragraph(self._assurance(choice))

    def _choice(self, choice: Choice) -> str:
        say, rule = self.words.say, choice.rule
        value = self.words.rule_value(rule)
        if choice.threshold is None:
            action = say("decision.flag_nothing", positive=self.evaluation.positive)
            reason = f"why_nothing.{rule.kind if choice.counts.positives else 'no_positives'}"
        else:
            action = say("decision.flag", positive=self.evaluation.positive, threshold=self._threshold(choice))
            reason = f"why.{'default' if self.evaluation.is_default else rule.kind if choice.met else 'nearest'}"
        return f"{action} {say(reason, value=value)}"

    def _outcome(self, counts: Counts) -> str:
        say, positive = self.words.say, self.evaluation.positive
        sentences = []
        if counts.positives:
            found = {"positives": counts.positives, "tp": counts.tp, "fn": counts.fn}
            sentences.append(say("outcome.found", positive=positive, recall=measure("recall", counts), **found))
        if counts.flagged:
            flagged = {"flagged": counts.flagged, "fp": counts.fp, "precision": measure("precision", counts)}
            sentences.append(say("outcome.flagged", positive=positive, **flagged))
        else:
            sentences.append(say("outcome.none_flagged"))
        return " ".join(sentences)

    def _assurance(self, choice: Choice) -> str:
        say, assured = self.words.say, self.evaluation.assured
        floor, positives = self.words.rule_value(choice.rule), choice.counts.positives
        if assured is None:
            needed = positives_to_assure(choice.rule.value or 1)
            return say(
                "assured.too_few" if needed else "assured.never", floor=floor, positives=positives, needed=needed
            )
        interval = Proportion(choice.counts.tp, positives).interval
        if assured.threshold == choice.threshold:
            return say("assured.already", floor=floor, interval=interval)
        errors = {"fn": assured.counts.fn, "fp": assured.counts.fp}
        return say("assured.lower", floor=floor, interval=interval, threshold=self._threshold(assured), **errors)

    def _matrix(self, counts: Counts) -> Matrix:
        words, negatives = self.words, self.evaluation.negatives
        positive = self.evaluation.positive
        negative = negatives[0] if len(negatives) == 1 else words.say("matrix.rest", positive=positive)

        def cell(name: Cell) -> str:
            return f"{name.upper()} {words.cell(counts[name])}"

        return Matrix(
            ("", *(words.say("matrix.predicted", label=label) for label in (positive, negative))),
            (
                (words.say("matrix.actual", label=positive), cell("tp"), cell("fn")),
                (words.say("matrix.actual", label=negative), cell("fp"), cell("tn")),
            ),
            numeric=(1, 2),
        )

    def _metrics(self) -> Iterator[Block]:
        words, metrics = self.words, self.evaluation.metrics
        rows = tuple(
            (words.metric(name), words.cell(value), words.interval(value), self._parts(value))
            for name, value in metrics.items()
        )
        yield Table(words.columns("metric", "value", "interval", "cases"), rows, numeric=(1, 2, 3))
        yield from words.why_undefined(metrics)

    def _parts(self, value: Value) -> str:
        if not isinstance(value, Proportion):
            return ""
        return f"{self.words.cell(value.numerator)}/{self.words.cell(value.denominator)}"

    def _baseline(self) -> Iterator[Block]:
        say, counts, baseline = self.words.say, self.evaluation.counts, self.evaluation.baseline
        text = say("baseline.nothing", accuracy=measure("accuracy", baseline), fn=baseline.fn)
        if counts:
            text += " " + self.words.against_baseline(measure("accuracy", counts), gain=counts.tp - counts.fp)
        yield Paragraph(text)
        if counts and baseline.positives > baseline.negatives:
            yield Paragraph(say("baseline.everything", accuracy=measure("accuracy", counts.flagging_everything())))
        if self.evaluation.sweep and baseline.positives and baseline.negatives:
            yield Paragraph(say("baseline.random", prevalence=Ratio(baseline.positives, baseline.total)))

    def _candidates(self) -> Iterator[Block]:
        evaluation, words = self.evaluation, self.words
        choice, assured = evaluation.choice, evaluation.assured
        named = [(self._rule_name(other), other) for other in evaluation.candidates]
        if assured:
            named.insert(0, (words.say("rule.assured", value=words.rule_value(assured.rule)), assured))
        if choice:
            named.insert(0, (words.say("rule.chosen", rule=self._rule_name(choice)), choice))
        header = (*words.columns("rule", "threshold", "misses", "false_alarms"), *map(words.metric, _TRADED))
        yield Table(header, tuple(self._candidate(*each) for each in named), numeric=(1, 2, 3, 4, 5))
        yield Paragraph(words.say("candidates.caveat"))

    def _candidate(self, name: str, choice: Choice) -> tuple[str, ...]:
        counts = choice.counts
        figures = (counts.fn, counts.fp, *(measure(metric, counts) for metric in _TRADED))
        return (name, self._threshold(choice), *map(self.words.cell, figures))

    def _rule_name(self, choice: Choice) -> str:
        kind = choice.rule.kind if choice.met else "nearest"
        return self.words.say(f"rule.{kind}", value=self.words.rule_value(choice.rule))

    def _threshold(self, choice: Choice) -> str:
        threshold = self.evaluation.as_written(choice)
        return self.words.say("candidates.none") if threshold is None else self.words.language.show(threshold)

    def _data(self) -> Iterator[Block]:
        evaluation, say = self.evaluation, self.words.say
        text = say("data.binary", rows=evaluation.rows, positive=evaluation.positive, positives=evaluation.baseline.fn)
        if len(evaluation.negatives) == 1:
            text += " " + say("data.negative", label=evaluation.negatives[0])
        yield Paragraph(text)
        yield from self.words.remarks(evaluation.notices)
