"""Amounts are whole numbers of small units, so sums are exact and quick.

Food is in eighths of a pound, water in pints, distance in feet and money in copper.
A mile's 5,280 feet divide by 32, which is an eighth of a day's miles halved twice.
"""

from collections.abc import Iterable
from fractions import Fraction

POUND = 8
GALLON = 8
MILE = 5280
HOUR = 60
ROUNDS_A_MINUTE = 10
WATER_POUNDS_A_PINT = 1
COINS = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}

_EIGHTHS = ("", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞")
_THIRDS = {Fraction(1, 3): "⅓", Fraction(2, 3): "⅔"}
FINEST_SHARE = 1000


def divided_up(amount: int, size: int) -> int:
    """How many of a size it takes to hold an amount."""
    return -(-amount // size)


def figure(amount: Fraction | float) -> str:
    """An amount to the nearest eighth: 1½."""
    whole, eighths = divmod(abs(round(8 * amount)), 8)
    digits = f"{whole:,}" if whole or not eighths else ""
    return f"{'−' if amount < 0 else ''}{digits}{_EIGHTHS[eighths]}"


def share(amount: float) -> str:
    """Exactly, and as it is usually written: ⅔, 1½, 0.6 or 5/6."""
    exact = Fraction(amount).limit_denominator(FINEST_SHARE)
    whole, part = divmod(exact, 1)
    if part in _THIRDS:
        return f"{whole or ''}{_THIRDS[part]}"
    if 8 % exact.denominator == 0:
        return figure(exact)
    return f"{float(exact):g}" if FINEST_SHARE % exact.denominator == 0 else str(exact)


def counted(amount: Fraction | float, noun: str, plural: str = "") -> str:
    singular = 0 < abs(round(8 * amount)) <= 8
    return f"{figure(amount)} {noun if singular else plural or noun + 's'}"


def signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


def pounds(eighths: int) -> str:
    return f"{figure(eighths / POUND)} lb"


def rations(eighths: int) -> str:
    """Food by what it feeds: a pound is one person's for a day."""
    return counted(eighths / POUND, "ration")


def gallons(pints: int) -> str:
    return counted(pints / GALLON, "gallon")


def miles(feet: int) -> str:
    return counted(feet / MILE, "mile")


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, HOUR)
    parts = [counted(hours, "hour")] if hours else []
    if rest or not hours:
        parts.append(counted(rest, "minute"))
    return " ".join(parts)


def coins(copper: int) -> str:
    gold, change = divmod(copper, COINS["gp"])
    silver, pennies = divmod(change, COINS["sp"])
    amounts = ((gold, "gp"), (silver, "sp"), (pennies, "cp"))
    return " ".join(f"{count:,} {coin}" for count, coin in amounts if count) or "0 gp"


def listed(words: Iterable[str], joint: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last
