"""The style sheets in `theme/styles/`, joined into the one that a page links to."""

from collections.abc import Collection

from precall.content.palette import light_colours
from precall.documents.text_file import read_text
from precall.project import Templates
from precall.website.plain_css import plain_css

STYLESHEET = "precall.css"


def stylesheet(templates: Templates, only: Collection[str] = ()) -> str:
    """A team's rules come after precall's, so they win. One with the name of precall's own adds to it."""
    files = [file for name in templates.glob("theme/styles/*.css") for file in templates.versions(name)]
    chosen = sorted((file for file in files if not only or file.stem in only), key=templates.is_overlay)
    rules = "\n".join(plain_css(read_text(file)) for file in chosen)
    return rules if only and "chart" not in only else _recolouring(light_colours(templates)) + rules


def _recolouring(colours: dict[str, str]) -> str:
    """A figure is written in the light colours, to look right away from the page. On it, they follow the scheme."""
    return "".join(
        f':where([{paint}="{value}"]){{{paint}:var(--{name})}}\n'
        for name, value in reversed(colours.items())  # of two names for one colour, the first wins
        for paint in ("fill", "stroke")
    )
