"""The party as CSV that a spreadsheet opens, and that imports again."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from campaign.party.vocabulary import write_bonuses
from rules.core.abilities import SAVES, Ability, Training
from rules.core.calendar import Calendar
from rules.core.units import COINS, GALLON, MILE, POUND
from rules.state.character import Character, Presence
from rules.state.events.evening import DayEnded
from rules.state.gear import Armor, Gear, Use
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature, GameSystem

Row = dict[str, Any]

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[-=+@']|[0-9.(][^a-z]*(?:e[-+]?[0-9]+)?$|true$|false$", re.IGNORECASE)

_OWN_COLUMNS = {
    Feature.HIT_DICE: ("Hit die", "Hit dice left"),
    Feature.SKILLS: (
        *("Saves", "Skills", "Expertise", "Half proficiency", "Flat bonuses"),
        "Cartographer’s tools",
    ),
    Feature.TRAITS: ("Favored terrains",),
    Feature.EXHAUSTION: (
        *("Exhaustion", "Lasting exhaustion", "Lasting from thirst", "Lasting from hunger"),
    ),
    Feature.ARMOR_CLASS: ("Armor class",),
    Feature.SAVING_THROWS: tuple(f"Save vs {each}" for each in SAVES),
    Feature.MOVEMENT: ("Movement",),
    Feature.MORALE: ("Morale",),
}


def as_csv(rows: Iterable[Iterable[Any]]) -> bytes:
    """The byte-order mark is how Excel knows UTF-8. An apostrophe keeps text from being run."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 6)
    return f"'{value}" if isinstance(value, str) and _NOT_TEXT.match(value) else value


def roster(party: Party, ruleset: Ruleset) -> bytes:
    """Every game has the same columns, and leaves those of the others blank."""
    unused = dict.fromkeys(_unused_columns(system_of(ruleset)))
    rows = [(_member(each, ruleset) | unused).values() for each in party.roster]
    return as_csv([_member(Character(0, ""), ruleset), *rows])


def _unused_columns(game: GameSystem) -> list[str]:
    lacked = (columns for feature, columns in _OWN_COLUMNS.items() if not game.has(feature))
    return [*chain(*lacked), *(["Speed"] if game.has(Feature.MOVEMENT) else [])]


def gear(party: Party) -> bytes:
    holders = {None: ""} | {each.number: each.name for each in party.roster}
    lines = [
        each for each in party.gear if each.holder in holders and not (each.is_lost or each.cache)
    ]
    rows = [
        _line(each, name, party.day)
        for number, name in holders.items()
        for each in lines
        if each.holder == number
    ]
    blank = dict.fromkeys(_line(Gear(0, ""), "", party.day))
    if party.purse:
        purse = {"Purse (gp)": party.purse / COINS["gp"], "Coins in purse": party.coin_count}
        rows.insert(0, blank | {"Item": "Party purse"} | purse)
    return as_csv([blank, *(row.values() for row in rows)])


def days(
    closings: Mapping[int, DayEnded], party: Party, calendar: Calendar | None, game: GameSystem
) -> bytes:
    headings = ["Day", "Date", "Spent", "Miles", "Miles so far", "Food (lb)", "Water (gal)"]
    headings += (f"Exhaustion of {each.name}" for each in party.characters)
    is_kept = game.has(Feature.EXHAUSTION)
    rows = [
        (
            *(number, calendar.date(number) if calendar else None, day.kind.words),
            *(round(day.feet / MILE, 2), round(day.total_feet / MILE, 2)),
            *(_in(day.food, POUND), _in(day.water, GALLON)),
            *(day.exhaustion.get(each.number) if is_kept else None for each in party.characters),
        )
        for number, day in closings.items()
    ]
    return as_csv([headings, *rows])


def _in(amount: int | None, unit: int) -> float | None:
    return None if amount is None else amount / unit


def _listed(choices: Iterable[Any]) -> str:
    return ", ".join(each.label for each in choices)


def _member(sheet: Character, ruleset: Ruleset) -> Row:
    def trained(level: Training) -> str:
        return _listed(skill for skill, has in sheet.skills.items() if has is level)

    status = [] if sheet.presence is Presence.HERE else [str(sheet.presence)]
    if sheet.dead:
        status.append("dead")
    return {
        "Name": sheet.name,
        "Description": sheet.calling,
        "Kind": sheet.kind.label,
        "Size": sheet.size.label,
        "Level": sheet.level,
        "Current HP": sheet.hp,
        "Max HP": sheet.max_hp,
        "Hit die": f"d{sheet.hit_die}",
        "Hit dice left": sheet.hit_dice,
        "Speed": sheet.speed,
        **{each.label[:3]: sheet.score(each) for each in Ability},
        "Saves": _listed(sheet.saves),
        "Skills": trained(Training.PROFICIENT),
        "Expertise": trained(Training.EXPERT),
        "Half proficiency": trained(Training.HALF),
        "Flat bonuses": write_bonuses(sheet),
        "Cartographer’s tools": sheet.mapmaker,
        "Traits": _listed(sheet.traits),
        "Favored terrains": "; ".join(e.name for e in ruleset.lands if e.key in sheet.favored),
        "Exhaustion": sheet.exhaustion,
        "Lasting exhaustion": sheet.locked,
        "Days without food": sheet.hunger / 2,
        "Food a day (lb)": _in(sheet.food_need, POUND),
        "Water a day (gal)": _in(sheet.water_need, GALLON),
        "Purse (gp)": sheet.purse / COINS["gp"],
        "Status": ", ".join(status),
        "Lasting from thirst": sheet.locked_by_thirst,
        "Lasting from hunger": sheet.locked_by_hunger,
        "Tags": ", ".join(sheet.tags),
        "Wage a day (gp)": sheet.wage / COINS["gp"],
        "Wages owed (gp)": sheet.owed / COINS["gp"],
        "Armor class": sheet.armor_class,
        **{f"Save vs {each}": sheet.saving_throws.get(each) for each in SAVES},
        "Movement": sheet.speed,
        "Morale": sheet.morale,
        "Coins in purse": sheet.coin_count,
    }


def _line(line: Gear, holder: str, day: int) -> Row:
    return {
        "Holder": holder,
        "Item": line.name,
        "Quantity": line.quantity,
        "Weight each (lb)": line.weight,
        "Price each (gp)": line.price / COINS["gp"],
        "How carried": line.stowage.label,
        "Food each (lb)": line.food / POUND,
        "Food eaten (lb)": line.eaten / POUND,
        "Keeps until day": line.keeps_until,
        "Holds each (gal)": line.capacity / GALLON,
        "Water held (gal)": line.water / GALLON,
        "Seats": line.seats,
        "Armor type": "no" if line.armor is Armor.NONE else line.armor.label,
        "Hampers stealth": line.noisy,
        "Hands": line.hands,
        "Serves for": "no" if line.use is Use.NONE else line.use.label,
        "Private": line.private,
        "Restock to": line.usual,
        "Counted on day": None if line.keeps_until is None else day,
        "Purse (gp)": None,
        "Tags": ", ".join(line.tags),
        "Covers": line.covers,
        "Number in a slot": line.per_slot,
        "Counts as treasure": line.treasure,
        "Coins in purse": None,
    }
