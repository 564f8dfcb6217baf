"""Comparing and quoting the names and labels that people type."""

import re
import unicodedata
from collections.abc import Sequence

_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LONGEST_QUOTE = 40


def tidy(text: str) -> str:
    """Composed Hangul, single spaces between words, and nothing that cannot be seen."""
    return " ".join(_CONTROL.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text))).split())


def folded(text: str) -> str:
    """Equal for two spellings that differ only in spaces, letter case or Unicode form."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold()


def quoted(text: str) -> str:
    shown = tidy(text)
    return f"'{shown}'" if len(shown) <= _LONGEST_QUOTE else f"'{shown[:_LONGEST_QUOTE]}…'"


def listed(texts: Sequence[str], most: int = 20) -> str:
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(map(quoted, texts[:most])) + rest
