"""The style sheets in `theme/styles/`, joined into the one that a page links to."""

import re
from collections.abc import Collection

from precall.documents.text_file import read_text
from precall.project import Templates

STYLESHEET = "precall.css"


def stylesheet(templates: Templates, only: Collection[str] = ()) -> str:
    """A team's rules come after precall's, so they win. One with the name of precall's own adds to it."""
    files = [file for name in templates.glob("theme/styles/*.css") for file in templates.versions(name)]
    chosen = sorted((file for file in files if not only or file.stem in only), key=templates.is_overlay)
    return re.sub(r"/\*.*?\*/|^\s+", "", "\n".join(map(read_text, chosen)), flags=re.DOTALL | re.MULTILINE)


def light_colours(templates: Templates) -> dict[str, str]:
    """The light scheme's colours by name, so that the PDF has no palette of its own."""
    return dict(re.findall(r"--([\w-]+): *light-dark\((#[0-9a-fA-F]{3,8})", stylesheet(templates, only=["colours"])))
