"""One language's search index. It is a script, not JSON, because a page opened from file:// cannot fetch."""

import json
from collections.abc import Sequence

from precall.content.load import Content
from precall.website.markdown_scan import plain_text
from precall.website.pages import TOP, Page

SEARCH_INDEX = "search-index.js"


def search_index(content: Content, pages: Sequence[Page], language: str) -> str:
    index = {
        "pages": [_page(page) for page in pages if page.language == language],
        "terms": [
            {
                "page": term.page.partition("#")[0],
                "anchor": term.page.partition("#")[2],
                "name": term.name.get(language),
                "aliases": [*term.name.by_language.values(), *term.aliases, *term.search_only],
            }
            for term in content.glossary.values()
        ],
    }
    return f"precall.searchIndex = {json.dumps(index, ensure_ascii=False, separators=(',', ':'))};\n"


def _page(page: Page) -> dict[str, object]:
    sections = [
        {
            "anchor": "" if each.id == TOP else each.id,
            "heading": plain_text(each.heading),
            "text": plain_text(each.body),
        }
        for each in page.skeleton.sections
    ]
    # The address is among the keywords, so that a Korean page is found by its English name.
    keywords = " ".join((*page.front.keywords, page.name.removeprefix("examples/")))
    return {
        "name": page.name,
        "title": page.title,
        "description": page.description,
        "keywords": keywords,
        "sections": sections,
    }
