"""Jinja, set up so that a value cannot become markup and a mistake cannot pass in silence."""

from precall.website.templating.engine import Engine, Rendering
from precall.website.templating.vocabulary import make_engine

__all__ = ["Engine", "Rendering", "make_engine"]
