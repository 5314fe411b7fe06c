"""What a file tells of a character, and the member that it makes or updates."""

from typing import Any

import msgspec

from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.core.value import LabeledChoice, Value
from rules.party.exhaustion import clamped
from rules.state.character import Character, Trait
from rules.state.gear import Gear
from rules.state.ruleset import Ruleset

# What play in the wilds changes, so that a file from elsewhere is likely to have it wrong.
_CHANGED_BY_PLAY = (
    "hp",
    "hit_dice",
    "exhaustion",
    "hunger",
    "locked",
    "purse",
    "notes",
    "presence",
    "dead",
)


class GearListing(LabeledChoice):
    """How much a sheet's gear tells: a few things, all that they own, or a stocktaking."""

    SOME = "some"
    WHOLE = "whole"
    COUNTED = "counted"


class ImportOptions(Value, frozen=True):
    """With `keeping`, members keep their state and supplies. With `adding`, a list is of loot."""

    keeping: bool = True
    adding: bool = False


class ImportedSheet(Value, frozen=True):
    """A character, or a holder of gear, as far as a file tells of them.

    `facts` are fields of a `Character`, and `guesses` are more of them for a newcomer alone.
    `totals` are whole bonuses, for which training and flat bonuses must account. `lands` are
    the words for favored terrains. `coins` is copper that is listed with the gear, for the
    purse of whoever gets that.
    """

    name: str
    facts: dict[str, Any] = {}
    guesses: dict[str, Any] = {}
    totals: tuple[tuple[CheckKind, int], ...] = ()
    lands: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    listing: GearListing = GearListing.SOME
    is_person: bool = True
    remarks: tuple[str, ...] = ()
    coins: int | None = None

    @property
    def is_only_gear(self) -> bool:
        return self.listing is GearListing.COUNTED and not self.facts


def newcomer(sheet: ImportedSheet, ruleset: Ruleset) -> Character:
    character = _filled(Character(0, sheet.name), sheet, sheet.guesses | sheet.facts, ruleset)
    max_hp = sheet.facts.get("max_hp", character.average_max_hp)
    fresh = {"max_hp": max_hp, "hp": max_hp, "hit_dice": character.level}
    fresh = {name: figure for name, figure in fresh.items() if name not in sheet.facts}
    return clamped(character.but(**fresh), ruleset)


def brought_up_to_date(
    member: Character, sheet: ImportedSheet, ruleset: Ruleset, keeping: bool
) -> Character:
    """Unless the sheet's own stand, wounds and spent hit dice carry over to a new maximum."""
    facts = {
        name: fact
        for name, fact in sheet.facts.items()
        if not keeping or name not in _CHANGED_BY_PLAY
    }
    if "exhaustion" in facts:
        facts = {"hunger": 0, "locked": 0} | facts
    after = _filled(member, sheet, facts, ruleset)
    if "hp" not in facts and member.hp:
        after = after.but(hp=max(1, member.hp + after.max_hp - member.max_hp))
    if "hit_dice" not in facts:
        after = after.but(hit_dice=member.hit_dice + after.level - member.level)
    if keeping:
        after = after.but(traits=tuple(e for e in Trait if e in member.traits + after.traits))
    return clamped(after, ruleset)


def favored_terrains(word: str, ruleset: Ruleset) -> list[str]:
    """The keys of the terrain of that name or, failing that, of those that have it in theirs."""
    names = {each.key: each.name.casefold() for each in ruleset.lands}
    exact = [key for key, name in names.items() if name == word.casefold()]
    return exact or [key for key, name in names.items() if word.casefold() in name]


def _filled(
    row: Character, sheet: ImportedSheet, facts: dict[str, Any], ruleset: Ruleset
) -> Character:
    character = row.revised(msgspec.to_builtins(facts, str_keys=True))
    if favored := {key for word in sheet.lands for key in favored_terrains(word, ruleset)}:
        character = character.but(favored=tuple(sorted(favored)))
    for kind, total in sheet.totals:
        if kind.skill:
            character = _with_skill(character, kind.skill, total, "skills" not in facts)
        else:
            character = _with_save(character, kind.ability, total, "saves" not in facts)
    return character


def _with_skill(character: Character, skill: Skill, total: int, inferring: bool) -> Character:
    spare = total - character.modifier(skill.ability)
    if inferring:
        skills = {each: level for each, level in character.skills.items() if each is not skill}
        for level in (Training.PROFICIENT, Training.EXPERT):
            if spare >= level.share_of(character.proficiency):
                skills[skill] = level
        character = character.but(skills=skills)
    flat = total - character.but(skill_bonuses={}).bonus(CheckKind.of(skill))
    bonuses = character.skill_bonuses | {skill: flat}
    return character.but(skill_bonuses={each: n for each, n in bonuses.items() if n})


def _with_save(character: Character, ability: Ability, total: int, inferring: bool) -> Character:
    if inferring:
        is_trained = total - character.modifier(ability) >= character.proficiency
        saves = (e for e in Ability if (is_trained if e is ability else e in character.saves))
        character = character.but(saves=tuple(saves))
    flat = total - character.but(save_bonuses={}).bonus(CheckKind(ability, save=True))
    bonuses = character.save_bonuses | {ability: flat}
    return character.but(save_bonuses={each: n for each, n in bonuses.items() if n})
