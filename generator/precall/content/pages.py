"""Page templates: `pages/<language>/<name>.md`, with optional front matter."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from precall.documents.schema import NAME, Model, validate
from precall.documents.text_file import read_text
from precall.documents.yaml_file import parse_yaml
from precall.errors import PrecallError, Problem, Problems
from precall.project import Templates

FRONT_MATTER = re.compile(r"\A---\n(.*?\n)??---\n", re.DOTALL)
_RESERVED = re.compile(r"404|(cards|examples|assets)/.*")


class FrontMatter(Model):
    """`title` is the short name for the navigation; without it, the page's heading serves.

    `keywords` are other words by which search finds the page.
    """

    title: str | None = None
    description: str | None = None
    keywords: list[str] = Field(default_factory=list)
    layout: Literal["article", "wide"] = "article"


@dataclass(frozen=True)
class PageSource:
    name: str
    template: str
    file: Path
    front: FrontMatter


def read_pages(templates: Templates, languages: Sequence[str], problems: Problems) -> dict[str, dict[str, PageSource]]:
    """Each page's source in each language. A team's page in one language serves them all; precall's may not."""
    found: dict[str, dict[str, Path]] = {}
    for template, file in templates.glob("pages/*/**/*.md").items():
        _, code, name = template.removesuffix(".md").split("/", 2)
        found.setdefault(name, {})[code] = file
    pages: dict[str, dict[str, PageSource]] = {}
    for name, files in found.items():
        pages[name] = {}
        first = next(code for code in (*languages, *files) if code in files)
        for code in languages:
            with problems.gathered():
                if code not in files and not templates.is_overlay(files[first]) and _is_stock(code, templates):
                    cure = f"Write pages/{code}/{name}.md too."
                    raise PrecallError(Problem(f"This page has no '{code}' version.", cure, files[first], 1))
                pages[name][code] = _source(name, code if code in files else first, templates)
    return pages


def _is_stock(language: str, templates: Templates) -> bool:
    return (templates.layers[0] / "pages" / language).is_dir()


def _source(name: str, language: str, templates: Templates) -> PageSource:
    template = f"pages/{language}/{name}.md"
    files = templates.versions(template)
    if not all(NAME.fullmatch(part) for part in name.split("/")) or _RESERVED.fullmatch(name):
        cause = f"The file's name becomes its address, and '{name}' cannot be one."
        cure = "Use lower-case ASCII letters, digits and hyphens, outside assets/, cards/ and examples/."
        raise PrecallError(Problem(cause, cure, files[-1], 1))
    front = {key: value for file in files for key, value in _front_matter(file).model_dump(exclude_unset=True).items()}
    return PageSource(name, template, files[-1], FrontMatter(**front))


def _front_matter(file: Path) -> FrontMatter:
    match = FRONT_MATTER.match(read_text(file))
    # The leading newline stands for the opening ---, so that line numbers are the file's.
    return validate(FrontMatter, parse_yaml("\n" + ((match and match[1]) or ""), file))
