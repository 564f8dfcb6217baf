"""Number display. Ratios round half up in integers, so that Python and JavaScript agree on every digit."""

from decimal import Decimal
from math import floor

from precall.metrics import Ratio, Real

Number = Ratio | Real | float


def percent(number: Number, places: int = 1, *, trim: bool = False) -> str:
    """5.9%. With `trim`, a value that is exactly a whole percentage drops its decimals: 83%, but 83.0%."""
    numerator, denominator = _parts(number)
    if trim and numerator * 100 % denominator == 0:
        places = 0
    return _rounded(numerator, denominator, scale=100, places=places) + "%"


def decimal(number: Number, places: int = 3) -> str:
    """0.105."""
    return _rounded(*_parts(number), scale=1, places=places)


def count(number: int) -> str:
    """1,234."""
    return f"{number:,}".replace("-", "−")


def signed(number: float, places: int = 1) -> str:
    """A difference: +2.4 or −0.03. It takes as many more places as keep it from showing as zero."""
    while number and abs(number) < 0.5 * 10**-places:
        places += 1
    return ("+" if number > 0 else "−" if number < 0 else "") + f"{abs(number):,.{places}f}"


def points(difference: float, places: int = 1) -> str:
    """A difference of two shares, in percentage points."""
    return signed(100 * difference, places)


def exact(number: float) -> str:
    """A threshold or other given number, with every digit that it needs to mean the same when typed back."""
    return format(Decimal(repr(float(number))).normalize(), "f")


def _parts(number: Number) -> tuple[int | float, int]:
    if isinstance(number, Ratio):
        return number.numerator, number.denominator
    return (number.value if isinstance(number, Real) else float(number)), 1


def _rounded(numerator: int | float, denominator: int, *, scale: int, places: int) -> str:
    """A value that is not 0 never shows as 0, nor one short of 1 as 1: they show as <0.1% and >99.9%."""
    size, whole = abs(numerator), scale * 10**places
    if isinstance(size, int):
        steps = (2 * size * whole + denominator) // (2 * denominator)
    else:
        steps = floor(size * whole + 0.5)
    negative = numerator < 0
    bound = ""
    if steps == 0 and size > 0:
        steps, bound = 1, ">" if negative else "<"
    elif steps == whole and size < denominator:
        steps, bound = whole - 1, "<" if negative else ">"
    units, fraction = divmod(steps, 10**places)
    digits = f"{units:,}.{fraction:0{places}}" if places else f"{units:,}"
    return bound + ("−" if negative else "") + digits
