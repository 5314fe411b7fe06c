"""The templates that a roster or a gear list can start from, for each game."""

from typing import Any

from campaign.transfer.files.party.exports import as_csv
from rules.systems.fifth.system import FIFTH
from rules.systems.old_school.system import OLD_SCHOOL
from rules.systems.system import GameSystem

Rows = tuple[tuple[Any, ...], ...]

_SCORES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")
_ROSTERS: dict[str, Rows] = {
    FIFTH.key: (
        ("Name", "Race", "Class", "Level", "HP", *_SCORES, "Saves", "Skills", "Traits", "Gold"),
        (
            *("Example", "Wood elf", "Ranger", 3, 28, 12, 16, 14, 10, 15, 8, "Str, Dex"),
            *("Survival, Perception, Stealth", "Darkvision, Trance", 25),
        ),
    ),
    OLD_SCHOOL.key: (
        (
            *("Name", "Class", "Level", "HP", "AC", *_SCORES),
            *("Saves", "Movement", "Morale", "Wage", "Infravision", "GP", "SP"),
        ),
        (
            *("Example", "Dwarf", 2, 11, "4 [15]", 14, 9, 13, 10, 11, 8),
            *("D8 W9 P10 B13 S12", 120, None, None, "yes", 25, 12),
        ),
        (
            *("Example hireling", "Torchbearer", 0, 3, "9 [10]", 10, 10, 10, 10, 10, 10),
            *("D14 W15 P16 B17 S18", 120, 7, "1 sp/day", "no", 0, 4),
        ),
    ),
}
_GEAR: dict[str, Rows] = {
    FIFTH.key: (
        ("Holder", "Item", "Quantity", "Weight each (lb)"),
        ("Example", "Rations", 10, 2),
        ("Example", "Leather armor", 1, 10),
        ("Party", "Canoe", 1, 100),
    ),
    OLD_SCHOOL.key: (
        ("Holder", "Item", "Quantity", "Weight each (coins)"),
        ("Example", "Rations", 7, 10),
        ("Example", "Chain mail", 1, 400),
        ("Party", "Torch", 6, 10),
    ),
}


def roster(game: GameSystem) -> bytes:
    return as_csv(_ROSTERS[game.key])


def gear(game: GameSystem) -> bytes:
    return as_csv(_GEAR[game.key])
