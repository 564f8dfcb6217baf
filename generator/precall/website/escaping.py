"""Keeps a user's text as text."""

import re
from functools import lru_cache

from markupsafe import Markup

_SPECIAL = re.compile(
    r"""
      [\\`*_{}\[\]#|<>&"'~^]    # markup anywhere
    | ^[-+=!:?]                 # markup at the start of a line
    | ^\d(?=\d*\.\s)            # an ordered list
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=4096)  # a site shows the same few words and numbers again and again
def escape(text: str) -> Markup:
    """Character references mean the same in Markdown and in HTML, so one escape serves wherever a value lands."""
    return Markup(_SPECIAL.sub(lambda match: f"&#{ord(match[0])};", re.sub(r"\s*\n\s*", " ", text)))
