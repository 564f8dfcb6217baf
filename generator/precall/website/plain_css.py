"""Rewrites a style sheet for the old browsers that closed networks keep. To a new browser it means the same."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import tinycss2
from tinycss2.ast import Declaration, Node

_PREFIXED = ("mask", "print-color-adjust", "user-select")
_LIGHT_DARK = re.compile(r"light-dark\(\s*((?:[^(),]|\([^()]*\))+),(?:[^()]|\([^()]*\))+\)")
_WITHOUT_LIGHT_DARK = "@supports not (color: light-dark(red, red))"
_GROUPS = ("media", "supports", "container", "layer", "starting-style")


@lru_cache(maxsize=256)
def plain_css(css: str) -> str:
    """Nesting is flattened, prefixes are added, and `light-dark()` falls back to its light colour."""
    return "\n".join(_rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True), parents=()))


def _rules(nodes: Sequence[Node], parents: Sequence[str]) -> Iterator[str]:
    """What cannot be parsed is left out, as a browser leaves it out."""
    if declarations := [node for node in nodes if node.type == "declaration"]:
        yield from _rule(", ".join(parents), declarations)
    for node in nodes:
        if node.type == "qualified-rule":
            yield from _rules(_inside(node), [_within(parents, each) for each in _selectors(node.prelude)])
        elif node.type == "at-rule" and node.lower_at_keyword in _GROUPS and node.content:
            inside = "\n".join(_rules(_inside(node), parents))
            yield f"@{node.at_keyword}{tinycss2.serialize(node.prelude)}{{\n{inside}\n}}"
        elif node.type == "at-rule":
            yield node.serialize()


def _inside(rule: Node) -> Sequence[Node]:
    nodes: Sequence[Node] = tinycss2.parse_blocks_contents(rule.content, skip_comments=True, skip_whitespace=True)
    return nodes


def _selectors(tokens: Sequence[Node]) -> list[str]:
    """A comma in brackets or quotes is part of a larger token, so it divides nothing."""
    return [each.strip() for each in "".join("\0" if t == "," else t.serialize() for t in tokens).split("\0")]


def _within(parents: Sequence[str], selector: str) -> str:
    if not parents:
        return selector
    nested = selector if "&" in selector else f"& {selector}"
    if len(parents) == 1 and nested.rfind("&") == 0:
        return parents[0] + nested[1:]
    return nested.replace("&", f":is({', '.join(parents)})")


def _rule(selector: str, declarations: Sequence[Declaration]) -> Iterator[str]:
    lines = [line for declaration in declarations for line in _spellings(declaration)]
    yield f"{selector} {{ {' '.join(lines)} }}"
    if light := [_LIGHT_DARK.sub(r"\1", line) for line in lines if "light-dark(" in line]:
        yield f"{_WITHOUT_LIGHT_DARK} {{ {selector} {{ {' '.join(light)} }} }}"


def _spellings(declaration: Declaration) -> Iterator[str]:
    """The oldest first, since a browser keeps the last that it knows."""
    name, value = declaration.name, declaration.value
    end = " !important;" if declaration.important else ";"
    if name in _PREFIXED:
        yield f"-webkit-{name}: {tinycss2.serialize(value).strip()}{end}"
    if name == "content" and "/" in value:
        yield f"{name}: {tinycss2.serialize(value[: value.index('/')]).strip()}{end}"
    yield f"{name}: {tinycss2.serialize(value).strip()}{end}"
