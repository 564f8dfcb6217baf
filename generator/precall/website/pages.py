"""Fills the page templates, and gives each example a page of its own."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten

from precall.content.load import Content
from precall.content.pages import FrontMatter
from precall.documents.text_file import line_of
from precall.errors import Problem, Problems
from precall.website.markdown_scan import Skeleton, plain_text, scan
from precall.website.templating import Engine, Rendering

TOP = "top"
EXAMPLE_TEMPLATE = "pages/example.md"


@dataclass(frozen=True)
class Page:
    name: str
    language: str
    title: str
    description: str
    front: FrontMatter
    body: str
    skeleton: Skeleton
    rendering: Rendering
    file: Path

    @property
    def path(self) -> str:
        return f"{self.language}/{self.name}"

    @property
    def markdown(self) -> str:
        """With front matter that any engine can read. JSON strings are YAML strings."""
        title, description = (json.dumps(text, ensure_ascii=False) for text in (self.title, self.description))
        return f"---\ntitle: {title}\ndescription: {description}\n---\n\n{self.body}"

    def problem(self, near: str, cause: str, cure: str) -> Problem:
        """A problem at the first line of the template that holds this text."""
        return Problem(cause, cure, self.file, line_of(near, self.file) or 1)


def render_pages(content: Content, engine: Engine, problems: Problems, **variables: object) -> list[Page]:
    """Every page that renders, in every language."""
    pages = []
    for language in content.languages:
        for name, sources in content.pages.items():
            if source := sources.get(language.code):
                rendering = engine.render(source.template, language, name, **variables)
                pages.append(_page(rendering, source.front, source.file, problems))
        for example in content.examples.values():
            rendering = engine.render(EXAMPLE_TEMPLATE, language, example.page, example=example, **variables)
            pages.append(_page(rendering, FrontMatter(), content.templates.file(EXAMPLE_TEMPLATE), problems))
    return [page for page in pages if page]


def _page(rendering: Rendering, front: FrontMatter, file: Path, problems: Problems) -> Page | None:
    problems += rendering.problems
    if rendering.text is None:
        return None
    body = re.sub(r"\A(# .*?)(?<!\}) *$", rf"\1 {{#{TOP}}}", rendering.text.strip() + "\n", flags=re.MULTILINE)
    skeleton = scan(body)
    if not body.startswith("# ") or not skeleton.sections:
        problems.append(Problem("The page does not start with a heading.", "Begin it with `# Its title`.", file, 1))
        return None
    title = front.title or plain_text(skeleton.sections[0].heading)
    description = front.description or _first_paragraph(skeleton) or title
    language = rendering.language.code
    return Page(rendering.address, language, title, description, front, body, skeleton, rendering, file)


def _first_paragraph(skeleton: Skeleton) -> str:
    paragraphs = (plain_text(paragraph) for section in skeleton.sections for paragraph in section.body.split("\n\n"))
    return shorten(next(filter(None, paragraphs), ""), 160, placeholder="…")
