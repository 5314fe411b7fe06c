"""Reading amounts as people type them: 1/2, ½, 1,5, +3, 2E+00, 5 lb, 12 gp 5 sp."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from campaign.parsing.text import Unreadable
from rules.caving.clock import TURN
from rules.core.units import COINS, GALLON, HOUR, MILE, POUND, ROUNDS_A_MINUTE

LONGEST = 40
_MINUS_SIGNS = str.maketrans("−–—‐’′", "----''")
_PLAIN = re.compile("[0-9]{1,9}")
_VULGAR = re.compile(r"[¼-¾⅐-⅞]")
_PART = re.compile(
    r"(?:(?:(?P<whole>[0-9]+)[ -])?(?P<fraction>[0-9]+ ?/ ?[0-9]+)"
    r"|(?P<scientific>[0-9]+(?:[.,][0-9]+)?e[-+][0-9]{1,2})|(?P<digits>[0-9.,]*[0-9]))"
    r" ?(?P<unit>[a-z%']*)\.?,? ?"
)
_SPACED = re.compile(r"(?<=[0-9])[ '](?=[0-9]{3}(?![0-9/]))")
_POINTED = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


@dataclass(frozen=True, eq=False)
class Measure:
    """`units` gives each word's worth in the stored unit; the empty word is a bare number.

    Where it `is_large`, 1,600 is a thousand and more, and never a fraction.
    """

    example: str
    units: Mapping[str, Fraction | int]
    whole: bool = False
    is_large: bool = False

    @property
    def is_money(self) -> bool:
        return "gp" in self.units

    def also(self, worth: Fraction | int, words: str) -> "Measure":
        return replace(self, units={**self.units, **_worth(worth, words)})


def _worth(worth: Fraction | int, words: str) -> dict[str, Fraction | int]:
    return dict.fromkeys(words.split(","), worth)


def count_of(words: str = "", example: str = "12") -> Measure:
    return Measure(f"a whole number, such as {example}", {"": 1} | _worth(1, words), whole=True)


def money(coins: Mapping[str, int]) -> Measure:
    """`coins` has the worth of each kind. A bare number is gold."""
    metals = {metal: coins[coin] for metal, coin in METALS.items()}
    return Measure("coins, such as 12 gp 5 sp", {"": coins["gp"], **metals, **coins})


METALS = {"gold": "gp", "silver": "sp", "copper": "cp", "platinum": "pp", "electrum": "ep"}
COUNT = count_of()
_POUNDS = ",lb,pound"
POUNDS_A_KILOGRAM, FEET_A_METER = Fraction(11, 5), Fraction(10, 3)
WEIGHT = Measure(
    "pounds, such as 2 or ½",
    _worth(1, _POUNDS)
    | {"oz": Fraction(1, 16), "kg": POUNDS_A_KILOGRAM, "g": POUNDS_A_KILOGRAM / 1000},
)
FOOD = Measure("pounds, such as 5 or 1½", _worth(POUND, f"{_POUNDS},ration"))
RATIONS = replace(FOOD, example="rations, such as 5 or 1½")
WATER = Measure(
    "gallons, such as 2 or ½",
    _worth(GALLON, ",gal,gallon") | _worth(2, "qt,quart") | _worth(1, "pt,pint"),
)
DISTANCE = Measure("miles, such as 214 or 7½", _worth(MILE, ",mi,mile"))
HALF_DAYS = Measure("days, such as 2 or 1½", _worth(2, ",d,day"))
# In the usual coins. A game may have others.
MONEY = money(COINS)
_COINS_OF_ANY_KIND = Measure("coins", {kind: 1 for kind in MONEY.units if kind}, whole=True)
_HOURS, _MINUTES = "h,hr,hour", "m,min,minute"
MINUTES = Measure("hours, such as 2 or 1½", _worth(HOUR, f",{_HOURS}") | _worth(1, _MINUTES))
SHORT_TIME = Measure(
    "a time, such as 20 minutes or 3 turns",
    _worth(1, f",{_MINUTES}") | _worth(HOUR, _HOURS) | _worth(TURN, "turn"),
)
FEET = Measure(
    "whole feet, such as 60", _worth(1, ",ft,feet,foot,'") | _worth(3, "yd,yard"), whole=True
)
ROUNDS = Measure(
    "a time, such as 20 minutes or 6 rounds",
    _worth(ROUNDS_A_MINUTE, f",{_MINUTES}")
    | _worth(HOUR * ROUNDS_A_MINUTE, _HOURS)
    | _worth(1, "r,round"),
)


def read_amount(typed: str, measure: Measure) -> tuple[str, Fraction]:
    """The sign that was typed, if any, and the signed amount in the stored unit."""
    if _PLAIN.fullmatch(typed) and "" in measure.units:
        return "", Fraction(int(typed) * measure.units[""])
    unreadable = Unreadable(f"Enter {measure.example}.")
    text = _tidy(typed) if len(typed) <= LONGEST else ""
    sign = text[0] if text.startswith(("+", "-")) else ""
    rest, parts = text.removeprefix(sign).lstrip(), []
    while part := _PART.match(rest):
        parts.append(part)
        rest = rest[part.end() :]
    if rest or not parts or (len(parts) > 1 and not all(part["unit"] for part in parts)):
        raise unreadable
    try:
        amount = sum(_number(part, measure) * _unit(part["unit"], measure) for part in parts)
    except (KeyError, ValueError, ZeroDivisionError):
        raise unreadable from None
    if measure.whole and amount != int(amount):
        raise unreadable
    return sign, Fraction(-amount if sign == "-" else amount)


def coins_by_kind(typed: str) -> int | None:
    """How many coins some money that has been read is, such as 17 for 12 gp 5 sp.

    None unless it names its coins, and whole ones.
    """
    try:
        return abs(int(read_amount(typed, _COINS_OF_ANY_KIND)[1]))
    except Unreadable:
        return None


def _tidy(typed: str) -> str:
    spaced = _VULGAR.sub(lambda match: f" {match[0]}", typed)
    text = unicodedata.normalize("NFKC", spaced).replace("⁄", "/").translate(_MINUS_SIGNS)
    return _SPACED.sub("", " ".join(text.casefold().split()))


def _unit(word: str, measure: Measure) -> Fraction | int:
    return measure.units[word if word in measure.units or word == "s" else word.removesuffix("s")]


def _number(part: re.Match[str], measure: Measure) -> Fraction | int:
    if part["fraction"]:
        above, below = map(int, part["fraction"].split("/"))
        return Fraction(int(part["whole"] or 0) * below + above, below)
    if part["scientific"]:
        return Fraction(part["scientific"].replace(",", "."))
    digits = part["digits"]
    if digits.isdecimal():
        return int(digits)
    is_large = measure.is_large or measure.is_money
    if _POINTED.fullmatch(digits):
        is_plain = "," in digits or digits.count(".") > 1
        if is_plain or (measure.whole and not digits.endswith("000")):
            return Fraction(digits.replace(".", "").replace(",", "."))
        if measure.whole or is_large:
            raise _ambiguous(digits)
    if not _THOUSANDS.fullmatch(digits):
        return Fraction(digits.replace(",", "."))
    unclear = digits.count(",") == 1 and "." not in digits and not digits.endswith("000")
    if unclear and not (measure.whole or is_large):
        raise _ambiguous(digits)
    return Fraction(digits.replace(",", ""))


def _ambiguous(digits: str) -> Unreadable:
    """Its one point or comma may mark thousands or a fraction."""
    whole, part = re.split("[.,]", digits)
    decimal = f"{whole}.{part}".rstrip("0").rstrip(".")
    return Unreadable(
        f"{digits} could mean {whole}{part} or {decimal}. Type the one that you mean."
    )
