"""Taking in characters and gear that come from elsewhere."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import msgspec

from rules import roster
from rules.abilities import Ability, Skill, Training, Trial
from rules.character import Character, Trait
from rules.errors import Refused
from rules.events.party import Imported
from rules.exhaustion import settled
from rules.gear import Armor, Gear, Stowage, Use
from rules.inventory import put
from rules.outcome import Outcome
from rules.party import Party
from rules.ruleset import Ruleset
from rules.value import Named, Value

NEWCOMER = 0
# What play in the wilds changes, so that a file from elsewhere is likely to have it wrong.
_LIVED = ("hp", "hit_dice", "exhaustion", "hunger", "locked", "purse", "notes", "presence", "dead")


class Listing(Named):
    """How much a sheet's gear tells: a few things, all that they own, or a stocktaking."""

    SOME = "some"
    WHOLE = "whole"
    COUNTED = "counted"


class Terms(Value, frozen=True):
    """With `keeping`, members keep their state and supplies. With `adding`, a list is of loot."""

    keeping: bool = True
    adding: bool = False


class Sheet(Value, frozen=True):
    """A character, or a holder of gear, as far as a file tells of them.

    `facts` are fields of a `Character`, and `guesses` are more of them for a newcomer alone.
    `totals` are whole bonuses, for which training and flat bonuses must account. `lands` are
    the words for favored terrains.
    """

    name: str
    facts: dict[str, Any] = {}
    guesses: dict[str, Any] = {}
    totals: tuple[tuple[Trial, int], ...] = ()
    lands: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    listing: Listing = Listing.SOME
    is_person: bool = True
    remarks: tuple[str, ...] = ()


class Arrival(Value, frozen=True):
    """`to` is a member's number, NEWCOMER, or None for the stores."""

    sheet: Sheet
    to: int | None


def take_in(party: Party, arrivals: Sequence[Arrival], terms: Terms, ruleset: Ruleset) -> Outcome:
    _require_distinct(party, arrivals)
    outcome, joined, updated = Outcome(party), [], []
    lots: dict[int | None, list[Sheet]] = defaultdict(list)
    for arrival in arrivals:
        sheet, holder = arrival.sheet, arrival.to
        if holder == NEWCOMER:
            outcome = outcome.then(roster.join, newcomer(sheet, ruleset), ruleset)
            holder = outcome.party.next_number - 1
            joined.append(outcome.party.character(holder).who)
        elif holder is not None:
            member = brought_up_to_date(
                outcome.party.character(holder), sheet, ruleset, terms.keeping
            )
            outcome = outcome.but(party=outcome.party.with_characters(member))
            updated.append(member.who)
        lots[holder].append(sheet)
    for holder, sheets in lots.items():
        outcome = outcome.but(party=_equip(outcome.party, holder, sheets, terms))
    lines = sum(len(each.sheet.gear) for each in arrivals)
    imported = Imported(tuple(joined), tuple(dict.fromkeys(updated)), lines)
    return Outcome(outcome.party, (imported, *outcome.events))


def newcomer(sheet: Sheet, ruleset: Ruleset) -> Character:
    character = _filled(Character(0, sheet.name), sheet, sheet.guesses | sheet.facts, ruleset)
    max_hp = sheet.facts.get("max_hp", character.average_max_hp)
    fresh = {"max_hp": max_hp, "hp": max_hp, "hit_dice": character.level}
    fresh = {name: figure for name, figure in fresh.items() if name not in sheet.facts}
    return settled(character.but(**fresh), ruleset)


def brought_up_to_date(
    member: Character, sheet: Sheet, ruleset: Ruleset, keeping: bool
) -> Character:
    """Unless the sheet's own stand, wounds and spent hit dice carry over to a new maximum."""
    facts = {name: fact for name, fact in sheet.facts.items() if not keeping or name not in _LIVED}
    if "exhaustion" in facts:
        facts = {"hunger": 0, "locked": 0} | facts
    after = _filled(member, sheet, facts, ruleset)
    if "hp" not in facts and member.hp:
        after = after.but(hp=max(1, member.hp + after.max_hp - member.max_hp))
    if "hit_dice" not in facts:
        after = after.but(hit_dice=member.hit_dice + after.level - member.level)
    if keeping:
        after = after.but(traits=tuple(e for e in Trait if e in member.traits + after.traits))
    return settled(after, ruleset)


def in_the_care_of(party: Party, holder: int | None) -> list[Gear]:
    """With the lines that have run out."""
    return [each for each in party.gear if each.holder == holder and each.lies is None]


def gear_taken(sheet: Sheet, held: Sequence[Gear], keeping: bool) -> list[Gear]:
    """Someone who has no gear at all has no supplies to keep."""
    keeps_supplies = keeping and held and sheet.listing is not Listing.COUNTED
    return [each for each in sheet.gear if not (keeps_supplies and _is_supply(each))]


def replaces_gear(sheet: Sheet, terms: Terms) -> bool:
    return sheet.listing is Listing.WHOLE and not terms.keeping


def is_loot(sheet: Sheet, terms: Terms) -> bool:
    return sheet.listing is Listing.COUNTED and terms.adding


def favored_terrains(word: str, ruleset: Ruleset) -> list[str]:
    """The keys of the terrain of that name or, failing that, of those that have it in theirs."""
    names = {each.key: each.name.casefold() for each in ruleset.lands}
    exact = [key for key, name in names.items() if name == word.casefold()]
    return exact or [key for key, name in names.items() if word.casefold() in name]


def _filled(row: Character, sheet: Sheet, facts: dict[str, Any], ruleset: Ruleset) -> Character:
    character = row.revised(msgspec.to_builtins(facts, str_keys=True))
    if favored := {key for word in sheet.lands for key in favored_terrains(word, ruleset)}:
        character = character.but(favored=tuple(sorted(favored)))
    for trial, total in sheet.totals:
        if trial.skill:
            character = _with_skill(character, trial.skill, total, "skills" not in facts)
        else:
            character = _with_save(character, trial.ability, total, "saves" not in facts)
    return character


def _with_skill(character: Character, skill: Skill, total: int, inferring: bool) -> Character:
    spare = total - character.modifier(skill.ability)
    if inferring:
        skills = {each: level for each, level in character.skills.items() if each is not skill}
        for level in (Training.PROFICIENT, Training.EXPERT):
            if spare >= level.share_of(character.proficiency):
                skills[skill] = level
        character = character.but(skills=skills)
    flat = total - character.but(skill_bonuses={}).bonus(Trial.of(skill))
    bonuses = character.skill_bonuses | {skill: flat}
    return character.but(skill_bonuses={each: n for each, n in bonuses.items() if n})


def _with_save(character: Character, ability: Ability, total: int, inferring: bool) -> Character:
    if inferring:
        is_trained = total - character.modifier(ability) >= character.proficiency
        saves = (e for e in Ability if (is_trained if e is ability else e in character.saves))
        character = character.but(saves=tuple(saves))
    flat = total - character.but(save_bonuses={}).bonus(Trial(ability, save=True))
    bonuses = character.save_bonuses | {ability: flat}
    return character.but(save_bonuses={each: n for each, n in bonuses.items() if n})


def _is_supply(line: Gear) -> bool:
    return bool(line.food or line.capacity) or line.use in (Use.TORCH, Use.OIL)


def _equip(party: Party, holder: int | None, sheets: list[Sheet], terms: Terms) -> Party:
    held = in_the_care_of(party, holder)
    counted: list[Gear] = []
    loot: list[Gear] = []
    for sheet in sheets:
        lines = (each.but(holder=holder) for each in gear_taken(sheet, held, terms.keeping))
        (loot if is_loot(sheet, terms) else counted).extend(lines)
    if any(replaces_gear(each, terms) for each in sheets):
        party, held = party.without_gear(*held), []
    party = _recount(party, held, counted)
    for line in loot:
        party = put(party, line.but(stowage=Stowage.PACKED))
    return party


def _recount(party: Party, held: list[Gear], coming: list[Gear]) -> Party:
    """A line of the same name is counted anew, so that importing twice doubles nothing."""
    if any(map(_is_worn_armor, coming)):
        held = [e.but(stowage=Stowage.PACKED) if _is_worn_armor(e) else e for e in held]
        party = party.with_gear(*held)
    namesakes: dict[str, tuple[list[Gear], list[Gear]]] = defaultdict(lambda: ([], []))
    for side, lines in enumerate((held, coming)):
        for line in lines:
            namesakes[line.name.casefold()][side].append(line)
    pairs = [pair for old, new in namesakes.values() if new for pair in zip_longest(old, new)]
    party = party.without_gear(*(old for old, new in pairs if new is None))
    party = party.with_gear(*(_recounted(old, new) for old, new in pairs if old and new))
    for old, new in pairs:
        if old is None:
            party = put(party, new)
    return party


def _is_worn_armor(line: Gear) -> bool:
    return line.armor is not Armor.NONE and line.stowage is Stowage.WORN


def _recounted(old: Gear, new: Gear) -> Gear:
    """What the GM has said that a thing does stays as it is."""
    return old.but(
        quantity=new.quantity,
        usual=max(old.usual, new.usual),
        weight=new.weight or old.weight,
        stowage=old.stowage if new.armor is Armor.NONE else new.stowage,
        eaten=new.eaten,
        water=new.water if new.capacity else old.water,
    ).settled()


def _require_distinct(party: Party, arrivals: Sequence[Arrival]) -> None:
    numbers = [each.to for each in arrivals if each.to and each.sheet.facts]
    for number in numbers:
        if numbers.count(number) > 1:
            raise Refused(f"Two sheets are to update {party.character(number).name}. Choose one.")
