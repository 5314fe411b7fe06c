"""A D&D Beyond character's skills, saves and tools."""

import math
from collections.abc import Iterator

from campaign.transfer.files.party.beyond_edits import Edited, Edits
from campaign.transfer.files.party.beyond_modifiers import Modifiers
from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.state.character import OBSERVANT_BONUS, Character, Trait

ABILITY_IDS = {ability: number for number, ability in enumerate(Ability, 1)}
_ABILITIES = dict(enumerate(Ability, 1))
_SKILL_IDS = dict(
    zip(Skill, (3, 11, 6, 2, 16, 7, 12, 17, 8, 13, 9, 14, 18, 19, 10, 4, 5, 15), strict=True)
)
_CARTOGRAPHERS_TOOLS = 106
_TRAINING = {1: None, 2: Training.HALF, 3: Training.PROFICIENT, 4: Training.EXPERT}
_FULLY_TRAINED = (Training.PROFICIENT, Training.EXPERT)


class Rolls:
    def __init__(self, modifiers: Modifiers, edits: Edits, character: Character) -> None:
        self._modifiers, self._edits, self._character = modifiers, edits, character
        self._skipped: dict[str, None] = {}
        raised = sum(modifiers.values("bonus", "proficiency-bonus"))
        self._proficiency = character.proficiency + raised
        self.skills = {skill: each for skill in Skill if (each := self._training(skill))}
        self.saves = tuple(filter(self._is_trained, Ability))
        self.totals = (
            *((CheckKind.of(each), self._check(each)) for each in Skill),
            *((CheckKind(each, save=True), self._save(each)) for each in Ability),
        )

    def is_mapmaker(self) -> bool:
        if typed := self._edits.get(Edited.TOOL_TRAINING, _CARTOGRAPHERS_TOOLS):
            return _TRAINING.get(typed.whole) in _FULLY_TRAINED
        find, tools = self._modifiers.find, "cartographers-tools"
        custom = (e["name"].text.casefold() for e in self._modifiers.root["customProficiencies"])
        is_granted = bool(find("proficiency", tools) or find("expertise", tools))
        return is_granted or any("cartograph" in name for name in custom)

    def traits(self) -> Iterator[Trait]:
        if OBSERVANT_BONUS in self._modifiers.values("bonus", "passive-perception"):
            yield Trait.OBSERVANT
        edges = self._modifiers.find("advantage", *self._subjects(Skill.PERCEPTION))
        if any(not each.restriction for each in edges):
            yield Trait.KEEN_EYES

    def remarks(self) -> Iterator[str]:
        yield from self._skipped
        for bonus in set(self._modifiers.values("bonus", "passive-perception")) - {OBSERVANT_BONUS}:
            yield f"A bonus of {bonus} to passive Perception is left out."
        if typed := self._edits.get(Edited.PASSIVE_PERCEPTION):
            yield f"A passive Perception of {typed.whole}, typed over the sheet’s, is left out."
        if self._modifiers.find("advantage", "perception") and Trait.KEEN_EYES not in self.traits():
            yield "Advantage on Perception that applies only sometimes is left out."
        if self._modifiers.find("disadvantage", "perception"):
            yield "Disadvantage on Perception is left out."

    def _training(self, skill: Skill) -> Training | None:
        if (typed := self._edits.get(Edited.SKILL_TRAINING, _SKILL_IDS[skill]).whole) in _TRAINING:
            return _TRAINING[typed]
        has, name = self._modifiers.find, skill.replace("_", "-")
        if has("expertise", name):
            return Training.EXPERT
        if has("proficiency", name):
            return Training.PROFICIENT
        return Training.HALF if has("half-proficiency", *self._subjects(skill)) else None

    def _check(self, skill: Skill) -> int:
        number, subjects = _SKILL_IDS[skill], self._subjects(skill)
        share = self.skills[skill].share_of(self._proficiency) if skill in self.skills else 0
        if self._modifiers.find("half-proficiency-round-up", *subjects):
            share = max(share, math.ceil(self._proficiency / 2))
        total = self._character.modifier(self._ability(skill)) + share + self._bonus(*subjects)
        for edited in (Edited.SKILL_BONUS, Edited.SKILL_MAGIC_BONUS):
            total += self._edits.get(edited, number).whole
        return int(self._edits.number(Edited.SKILL_TOTAL, number, total))

    def _is_trained(self, ability: Ability) -> bool:
        if typed := self._edits.get(Edited.SAVE_TRAINING, ABILITY_IDS[ability]):
            return _TRAINING.get(typed.whole) in _FULLY_TRAINED
        return bool(self._modifiers.find("proficiency", *_save_subjects(ability)))

    def _save(self, ability: Ability) -> int:
        number, share = ABILITY_IDS[ability], self._proficiency if ability in self.saves else 0
        total = self._character.modifier(ability) + share + self._bonus(*_save_subjects(ability))
        for edited in (Edited.SAVE_BONUS, Edited.SAVE_MAGIC_BONUS):
            total += self._edits.get(edited, number).whole
        return int(self._edits.number(Edited.SAVE_TOTAL, number, total))

    def _bonus(self, *subjects: str) -> int:
        total = 0
        for each in self._modifiers.find("bonus", *subjects):
            if each.stat in _ABILITIES and not each.value:
                # As Aura of Protection adds Charisma.
                total += max(1, self._character.modifier(_ABILITIES[each.stat]))
            elif each.restriction or each.has_dice:
                words = each.subject.replace("-", " ")
                self._skipped[f"A bonus to {words} that varies is left out."] = None
            else:
                total += each.value + (self._proficiency if each.adds_proficiency else 0)
        return total

    def _ability(self, skill: Skill) -> Ability:
        typed = self._edits.get(Edited.SKILL_ABILITY, _SKILL_IDS[skill])
        return _ABILITIES.get(typed.whole, skill.ability)

    def _subjects(self, skill: Skill) -> tuple[str, ...]:
        return skill.replace("_", "-"), f"{self._ability(skill)}-ability-checks", "ability-checks"


def _save_subjects(ability: Ability) -> tuple[str, ...]:
    return f"{ability}-saving-throws", "saving-throws"
