"""A note as Markdown that GitHub, Notion and most wikis read alike."""

import re
from collections.abc import Iterable

from precall.notes.blocks import Block, Heading, Matrix, Paragraph, Table

# Not every Markdown knows a backslash before these, but all know entities. Braces would start a template's tag.
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "{": "&#123;", "}": "&#125;", "~": "&#126;", "$": "&#36;"}
# A tilde, as in a Korean range, is markup only when another one follows.
_SPECIAL = re.compile(r"[&<>{}$\\`*_\[\]|#]|~(?=.*~)")
_LIST_MARK = re.compile(r"^(\d*)([-+.)])(?= |$|-)")


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text=text, level=level):
            return f"{'#' * level} {_escaped(text)}"
        case Paragraph(text, tone="headline"):
            return f"**{_escaped(text)}**"
        case Paragraph(text, warning):
            return ("> " if warning else "") + _LIST_MARK.sub(r"\1\\\2", _escaped(text))
        case Matrix():
            return _block(block.table)
        case Table(header, rows, numeric):
            rule = ("---:" if column in numeric else "---" for column in range(len(header)))
            lines = (map(_escaped, header), rule, *(map(_escaped, row) for row in rows))
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda match: _ENTITIES.get(match[0], "\\" + match[0]), " ".join(text.splitlines()))
