"""`precall evaluate`."""

import json
import locale
import os
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from precall.cli.progress import progress
from precall.predictions.percent import number_or_percent

if TYPE_CHECKING:
    from precall.evaluation import Evaluation
    from precall.predictions import Request

_WIDEST_REPORT = 100


def _name(argument: str) -> str:
    """Under an ASCII locale, Python hands over the UTF-8 bytes of a Korean name undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _system_language() -> str:
    names = (*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.setlocale(locale.LC_CTYPE))
    return "ko" if next(filter(None, names), "").lower().startswith(("ko_", "ko.", "ko-", "korean")) else "en"


@click.command(short_help="Measure a model from a file of its predictions.")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--actual", required=True, type=_name, metavar="COL", help="The column of true labels.")
@click.option("--predicted", type=_name, metavar="COL", help="The column of predicted labels.")
@click.option("--score", type=_name, metavar="COL", help="The column of scores; higher means positive.")
@click.option(
    "--positive", type=_name, metavar="LABEL", help="The label you look for. Not needed for 0/1, -1/1 or true/false."
)
@click.option(
    "--count", type=_name, metavar="COL", help="For grouped rows, the column that says how many cases each is."
)
@click.option("--sheet", type=_name, metavar="NAME", help="The sheet of a workbook, if several have the columns.")
@click.option("--skip-incomplete", is_flag=True, help="Drop rows with a missing or non-numeric value.")
@click.option("--threshold", type=number_or_percent, metavar="T", help="Flag scores of T or more.")
@click.option("--min-recall", type=number_or_percent, metavar="R", help="Keep recall at R (0.9 or 90%) or more.")
@click.option("--min-precision", type=number_or_percent, metavar="P", help="Keep precision at P (0.9 or 90%) or more.")
@click.option("--miss-cost", type=float, metavar="C", help="Cost the least, one miss being C false alarms.")
@click.option("--max-flagged", type=int, metavar="N", help="Flag at most N of the file's cases.")
@click.option("--best-f1", is_flag=True, help="Take the threshold with the highest F1.")
@click.option("--lang", type=click.Choice(["ko", "en"]), default=_system_language, help="[default: the system's]")
@click.option("--format", "form", type=click.Choice(["text", "json", "markdown"]), default="text", show_default=True)
def evaluate(
    file: Path,
    actual: str,
    predicted: str | None,
    score: str | None,
    positive: str | None,
    count: str | None,
    sheet: str | None,
    skip_incomplete: bool,
    lang: str,
    form: str,
    **rules: float | None,
) -> None:
    """Measure a model from FILE (CSV, TSV, XLSX or Parquet), and explain the result.

    Give --predicted or --score. With scores, at most one of the options from --threshold to --best-f1 sets the
    threshold; with none, it is 0.5 if the scores lie within 0 to 1.

    \b
    precall evaluate line3.csv --actual truth --score p --positive defect --min-recall 0.9
    """
    from precall.evaluation import evaluate_file
    from precall.predictions import Request, as_flag
    from precall.predictions.rules import rule_from

    request = Request(file, actual, predicted, score, positive, count, sheet, skip_incomplete)
    rule = rule_from(rules, as_flag)
    with progress(lang) as on_step:
        evaluation = evaluate_file(request, rule, on_step)
    if form == "json":
        _print_json(evaluation, lang)
    else:
        _print_note(evaluation, request, lang, form)


def _print_json(evaluation: "Evaluation", lang: str) -> None:
    from precall.notes import to_data, warnings_of

    for warning in warnings_of(evaluation, lang):
        click.echo(f"warning: {warning}", err=True)
    click.echo(json.dumps(to_data(evaluation), ensure_ascii=False, allow_nan=False, indent=2))


def _print_note(evaluation: "Evaluation", request: "Request", lang: str, form: str) -> None:
    from precall.language import load_language
    from precall.notes import Paragraph, decision_note, to_markdown
    from precall.notes.terminal import to_text

    language = load_language(lang)
    note = decision_note(evaluation, language)
    columns = {"actual": request.actual, "output": request.score or request.predicted}
    note.append(Paragraph(language.say("report.data.source", file=_name(request.file.name), **columns)))
    if form == "markdown":
        click.echo(to_markdown(note), nl=False)
    elif sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, _WIDEST_REPORT)
        click.echo(to_text(note, width=width, colour=not os.environ.get("NO_COLOR")), nl=False)
    else:
        click.echo(to_text(note, width=_WIDEST_REPORT), nl=False)
