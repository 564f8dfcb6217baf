"""`precall evaluate`."""

import json
import locale
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from precall.cli.language import LanguageChoice
from precall.cli.progress import progress
from precall.predictions import OPTIONS, Request, as_flag
from precall.predictions.options import Takes
from precall.predictions.percent import number_or_percent

if TYPE_CHECKING:
    from precall.evaluation import Result

_WIDEST_REPORT = 100


def _name(argument: str) -> str:
    """Under an ASCII locale, Python hands over the UTF-8 bytes of a Korean name undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _system_language() -> str:
    names = (*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.setlocale(locale.LC_CTYPE))
    return "ko" if next(filter(None, names), "").lower().startswith(("ko_", "ko.", "ko-", "korean")) else "en"


_VALUES: Mapping[Takes, Mapping[str, Any]] = {
    "column": {"type": _name},
    "text": {"type": _name},
    "share": {"type": number_or_percent},
    "number": {"type": float},
    "whole": {"type": int},
    "nothing": {"is_flag": True},
}


def _with_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, option in reversed(list(OPTIONS.items())):  # decorators apply from the bottom up
        settings = {"required": option.required, "metavar": option.placeholder, **_VALUES[option.takes]}
        command = click.option(as_flag(name), help=option.help, **settings)(command)
    return command


@click.command(short_help="Measure a model from a file of its predictions.")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@_with_options
@click.option("--lang", type=LanguageChoice(), default=_system_language, help="[default: the system's]")
@click.option("--format", "form", type=click.Choice(["text", "json", "markdown"]), default="text", show_default=True)
def evaluate(file: Path, lang: str, form: str, **options: Any) -> None:
    """Measure a model from FILE (CSV, TSV, XLSX or Parquet), and explain the result.

    Give --predicted or --score. With scores, at most one of the options from --threshold to --best-f1 sets the
    threshold; with none, it is 0.5 if the scores lie within 0 to 1.

    \b
    precall evaluate line3.csv --actual truth --score p --positive defect --min-recall 0.9
    """
    from precall.evaluation import evaluate_file

    request = Request(file, **options)
    with progress(lang) as on_step:
        result = evaluate_file(request, on_step)
    if form == "json":
        _print_json(result, lang)
    else:
        _print_note(result, request, lang, form)


def _print_json(result: "Result", lang: str) -> None:
    from precall.notes import to_data, warnings_of

    for warning in warnings_of(result, lang):
        click.echo(f"warning: {warning}", err=True)
    click.echo(json.dumps(to_data(result), ensure_ascii=False, allow_nan=False, indent=2))


def _print_note(result: "Result", request: Request, lang: str, form: str) -> None:
    from precall.language import load_language
    from precall.notes import Paragraph, decision_note, to_markdown
    from precall.notes.terminal import to_text

    language = load_language(lang)
    note = decision_note(result, language)
    columns = {"actual": request.actual, "output": request.score or request.predicted}
    note.append(Paragraph(language.say("report.data.source", file=_name(request.file.name), **columns)))
    if form == "markdown":
        click.echo(to_markdown(note), nl=False)
    elif sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, _WIDEST_REPORT)
        click.echo(to_text(note, width=width, colour=not os.environ.get("NO_COLOR")), nl=False)
    else:
        click.echo(to_text(note, width=_WIDEST_REPORT), nl=False)
