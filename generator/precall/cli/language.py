"""The type of `--lang`."""

from typing import Any

import click

from precall.errors import PrecallError
from precall.project import STOCK_TEMPLATES


class LanguageChoice(click.Choice[str]):
    """One of precall's own languages, or one that the project in the current folder adds."""

    def __init__(self) -> None:
        super().__init__(sorted({file.parent.name for file in STOCK_TEMPLATES.glob("strings/*/*.yml")}))

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from precall.language import load_language

        if value not in self.choices:
            try:
                load_language(value)
            except PrecallError as error:
                self.fail(str(error), param, ctx)
        return str(value)
