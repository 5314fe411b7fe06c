"""What a sheet's figures may be, wherever it comes from."""

from campaign.parsing.text import Unreadable, quoted
from rules.core import limits, units
from rules.core.abilities import Ability
from rules.core.units import GALLON, POUND
from rules.intake.sheets import ImportedSheet
from rules.party.exhaustion import Exhaustion
from rules.systems.games import SYSTEMS_BY_KEY
from rules.systems.system import GameSystem

_ARMOR_CLASSES = (limits.LEAST_ARMOR_CLASS, limits.ARMOR_CLASS)
_DAYS = limits.DAYS_WITHOUT_FOOD
# In stored units. The last of each is how a message says it.
_BOUNDS = {
    **{ability.value: (1, limits.SCORE, f"A score is 1 to {limits.SCORE}") for ability in Ability},
    "hit_dice": (0, limits.LEVEL, f"Hit dice are 0 to {limits.LEVEL}"),
    "max_hp": (1, limits.HIT_POINTS, f"A hit point maximum is 1 to {limits.HIT_POINTS:,}"),
    "hp": (0, limits.HIT_POINTS, f"Hit points are 0 to {limits.HIT_POINTS:,}"),
    "speed": (0, limits.SPEED, f"A speed is 0 to {limits.SPEED} feet"),
    "exhaustion": (0, Exhaustion.KILLS, f"Exhaustion is 0 to {Exhaustion.KILLS}"),
    "locked": (0, Exhaustion.KILLS, f"Exhaustion is 0 to {Exhaustion.KILLS}"),
    "hunger": (0, 2 * _DAYS, f"Days without food are 0 to {_DAYS:,}"),
    "food_need": (0, limits.BULK * POUND, f"A day’s food is 0 to {limits.BULK:,} lb"),
    "water_need": (0, limits.BULK * GALLON, f"A day’s water is 0 to {limits.BULK:,} gallons"),
    "purse": (0, limits.COPPER, f"A purse holds 0 to {limits.COPPER // 100:,} gp"),
    "wage": (0, limits.WAGE, f"A day’s wage is 0 to {limits.WAGE // 100:,} gp"),
    "owed": (0, limits.COPPER, f"Wages owed are 0 to {limits.COPPER // 100:,} gp"),
    "coin_count": (0, limits.COPPER, f"A purse holds 0 to {limits.COPPER:,} coins"),
    "movement": (0, limits.SPEED, f"Movement is 0 to {limits.SPEED}"),
    "armor_class": (
        *_ARMOR_CLASSES,
        "An armor class is {} to {}".format(*map(units.figure, _ARMOR_CLASSES)),
    ),
    "save": (1, limits.SAVE, f"A save is 1 to {limits.SAVE}"),
    "morale": (
        limits.LEAST_MORALE,
        limits.MORALE,
        f"Morale is {limits.LEAST_MORALE} to {limits.MORALE}",
    ),
    "bonus": (-50, 50, "A bonus is −50 to +50"),
}


def within_bounds(name: str, figure: int) -> int:
    if name == "hit_die" and figure not in limits.HIT_DICE:
        raise Unreadable("A hit die is a d4, d6, d8, d10, d12 or d20.")
    if name in _BOUNDS and not _BOUNDS[name][0] <= figure <= _BOUNDS[name][1]:
        raise Unreadable(f"{_BOUNDS[name][2]}.")
    return figure


def level_within_bounds(level: int, game: GameSystem) -> int:
    if not game.least_level <= level <= limits.LEVEL:
        advice = " For level 0, use the old-school preset." if level == 0 else ""
        raise Unreadable(f"A level is {game.least_level} to {limits.LEVEL}.{advice}")
    return level


def checked(sheet: ImportedSheet) -> ImportedSheet:
    if sheet.is_person and not 0 < len(sheet.name) <= limits.NAME_LENGTH:
        raise Unreadable(
            f"A name has 1 to {limits.NAME_LENGTH} letters, unlike {quoted(sheet.name)}."
        )
    for name, figure in (*sheet.facts.items(), *(("bonus", n) for _, n in sheet.totals)):
        try:
            if name == "level":
                level_within_bounds(figure, SYSTEMS_BY_KEY[sheet.game])
            elif figure is not None:
                within_bounds(name, figure)
        except Unreadable as refusal:
            raise Unreadable(f"{refusal} {sheet.name} has {figure:,}.") from None
    return sheet
