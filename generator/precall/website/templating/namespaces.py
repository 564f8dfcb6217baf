"""What stands behind `examples`, `scenes` and `show` in a template."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

import jinja2
from jinja2.runtime import Macro
from markupsafe import Markup

from precall.content.load import Content
from precall.content.scenes import Scene, Scenes
from precall.content.worked import WorkedExample
from precall.errors import AlreadyReportedError, PrecallError, Problem, suggest
from precall.figures.net import Pond
from precall.metrics import Counts
from precall.project import Templates
from precall.website.templating.engine import Engine
from precall.website.templating.loader import STOCK_PREFIX


class Examples(Mapping[str, WorkedExample]):
    """`examples.cancer`. An id with a hyphen is written `examples.white_hair` or `examples["white-hair"]`."""

    def __init__(self, content: Content) -> None:
        self._content = content

    def __getitem__(self, name: str) -> WorkedExample:
        for example_id in (name, name.replace("_", "-")):
            if example_id in self._content.broken_examples:
                raise AlreadyReportedError
            if example_id in self._content.examples:
                return self._content.examples[example_id]
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._content.examples)

    def __len__(self) -> int:
        return len(self._content.examples)

    def __dir__(self) -> list[str]:
        return [name.replace("-", "_") for name in self]


class PageScenes:
    """The scenes, in the language of the page that asks."""

    def __init__(self, scenes: Scenes, engine: Engine) -> None:
        self._scenes, self._engine = scenes, engine

    def of(self, example: WorkedExample) -> Scene | None:
        return self._scenes.of(example, self._engine.current.language)

    def still(self, name: str, counts: Counts | None = None) -> Scene:
        return self._scenes.still(name, self._engine.current.language, counts)

    def net(self) -> Scene:
        return self._scenes.net(self._engine.current.language)

    @property
    def pond(self) -> Pond:
        return self._scenes.pond


class Macros:
    """`show.<macro>`: every macro in `macros/`, with no import. A team's macro replaces the one of its name."""

    def __init__(self, environment: jinja2.Environment, templates: Templates) -> None:
        self._environment = environment
        self._templates = templates

    def __getitem__(self, name: str) -> Callable[..., Markup]:
        if name not in self._by_name:
            raise PrecallError(Problem(f"There is no macro '{name}'.", suggest(name, self._by_name)))
        return partial(_stripped, self._by_name[name])

    @cached_property
    def _by_name(self) -> dict[str, Macro]:
        files = self._templates.glob("macros/*.html")
        stock = [STOCK_PREFIX + name for name in files if self._templates.is_stock(name)]
        overlays = [name for name, file in files.items() if self._templates.is_overlay(file)]
        modules = [self._environment.get_template(name).module for name in stock + overlays]
        return {name: macro for module in modules for name, macro in vars(module).items() if isinstance(macro, Macro)}


def _stripped(macro: Macro, /, *arguments: Any, **keywords: Any) -> Markup:
    """Markdown would read a macro's indentation as a code block."""
    return Markup(macro(*arguments, **keywords)).strip()
