from dataclasses import dataclass
from functools import cached_property

from django.utils.text import capfirst

from campaign.party.readers.hardships import Hardship, hardships_of
from campaign.party.readers.hauling import read_loads
from campaign.party.readers.waiting import read_where
from campaign.web.game import Game
from campaign.words.evening import locks
from campaign.words.party import effect_terms, exhaustion_effects
from campaign.words.rulesets import traits_and_tools
from rules.core.abilities import Ability, Against, CheckKind, Skill, Training
from rules.core.units import gallons, pounds, rations, signed
from rules.party.exhaustion import max_hp_of
from rules.party.load import Load
from rules.party.roles import role_of
from rules.state.character import Character, Presence
from rules.state.choices import DayKind
from rules.state.effects import Effect
from rules.state.places import OUTSIDE
from rules.survival.grazing import has_grazing
from rules.survival.needs import food_need, grazes, water_need
from rules.systems.fifth.checks import passive_perception
from rules.systems.system import Feature

_OF_ANIMALS = (Skill.ATHLETICS, Skill.PERCEPTION, Skill.STEALTH)


@dataclass(frozen=True)
class Score:
    ability: Ability
    score: int
    modifier: int
    save: int
    proficient: bool


@dataclass(frozen=True)
class SkillBonus:
    skill: Skill
    bonus: int
    training: Training | None


@dataclass(frozen=True)
class Member:
    """A character with what a page derives from their sheet."""

    game: Game
    character: Character
    load: Load

    @property
    def duty(self) -> str:
        character, plan = self.character, self.game.plan
        if character.dead:
            return "Dead"
        if character.waits_at:
            return "Waiting"
        if character.presence is not Presence.HERE:
            return character.presence.label
        if plan.kind is not DayKind.TRAVEL:
            return ""
        if character.number in plan.leg.carried:
            return "Carried"
        if not self.game.system.has(Feature.ROLES):
            return ""
        role = role_of(character, self.game.setting_out)
        return role.label if role else ""

    @property
    def waits(self) -> str:
        """Where, if they do."""
        return read_where(self.game, place) if (place := self.character.waits_at) else ""

    @property
    def whereabouts(self) -> str:
        spot = self.character.spot
        return "" if spot == OUTSIDE else f"Underground, {self.game.place_name(spot)}"

    @cached_property
    def max_hp(self) -> int:
        return max_hp_of(self.character, self.game.ruleset)

    @property
    def speed(self) -> int:
        """Or movement, with what their load takes off it."""
        return self.game.system.movement.speed_under(self.character, self.load, self.game.ruleset)

    @property
    def passive_perception(self) -> int:
        return passive_perception(self.game.party, self.character, self.game.ruleset)

    @property
    def traits_and_tools(self) -> list[str]:
        return traits_and_tools(self.character, self.game.ruleset)

    @property
    def bloodied_below(self) -> float:
        return (self.max_hp + 1) / 2

    @property
    def has_answered(self) -> bool:
        return self.character.number in self.game.answered

    @cached_property
    def hardships(self) -> list[Hardship]:
        return list(hardships_of(self.game, self.character, self.load))

    @property
    def exhaustion(self) -> list[str]:
        """What their level does, and what keeps it from easing."""
        level, ruleset = self.character.exhaustion, self.game.ruleset
        effects = [f"Exhaustion {level}: {exhaustion_effects(level, ruleset)}"] if level else []
        return effects + locks(self.character, ruleset)

    @cached_property
    def troubles(self) -> list[str]:
        return self.exhaustion + [each.words for each in self.hardships]

    @cached_property
    def state(self) -> str:
        """All that is out of the ordinary but for exhaustion, in a line."""
        where = "" if self.character.is_stuck else self.whereabouts
        hardships = (each.words for each in self.hardships)
        effects = (effect.name for effect in self.character.effects)
        return ", ".join(filter(None, (where, *hardships, *effects)))

    @cached_property
    def chips(self) -> list[tuple[str, bool]]:
        """Each condition's name, and whether it is surely a bad one."""
        character = self.character
        chips = [(f"Exhaustion {character.exhaustion}", True)] if character.exhaustion else []
        chips += [(each.name, True) for each in self.hardships]
        chips += [(effect.name, _only_hinders(effect)) for effect in character.effects]
        if character.spot != OUTSIDE:
            chips.append((capfirst(self.game.place_name(character.spot)), False))
        return chips

    @property
    def effects(self) -> list[tuple[Effect, str]]:
        return [(effect, effect_terms(effect)) for effect in self.character.effects]

    @property
    def needs(self) -> str:
        sheet, game = self.character, self.game
        grazing = not grazes(sheet) or has_grazing(game.planned, game.ruleset)
        food = food_need(sheet, grazing=grazing)
        water = water_need(sheet, doubled=game.ruleset.always_doubles_water)
        measure = rations if game.ruleset.weights_in_coins else pounds
        needs = [measure(food)] if food else []
        needs += [gallons(water)] if water else []
        return ", ".join(needs) or "Nothing"

    @cached_property
    def scores(self) -> list[Score]:
        sheet = self.character
        return [
            Score(
                ability,
                sheet.score(ability),
                self.game.system.checks.modifier(sheet, ability),
                sheet.bonus(CheckKind(ability, save=True)),
                ability in sheet.saves,
            )
            for ability in Ability
        ]

    @property
    def saving_throws(self) -> dict[Against, int]:
        """An animal that came with none has those of ordinary folk."""
        return self.game.system.blank_sheet.saving_throws | self.character.saving_throws

    @property
    def skills(self) -> list[SkillBonus]:
        sheet = self.character
        shown = {*_OF_ANIMALS, *sheet.skills, *sheet.skill_bonuses} if sheet.is_animal else {*Skill}
        return [
            SkillBonus(skill, sheet.bonus(CheckKind.of(skill)), sheet.skills.get(skill))
            for skill in Skill
            if skill in shown
        ]

    @property
    def talents(self) -> list[str]:
        """What sets them apart: the skills that they are trained in, then traits and tools."""
        trained = (each for each in self.skills if each.training not in (None, Training.HALF))
        skills = ", ".join(f"{each.skill.label} {signed(each.bonus)}" for each in trained)
        return [skills, *self.traits_and_tools] if skills else self.traits_and_tools


def _only_hinders(effect: Effect) -> bool:
    leanings = [effect.edge, effect.bonus, effect.dice.count if effect.dice else 0]
    return max(leanings) <= 0 and (min(leanings) < 0 or effect.blocks_recovery)


def read_members(game: Game) -> list[Member]:
    """The roster, but for those who wait somewhere."""
    return [each for each in read_roster(game) if each.character.waits_at is None]


def read_roster(game: Game, *, retired: bool = False) -> list[Member]:
    load = read_loads(game)
    return [
        Member(game, character, load[character.number])
        for character in game.party.characters
        if (character.presence is Presence.RETIRED) == retired
    ]


def read_member(game: Game, number: int) -> Member:
    character = game.party.character(number)
    return Member(game, character, read_loads(game)[number])
