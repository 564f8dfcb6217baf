"""Reads the skeleton of generated Markdown: its headings, anchors, links and prose."""

import html
import re
from dataclasses import dataclass

_NOT_PROSE = re.compile(r"^(```+|~~~+).*?^\1|<(script|style|pre)\b.*?</\2>|<!--.*?-->", re.DOTALL | re.MULTILINE)
_FENCED = re.compile(r"^(```+|~~~+)[^\n]*(.*?)^\1", re.DOTALL | re.MULTILINE)
_DRAWING = re.compile(r"<svg\b.*?</svg>", re.DOTALL)  # its ids and references are its own
_INLINE_CODE = re.compile(r"(``*).+?\1")  # `re` skips ahead to a first character that is fixed
_HEADING = re.compile(r"^(#{1,6}) +(.+?)(?: +\{:? *#([^ }]+)[^}]*\})? *$", re.MULTILINE)
_ANCHOR = re.compile(r'\{:? *#([^ }]+)[^}]*\}|<\w[^<>]*? id="([^"]+)"')
_LINK = re.compile(
    r'\]\(<?([^)\s>]+)[^)]*\)|<\w[^<>]*? (?:href|src|action)="([^"]+)"|^\[[^]^]+\]: +(\S+)', re.MULTILINE
)
_NOT_TEXT = re.compile(r'<(svg|button|select|template)\b.*?</\1>|<div class="actions">.*?</div>', re.DOTALL)
_MARKUP = re.compile(
    r"</?(?:a|b|span|strong|em)\b[^>]*>|\]\([^)]*\)|\{[:#.][^}]*\}|[*`\[]|^!!! \w+|^[-|: ]+$|^ *[->] ", re.MULTILINE
)
_BREAK = re.compile(r"</?\w[^>]*>|\|")


@dataclass(frozen=True)
class Section:
    level: int
    heading: str
    id: str | None
    body: str
    code: str


@dataclass(frozen=True)
class Skeleton:
    sections: list[Section]
    anchors: list[str]
    links: list[str]


def scan(markdown: str) -> Skeleton:
    prose = _NOT_PROSE.sub(lambda found: " " * len(found[0]), markdown)  # blanked, so that positions hold
    headings = list(_HEADING.finditer(prose))
    ends = [heading.start() for heading in headings[1:]] + [len(prose)]
    sections = [_section(heading, markdown[heading.end() : end]) for heading, end in zip(headings, ends, strict=False)]
    markup = _INLINE_CODE.sub("", _DRAWING.sub("", prose))
    anchors = ["".join(groups) for groups in _ANCHOR.findall(markup)]
    return Skeleton(sections, anchors, [html.unescape("".join(groups)) for groups in _LINK.findall(markup)])


def _section(heading: re.Match[str], text: str) -> Section:
    code = " ".join(word for _, block in _FENCED.findall(text) for word in block.split())
    return Section(len(heading[1]), heading[2], heading[3], _DRAWING.sub("", _NOT_PROSE.sub("", text)), code)


def plain_text(markdown: str) -> str:
    return " ".join(html.unescape(_BREAK.sub(" ", _MARKUP.sub("", _NOT_TEXT.sub("", markdown)))).split())
