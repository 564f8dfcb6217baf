"""The `precall` command. Each subcommand imports its libraries when it runs, so that `--help` is instant."""

import io
import os
import sys
from typing import Any

import click

from precall.cli.evaluate import evaluate
from precall.cli.site import build, generate, init, serve
from precall.errors import PrecallError, reporting_os_errors


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A pipe or file gets UTF-8 whatever the locale; a terminal keeps its own encoding.
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
        try:
            with reporting_os_errors():
                return super().main(*arguments, **options)
        except PrecallError as error:
            for problem in error.problems:
                click.echo(f"error: {problem}", err=True)
            _drop_unwritable_output()
            sys.exit(1)


def _drop_unwritable_output() -> None:
    """Python would try it again on the way out, print that failure too, and exit with 120."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="precall")
def main() -> None:
    """Precision and recall: build the reference site, or evaluate your own model."""


for command in (build, generate, serve, init, evaluate):
    main.add_command(command)
