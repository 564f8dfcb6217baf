"""Words and numbers as a reader of one language sees them."""

from precall.language.catalogue import Language
from precall.language.loading import language_codes, load_language, load_languages

__all__ = ["Language", "language_codes", "load_language", "load_languages"]
