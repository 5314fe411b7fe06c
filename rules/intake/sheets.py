"""What a file tells of a character, and the member that it makes or updates."""

from collections.abc import Iterable
from typing import Any

import msgspec

from rules.core import limits
from rules.core.abilities import PERCEPTION, Ability, CheckKind, Skill, Training
from rules.core.tags import as_tags
from rules.core.units import COINS
from rules.core.value import LabeledChoice, Value
from rules.party.exhaustion import clamped
from rules.state.character import OBSERVANT_BONUS, Character, Presence, Trait
from rules.state.gear import Gear
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature, GameSystem

LOCKS = ("locked", "locked_by_thirst", "locked_by_hunger")
# What play in the wilds changes, so that a file from elsewhere is likely to have it wrong.
_CHANGED_BY_PLAY = (
    *("hp", "hit_dice", "exhaustion", "hunger", *LOCKS),
    *("purse", "coin_count", "owed", "notes", "presence", "dead"),
)
_PASSIVE_BASE, _PASSIVE_ADVANTAGE = 10, 5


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
    `totals` are whole bonuses, for which training and flat bonuses must account, as they must for
    `passive` Perception. `lands` are the words for favored terrains.

    `coins` is copper that is listed with the gear, in `coin_count` coins, for the purse of whoever
    gets that. Gear `is_exact` if it comes from an export, which was made on the day `counted_on`.
    `game` is the key of the system that the file was written for.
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
    passive: int | None = None
    is_exact: bool = False
    counted_on: int | None = None
    coin_count: int | None = None
    game: str = "fifth"

    @property
    def coins_listed(self) -> int:
        return (self.coins or 0) // COINS["gp"] if self.coin_count is None else self.coin_count

    def is_foreign_to(self, game: GameSystem) -> bool:
        """Mere gear belongs to any game."""
        return bool(self.facts) and self.game != game.key

    @property
    def is_only_gear(self) -> bool:
        return self.listing is GearListing.COUNTED and not self.facts

    @property
    def brings_back_the_retired(self) -> bool:
        return not self.is_only_gear and self.facts.get("presence") != Presence.RETIRED


def most_lines(sheets: Iterable[ImportedSheet]) -> int:
    """An export may have as many lines of gear as play can make."""
    is_an_export = all(each.is_exact for each in sheets if each.gear)
    return limits.GEAR_LINES_IN_PLAY if is_an_export else limits.GEAR_LINES


def newcomer(sheet: ImportedSheet, ruleset: Ruleset) -> Character:
    game = system_of(ruleset)
    character = game.blank_sheet.but(name=sheet.name)
    for figures in (sheet.guesses, sheet.facts):
        character = _filled(character, sheet, figures, ruleset)
    character = _with_totals(character, sheet)
    max_hp = sheet.facts.get("max_hp") or _usual_max_hp(character, sheet, game)
    fresh = {"max_hp": max_hp, "hp": max_hp}
    if game.has(Feature.HIT_DICE):
        fresh["hit_dice"] = character.level
    fresh = {name: figure for name, figure in fresh.items() if name not in sheet.facts}
    return clamped(character.but(**fresh), ruleset)


def _usual_max_hp(character: Character, sheet: ImportedSheet, game: GameSystem) -> int:
    if game.has(Feature.HIT_DICE):
        return character.average_max_hp
    usual: int = sheet.guesses.get("max_hp", game.blank_sheet.max_hp * max(1, character.level))
    return usual


def brought_up_to_date(
    member: Character, sheet: ImportedSheet, ruleset: Ruleset, keeping: bool
) -> Character:
    """Unless the sheet's own stand, wounds and spent hit dice carry over to a new maximum."""
    game = system_of(ruleset)
    kept = _kept_by(member, game) if keeping else ()
    facts = {name: fact for name, fact in sheet.facts.items() if name not in kept}
    if _is_only_a_name(member, game):
        facts = sheet.guesses | facts
    if "exhaustion" in facts:
        facts = dict.fromkeys(("hunger", *LOCKS), 0) | facts
    if member.presence is Presence.RETIRED and sheet.brings_back_the_retired:
        facts = {"presence": Presence.HERE} | facts
    after = _filled(member, sheet, facts, ruleset)
    if "hp" not in facts and member.hp:
        after = after.but(hp=max(1, member.hp + after.max_hp - member.max_hp))
    if "hit_dice" not in facts and game.has(Feature.HIT_DICE):
        after = after.but(hit_dice=member.hit_dice + after.level - member.level)
    if keeping:
        after = _with_ticks_of(member, after)
    return clamped(_with_totals(after, sheet), ruleset)


def _is_only_a_name(member: Character, game: GameSystem) -> bool:
    """As someone is who came in a list of names, or as the holder of some gear."""
    telling = ("kind", "level", *Ability, "armor_class", "saving_throws")
    return all(getattr(member, each) == getattr(game.blank_sheet, each) for each in telling)


def _kept_by(member: Character, game: GameSystem) -> tuple[str, ...]:
    """Someone who is only a name keeps only what has happened to them."""
    if not _is_only_a_name(member, game):
        return _CHANGED_BY_PLAY
    happened = {*member.differences_from(game.blank_sheet.but(hp=member.max_hp))}
    happened |= {"coin_count"} if member.purse else set()
    return tuple(name for name in _CHANGED_BY_PLAY if name in happened)


def _with_ticks_of(member: Character, after: Character) -> Character:
    """What the GM has ticked by hand is seldom in a file."""
    favored = {*member.favored, *after.favored}
    return after.but(
        traits=tuple(each for each in Trait if each in member.traits + after.traits),
        tags=as_tags(member.tags + after.tags)[: limits.TAGS],
        mapmaker=member.mapmaker or after.mapmaker,
        favored=member.favored if favored == {*member.favored} else tuple(sorted(favored)),
    )


def favored_terrains(word: str, ruleset: Ruleset) -> list[str]:
    """The keys of the terrain of that name or, failing that, of those that have it in theirs."""
    names = {each.key: each.name.casefold() for each in ruleset.lands}
    exact = [key for key, name in names.items() if name == word.casefold()]
    return exact or [key for key, name in names.items() if word.casefold() in name]


def _filled(
    row: Character, sheet: ImportedSheet, facts: dict[str, Any], ruleset: Ruleset
) -> Character:
    """A sheet that has only some of the five saves leaves the others."""
    character = row.revised(msgspec.to_builtins(facts, str_keys=True))
    if character.saving_throws:
        character = character.but(saving_throws=row.saving_throws | character.saving_throws)
    if favored := {key for word in sheet.lands for key in favored_terrains(word, ruleset)}:
        character = character.but(favored=tuple(sorted(favored)))
    return character


def _with_totals(character: Character, sheet: ImportedSheet) -> Character:
    totals = dict(sheet.totals)
    if sheet.passive is not None:
        totals.setdefault(PERCEPTION, sheet.passive - _passive_without_bonus(character))
    for kind, total in totals.items():
        if kind.skill:
            character = _with_skill(character, kind.skill, total, "skills" not in sheet.facts)
        else:
            character = _with_save(character, kind.ability, total, "saves" not in sheet.facts)
    return character


def _passive_without_bonus(character: Character) -> int:
    raised = {Trait.OBSERVANT: OBSERVANT_BONUS, Trait.KEEN_EYES: _PASSIVE_ADVANTAGE}
    return _PASSIVE_BASE + sum(raised.get(each, 0) for each in character.traits)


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
