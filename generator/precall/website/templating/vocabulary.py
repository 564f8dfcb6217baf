"""All that a template can use. docs/manual/writing-pages.md says which of these names are promised."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

import jinja2
from jinja2.runtime import Macro
from markupsafe import Markup

from precall import figures
from precall.content import tasks, what_if
from precall.content.load import Content
from precall.content.scenes import Scene, Scenes
from precall.content.worked import WorkedExample
from precall.documents.text_file import read_text
from precall.errors import AlreadyReportedError, PrecallError, Problem, suggest
from precall.evaluation.outcomes import Outcome
from precall.figures import formulas
from precall.figures.charts import Chart
from precall.figures.net import Pond
from precall.figures.plotting import draw_chart
from precall.language import numbers
from precall.language.particles import particle
from precall.metrics import CELLS, METRICS, Counts
from precall.notes import Matrix
from precall.project import Templates
from precall.website import widgets
from precall.website.clippings import Clippings
from precall.website.gallery import Figure, Gallery
from precall.website.templating.engine import Engine
from precall.website.templating.loader import STOCK_PREFIX


def make_engine(content: Content, gallery: Gallery, cache: jinja2.BytecodeCache | None) -> Engine:
    engine = Engine(content.templates, cache)

    def say(key: str, /, **values: object) -> str:
        return engine.current.language.say(key, **{name: engine.current.display(v) for name, v in values.items()})

    def claim(holds: object, sentence: str) -> str:
        if not holds:
            cure = "Change the example back, or rewrite the passage in every language."
            engine.current.report(f"The page claims what is no longer true: {sentence}.", cure)
        return ""

    def url(target: str) -> Markup:
        return Markup(relative_url(target, engine.current.address))

    def verbatim(name: str) -> Markup:
        """A file below templates/, unescaped and not read as Jinja, for a fenced code block."""
        if not content.templates.versions(name):
            raise jinja2.TemplateNotFound(name)
        return Markup(read_text(content.templates.file(name)).rstrip())

    def plot(chart: Chart, label: str, x_title: str, y_title: str, legend: Mapping[str, str], more: str) -> str:
        def words(value: object) -> str:
            return value.unescape() if isinstance(value, Markup) else engine.current.display(value)

        names = {key: words(name) for key, name in legend.items()}
        titles = words(label), words(x_title), words(y_title)
        return draw_chart(chart, engine.current.language, *titles, names, str(more))

    def hang(svg: str, name: str, caption: str) -> Figure:
        return gallery.hang(str(svg), engine.current.language.code, engine.current.address, name, caption)

    def styled(style: Callable[..., str]) -> Callable[..., str]:
        @jinja2.pass_context
        def apply(_context: object, value: object, *options: object) -> str:
            return engine.current.display(value, lambda number: style(number, *options))

        return apply

    def with_particle(value: object, wanted: str) -> str:
        return (shown := engine.current.display(value)) + particle(shown, wanted)

    engine.environment.globals.update(
        t=say,
        strings=lambda prefix: engine.current.language.under(prefix),
        claim=claim,
        url=url,
        anchor=lambda name: Markup("{{#{}}}").format(name),
        examples=_Examples(content),
        glossary=content.glossary,
        scenarios=content.scenarios,
        scenes=_Scenes(content.scenes, engine),
        clippings=Clippings(lambda: engine.current.language),
        outcome=lambda **cells: Outcome(Counts(**cells)),
        matrix_of=lambda classes, positive: Matrix.of_classes(classes.matrix, positive),
        what_if=what_if,
        tasks=tasks,
        verbatim=verbatim,
        show=_Macros(engine.environment, content.templates),
        draw=figures,
        plot=plot,
        hang=hang,
        formulas=formulas,
        widgets=widgets,
        metrics=METRICS,
        cells=CELLS,
    )
    engine.environment.filters.update(
        percent=styled(numbers.percent),
        decimal=styled(numbers.decimal),
        points=styled(numbers.points),
        text=styled(lambda value: engine.current.language.show(value)),
        particle=with_particle,
    )
    engine.environment.tests["block"] = lambda block, kind: type(block).__name__ == kind
    return engine


def relative_url(target: str, address: str) -> str:
    """The way from one address to `name#anchor` or `name?query`. Both are given from the language's folder."""
    end = min((target.index(mark) for mark in "?#" if mark in target), default=len(target))
    path = target[:end] if posixpath.splitext(target[:end])[1] else f"{target[:end]}.html"
    return "../" * address.count("/") + path + target[end:]


class _Examples(Mapping[str, WorkedExample]):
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


class _Scenes:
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


class _Macros:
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
