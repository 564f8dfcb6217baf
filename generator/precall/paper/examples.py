"""The one-page note of each of a team's examples."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from precall.content.load import Content
from precall.content.worked import WorkedExample
from precall.errors import Problems
from precall.figures.decision import Picture
from precall.language import Language
from precall.paper.decision import Preface, decision_page
from precall.paper.parts import wording
from precall.paper.press import Masthead, Press

_MOST_THREADS = 4


def example_pdfs(
    content: Content, language: Language, masthead: Callable[[Language, str], Masthead], problems: Problems
) -> dict[str, bytes]:
    """By their addresses in the language's folder. `masthead` gives one for a page."""
    found = Problems()
    press = Press(content.templates, found)

    def typeset(example: WorkedExample) -> bytes:
        with found.gathered():
            name, result = f"{language.code}/{example.pdf}", example.result_in(language.code)
            preface = _preface(example, content, language)
            job = decision_page(name, result, preface, language, masthead(language, example.page))
            return press.typeset(replace(job, source=example.file))
        return b""

    examples = {example.pdf: example for example in content.examples.values() if example.pdf}
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:  # Typst lets go of the GIL
        pdfs = dict(zip(examples, pool.map(typeset, examples.values()), strict=True))
    problems += sorted(found, key=str)
    return pdfs


def _preface(example: WorkedExample, content: Content, language: Language) -> Preface:
    keys, code, say = example.keys, language.code, language.say
    texts = keys.title, keys.date, keys.story, keys.verdict, keys.source
    title, date, story, verdict, source = (wording(text, language) for text in texts)
    stakes = [f"{say(f'example.{error}')}: {wording(cost, language)}" for error, cost in keys.cost or ()]
    provenance = [f"{say('example.source')}: {source}"] if source else []
    if keys.illustrative:
        provenance.append(f"({say('example.illustrative')})")
    scene = content.scenes.of(example, language)
    picture = Picture(example.id, scene.svg, scene.say("picture"), scene.caption) if scene else None
    return Preface(title, date, story, verdict, stakes, provenance, example.unit_in(code), picture)
