"""The colours of `theme/styles/colours.css`, so that no figure or PDF has a palette of its own."""

import re

from precall.documents.text_file import read_text
from precall.project import Templates

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_LIGHT = re.compile(r"--([\w-]+)\s*:\s*light-dark\(\s*(#[0-9a-fA-F]{3,8})")


def light_colours(templates: Templates) -> dict[str, str]:
    """The light scheme's, by name. A team's replace precall's."""
    sheets = map(read_text, templates.versions("theme/styles/colours.css"))
    return {name: colour for sheet in sheets for name, colour in _LIGHT.findall(_COMMENT.sub("", sheet))}
