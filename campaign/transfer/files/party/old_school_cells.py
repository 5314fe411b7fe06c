"""Armor class, saves, movement and levels, as old-school GMs write them."""

import re
import unicodedata
from fractions import Fraction

from campaign.parsing import amounts
from campaign.parsing.text import Unreadable
from campaign.transfer.files.party import old_school_classes as classes
from campaign.transfer.files.party.bounds import level_within_bounds, within_bounds
from rules.core.abilities import SAVES, Against
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.systems.old_school.system import OLD_SCHOOL

ROUNDS_SHARE = 3
# By the book, whatever the house rules: a sheet's miles a day were worked out before them.
_MOVEMENT_FOR_A_MILE = PRESETS[Preset.OLD_SCHOOL].movement_for_a_mile
_ARMOR_CLASS = re.compile(
    r"(?:[ad]?ac)?[: ]*[\[(]?(-?[0-9][0-9.,]*?(?:e[-+][0-9]+)?)\]?(?:,? ?[\[()/a-z].*)?"
)
_LABELED = re.compile(r"([a-z][a-z /]*?)[ :=.]*([0-9]{1,2})(?![0-9])")
_INITIALS = dict(zip("dwpbs", SAVES, strict=True)) | {"h": Against.PARALYSIS, "r": Against.WANDS}
_MOVEMENT = amounts.Measure(
    "movement, such as 120 or 120' (40')",
    {"": 1, "'": 1, "ft": 1, "feet": 1, "inch": 10}
    | dict.fromkeys(("mi", "mile"), _MOVEMENT_FOR_A_MILE)
    | dict.fromkeys(("m", "meter", "metre"), amounts.FEET_A_METER),
)
_A_TIME = re.compile(r" ?(?:/|per |a ) ?(turn|round|rd|day)\b")
_LEVEL = re.compile(
    r"(?:(?:level|lvl|lv|l)[ .]*)?(-?[0-9][0-9.,]*(?:e[-+][0-9]+)?)"
    r"(?:st|nd|rd|th)?(?:[ -](?:level|lvl))?"
)
_HIT_DICE = re.compile(
    r"([0-9]{1,2})(?:[.,]0+)?(?:d[0-9]{1,2})?(?: ?[+-] ?[0-9]{1,2})?\**(?: ?\(.*)?"
)
_UNDER_A_DIE = re.compile(r"(?:1/[248]|0[.,][0-9]+|1 ?hp)\**(?: ?\(.*)?")


def plain(typed: str) -> str:
    text = typed[: 3 * amounts.LONGEST].replace("″", '"').replace("´", "'")
    text = unicodedata.normalize("NFKC", text).casefold()
    return text.translate(str.maketrans("−–—’‘′”“⁄", "---'''\"\"/"))


def armor_class(typed: str) -> int:
    """Up or down, as the table has it. Of "5 [14]", that is the first."""
    # A spreadsheet may show a negative number in brackets.
    if match := _ARMOR_CLASS.fullmatch(re.sub(r"^\(([0-9])\)$", r"-\1", plain(typed))):
        return within_bounds("armor_class", _whole(match[1]))
    raise Unreadable("Enter an armor class, such as 5, 14 or 5 [14].")


def saves(typed: str) -> dict[Against, int]:
    """From "D12 W13 P14 B15 S16", "12/13/14/15/16", or the class that they save as, "F1"."""
    text = plain(typed)
    figures = re.sub(r"\([^()]*\)$", "", text).strip()
    labeled = {_save_named(name): int(figure) for name, figure in _LABELED.findall(figures)}
    if len(labeled) == len(SAVES) and None not in labeled:
        return {each: within_bounds("save", labeled[each]) for each in SAVES}
    if len(bare := re.split(r"[ ,;/|-]+", figures)) == len(SAVES) and all(map(str.isdecimal, bare)):
        return {each: within_bounds("save", int(n)) for each, n in zip(SAVES, bare, strict=True)}
    calling, at = class_and_level(text.removeprefix("as "))
    if calling is None or at is None:
        raise Unreadable("Enter five saves, such as D12 W13 P14 B15 S16, or a class, such as F1.")
    return calling.saves_at(at)


def movement(typed: str, *, by_the_round: bool = False) -> int:
    """Feet in a turn. Of 120' (40'), that is the larger, whichever comes first."""
    text = re.sub(r"\"|''", " inch", plain(typed))
    spans = _A_TIME.findall(text)
    first, *others = re.split(r"[;(\[/]|,(?![0-9])", _A_TIME.sub("", text).strip("( "))
    feet = amounts.read_amount(first.strip(" )"), _MOVEMENT)[1]
    second = re.match(" ?[0-9]+", others[0]) if others else None
    is_bare = not (second or spans or "inch" in first or "mi" in first)
    if (
        (second and int(second[0]) == ROUNDS_SHARE * feet)
        or spans[:1] in (["round"], ["rd"])
        or (by_the_round and is_bare)
    ):
        feet *= ROUNDS_SHARE
    return within_bounds("movement", round(feet))


def morale(typed: str) -> int:
    return within_bounds("morale", _whole(_before_aside(typed)))


def save(typed: str) -> int:
    return within_bounds("save", _whole(_before_aside(typed)))


def level(typed: str) -> int:
    if (figure := class_and_level(typed)[1]) is None:
        raise Unreadable("Enter a level, such as 0, 3, NM or F1.")
    return level_within_bounds(figure, OLD_SCHOOL)


def class_and_level(typed: str) -> tuple[classes.Calling | None, int | None]:
    """Whichever of them "3", "F1", "NM" or "Cleric 2" tells. Of several levels, the highest.

    A spreadsheet's error, such as #DIV/0!, tells neither.
    """
    if typed.startswith("#"):
        return None, None
    parts = [each.strip() for each in plain(typed).split("/")]
    read = [classes.written_short(each) or _written_out(each) for each in parts]
    return read[0][0], max((n for _, n in read if n is not None), default=None)


def hit_dice(typed: str) -> int | None:
    """How many there are in "2", "1+1" or "3d8". Less than one is none, and "d8" does not say."""
    if _UNDER_A_DIE.fullmatch(text := plain(typed)):
        return 0
    return int(match[1]) if (match := _HIT_DICE.fullmatch(text)) else None


def _written_out(text: str) -> tuple[classes.Calling | None, int | None]:
    calling = classes.calling_in(text)
    if match := _LEVEL.search(text):
        return calling, _whole(match[1].rstrip(".,"))
    return calling, 0 if calling is classes.NORMAL_HUMAN or text == "zero" else None


def _before_aside(typed: str) -> str:
    """The 12 of "12+" or of "12 (10 with the ring)"."""
    return typed.partition("(")[0].rstrip("+* ")


def _save_named(name: str) -> Against | None:
    return _INITIALS.get(re.sub(r"^(?:saves?|sv|vs) ", "", name)[0])


def _whole(digits: str) -> int:
    figure: Fraction = amounts.read_amount(digits, amounts.COUNT)[1]
    return int(figure)
