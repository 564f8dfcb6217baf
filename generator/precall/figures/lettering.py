"""An SVG does not wrap or fit its own words, so their width is estimated."""

import unicodedata


def ems(words: str) -> float:
    """The width in bold, as a multiple of the font's size."""
    return sum(
        0.9 if unicodedata.east_asian_width(letter) == "W" else 0.3 if letter in " .,:!" else 0.57 for letter in words
    )
