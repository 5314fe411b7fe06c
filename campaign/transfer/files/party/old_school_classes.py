"""The classes of old-school games: how they are written short, and what each usually has."""

import re
from dataclasses import dataclass
from typing import Any

from rules.core.abilities import SAVES, Against
from rules.state.character import Size, Trait
from rules.systems.old_school.checks import ORDINARY_SAVES

_MOST_DICE = 9


@dataclass(frozen=True)
class Calling:
    """Its `saves` are for each span of so many `levels`, and the last are for all beyond.

    Its `words` take in the later classes that are most like it.
    """

    name: str
    initials: str
    words: str
    hit_die: int
    hp_past_the_dice: int
    levels: int
    saves: tuple[tuple[int, ...], ...]

    def average_hp_at(self, level: int) -> int:
        dice = min(level, _MOST_DICE)
        return (dice * (self.hit_die + 1) + 1) // 2 + (level - dice) * self.hp_past_the_dice

    def saves_at(self, level: int) -> dict[Against, int]:
        if not level:
            return ORDINARY_SAVES
        span = min((level - 1) // self.levels, len(self.saves) - 1)
        return dict(zip(SAVES, self.saves[span], strict=True))


_FIGHTER = ((12, 13, 14, 15, 16), (10, 11, 12, 13, 14), (8, 9, 10, 10, 12), (6, 7, 8, 8, 10))
_CLERIC = ((11, 12, 14, 16, 15), (9, 10, 12, 14, 12), (6, 7, 9, 11, 9), (3, 5, 7, 8, 7))
_MAGIC_USER = ((13, 14, 13, 16, 15), (11, 12, 11, 14, 12), (8, 9, 8, 11, 8))
_THIEF = ((13, 14, 13, 16, 15), (12, 13, 11, 14, 13), (10, 11, 9, 12, 10), (8, 9, 7, 10, 8))
_STOUT = ((8, 9, 10, 13, 12), (6, 7, 8, 10, 10), (4, 5, 6, 7, 8), (2, 3, 4, 4, 6))
_ELF = ((12, 13, 13, 15, 15), (10, 11, 11, 13, 12), (8, 9, 9, 10, 10), (6, 7, 8, 8, 8))
_FIGHTERS = "fighter|fighting.man|warrior|ranger|paladin|knight|barbarian"
_MAGIC_USERS = "magic.?user|mage|magician|wizard|illusionist"
# A people is a class only for someone who has no other.
_CALLINGS = (
    Calling("Fighter", "f|ftr?", _FIGHTERS, 8, 2, 3, (*_FIGHTER, (4, 5, 6, 5, 8))),
    Calling("Cleric", "c|clr?", "cleric|druid", 6, 1, 4, _CLERIC),
    Calling("Magic-user", "m|m-?u", _MAGIC_USERS, 4, 1, 5, _MAGIC_USER),
    Calling("Thief", "t|thf?", "thief|assassin|acrobat", 4, 2, 4, _THIEF),
    Calling("Dwarf", "d|dw", "dwarf", 8, 3, 3, _STOUT),
    Calling("Elf", "e", "elf", 6, 2, 3, _ELF),
    Calling("Halfling", "h", "halfling|hobbit", 6, 0, 3, _STOUT),
)
_ORDINARY = (tuple(ORDINARY_SAVES.values()),)
NORMAL_HUMAN = Calling("Normal human", "n[mh]", "normal (?:man|woman|human)", 4, 0, 1, _ORDINARY)
_SHORT = re.compile(r"([a-z-]{1,3}?)[ .:-]{0,2}([0-9]{1,2})?")
_SEES_IN_THE_DARK = re.compile(r"\b(?:dwarf|elf|gnome|drow|duergar|half.orc|svirfneblin)\b")
_SMALL = re.compile(r"\b(?:halfling|hobbit|gnome|svirfneblin)\b")


def calling_in(description: str) -> Calling | None:
    """Of several that are written short, as in "F2/T3", the first."""
    text = description.casefold()
    if short := written_short(text.partition("/")[0].strip()):
        return short[0]
    return next(
        (e for e in (*_CALLINGS, NORMAL_HUMAN) if re.search(rf"\b(?:{e.words})\b", text)), None
    )


def written_short(text: str) -> tuple[Calling, int | None] | None:
    """The class in "F1", "MU" or "NM", and its level if that is told."""
    if match := _SHORT.fullmatch(text.casefold()):
        for calling in (*_CALLINGS, NORMAL_HUMAN):
            if re.fullmatch(calling.initials, match[1]):
                untold = 0 if calling is NORMAL_HUMAN else None
                return calling, int(match[2]) if match[2] else untold
    return None


def usual_for(description: str, level: int) -> dict[str, Any]:
    """With the average hit points of their class."""
    usual: dict[str, Any] = {}
    if calling := calling_in(description):
        usual["saving_throws"] = calling.saves_at(level)
        if level:
            usual["max_hp"] = calling.average_hp_at(level)
    if _SEES_IN_THE_DARK.search(description.casefold()):
        usual["traits"] = (Trait.DARKVISION,)
    if _SMALL.search(description.casefold()):
        usual["size"] = Size.SMALL
    return usual
