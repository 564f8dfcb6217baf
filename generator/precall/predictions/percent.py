"""A rule's number as people type it."""

from decimal import Decimal


def number_or_percent(text: str) -> float:
    """`0.95` or `95%`, as in a prediction file."""
    digits = str(text).strip()
    try:
        return float(Decimal(digits.removesuffix("%")) / (100 if digits.endswith("%") else 1))
    except ArithmeticError:
        raise ValueError(f"takes a number such as 0.95 or 95%, not '{text}'.") from None
