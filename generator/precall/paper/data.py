"""The sheet as the JSON that Typst reads. Text reaches Typst only as data, so it can never be taken for markup."""

from dataclasses import asdict

from precall import figures
from precall.content.worked import WorkedExample
from precall.documents.schema import Wordings
from precall.figures.formulas import formula, lit_cells
from precall.language import Language
from precall.metrics import CELLS
from precall.paper.choice import Sheet, outcome_of

_TOPICS = ("metrics", "lesson", "figures", "example", "sheet")


def sheet_data(sheet: Sheet, language: Language, colours: dict[str, str]) -> dict[str, object]:
    assert sheet.scored.scores
    chart = figures.threshold_chart(sheet.scored.scores)
    return {
        "language": language.code.partition("-")[0],
        "colours": colours,
        "strings": {key: entry.text for key, entry in language.entries.items() if key.partition(".")[0] in _TOPICS},
        "metrics": {
            metric: {"formula": asdict(formula(metric)), "lit": lit_cells(metric)}
            for metric in (*sheet.example_metrics, *sheet.other_metrics)
        },
        "overview": _workings(sheet.overview, sheet, language),
        "example": _words(sheet.example, language) | _workings(sheet.example, sheet, language),
        "example_metrics": sheet.example_metrics,
        "other_metrics": sheet.other_metrics,
        "baseline": sheet.baseline,
        "table": [_words(example, language) for example in sheet.table],
        "trade_off": sheet.trade_off,
        "chart": {"x": chart.x_axis.ticks, "y": chart.y_axis.ticks, "lines": chart.lines},
    }


def _words(example: WorkedExample, language: Language) -> dict[str, object]:
    def word(text: Wordings | None, otherwise: str = "") -> str:
        return " ".join(text.get(language.code).split()) if text else otherwise

    keys, outcome = example.keys, outcome_of(example)
    counts = {name: getattr(outcome.counts, name) for name in ("flagged", "tp", "positives", "fn")}
    threshold = example.written_threshold
    return {
        "title": word(keys.title),
        "threshold": "" if threshold is None else f"({language.say('figures.threshold')} {language.show(threshold)})",
        "positive": word(example.positive),
        "negative": word(example.negative, language.say("example.not_positive")),
        "false_alarm": word(keys.cost.false_alarm if keys.cost else None),
        "miss": word(keys.cost.miss if keys.cost else None),
        "verdict": word(keys.verdict),
        "focus": keys.focus,
        "value": language.show(outcome.metric(keys.focus)) if keys.focus else "",
        "summary": language.say("example.summary", unit=word(keys.unit, language.say("example.unit")), **counts),
    }


def _workings(example: WorkedExample, sheet: Sheet, language: Language) -> dict[str, object]:
    outcome = outcome_of(example)
    grid = figures.mark_grid(outcome.counts)
    remarks = {"figures.scaled_marks": grid.cases_per_mark > 1, "figures.some_marks": not grid.is_whole}
    return {
        "counts": {cell: language.show(outcome.counts[cell]) for cell in CELLS},
        "marks": grid.marks,
        "columns": grid.columns,
        "marks_label": language.say("figures.marks", total=outcome.counts.total, **asdict(outcome.counts)),
        "marks_scale": " ".join(
            language.say(key, cases=grid.cases_per_mark) for key, holds in remarks.items() if holds
        ),
        "metrics": {
            metric: {"formula": asdict(formula(metric, outcome.counts)), "value": language.show(outcome.metric(metric))}
            for metric in sheet.example_metrics
        },
    }
