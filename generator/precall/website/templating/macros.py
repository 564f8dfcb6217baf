"""What stands behind `show` in a template."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import jinja2
from jinja2.runtime import Macro
from markupsafe import Markup

from precall.errors import PrecallError, Problem, suggest
from precall.project import Templates
from precall.website.templating.loader import STOCK_PREFIX, asking_file

# The macros of the first release. A team's macro with any other name may be older than precall's, so never add one.
_FIRST_MACROS = {
    *("area_metrics", "arithmetic_questions", "averages", "calculator", "calculator_baseline", "calculator_others"),
    *("card_frame", "cell", "chart", "choice_name", "class_matrix", "code", "comparison", "copy_buttons", "equation"),
    *("every_metric", "example", "example_actions", "example_table", "explorer", "formula", "formula_steps"),
    *("fraction", "glossary_table", "layout", "lesson", "lit_matrix", "live_formula", "live_value", "mark_grid"),
    *("marks", "matrix", "metric", "mnemonic", "models_chart", "names", "note", "note_block", "pdf_link"),
    *("prevalence_slider", "provenance", "quiz", "result", "results", "sample_sizes", "scenario_questions", "sheet"),
    *("stakes", "start_links", "state_link", "summary", "table", "threshold_chart", "threshold_table"),
    *("widget_scripts", "working", "workings"),
}


class Macros:
    """`show.<macro>`: every macro in `macros/`, with no import. A team's macro replaces the one of its name."""

    def __init__(self, environment: jinja2.Environment, templates: Templates) -> None:
        self._environment = environment
        self._templates = templates

    def __getitem__(self, name: str) -> Callable[..., Markup]:
        if name not in self._by_name:
            raise PrecallError(Problem(f"There is no macro '{name}'.", suggest(name, self._by_name)))
        versions = self._by_name[name]
        if name not in _FIRST_MACROS and versions[0].arguments != versions[-1].arguments:
            # They only share a name, so precall's templates and the team's each get their own.
            asker = asking_file()
            versions = versions[-1:] if asker and self._templates.is_overlay(asker) else versions[:1]
        return partial(_call, versions)

    @cached_property
    def _by_name(self) -> dict[str, list[Macro]]:
        """Every macro of each name, lowest first."""
        files = self._templates.glob("macros/*.html")
        stock = [STOCK_PREFIX + name for name in files if self._templates.is_stock(name)]
        overlays = [name for name, file in files.items() if self._templates.is_overlay(file)]
        found: dict[str, list[Macro]] = {}
        for file in stock + overlays:
            for name, macro in vars(self._environment.get_template(file).module).items():
                if isinstance(macro, Macro):
                    found.setdefault(name, []).append(macro)
        return found


def _call(versions: list[Macro], /, *arguments: Any, **keywords: Any) -> Markup:
    """A team's macro is spared the keywords that only precall's takes, which a later release may have added."""
    lowest, macro = versions[0], versions[-1]
    spared = () if macro.catch_kwargs else {*lowest.arguments} - {*macro.arguments}
    shown = macro(*arguments, **{name: value for name, value in keywords.items() if name not in spared})
    return Markup(shown).strip()  # Markdown would read its indentation as a code block
