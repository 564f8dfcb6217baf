"""A stage that a macro has written, for a picture that four counts cannot describe."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, fromstring

from precall.figures.scenes import Stage, draw_scene


def staged(markup: str, props: Mapping[str, Element]) -> str:
    """Drawn as a scene is, but `data-say` holds the words themselves, and `aria-label` the text alternative."""
    drawing = fromstring(markup)
    label = drawing.attrib["aria-label"]
    return draw_scene(Stage("", drawing, props), {}, lambda words: label if words == "picture" else words)
