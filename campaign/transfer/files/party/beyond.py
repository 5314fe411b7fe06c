"""A character as D&D Beyond's JSON has it: choices and modifiers, with no final figures."""

import math
from collections.abc import Iterator
from typing import Any

from campaign.party import vocabulary
from campaign.transfer.files.party import things
from campaign.transfer.files.party.beyond_modifiers import Modifiers, features_of, value_of
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.things import Thing
from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.core.units import COINS
from rules.party.intake.sheets import GearListing, ImportedSheet
from rules.state.character import Character, Size, Trait
from rules.state.gear import Armor, Stowage

_ABILITIES = dict(enumerate(Ability, 1))
_SKILL_IDS = dict(
    zip(Skill, (3, 11, 6, 2, 16, 7, 12, 17, 8, 13, 9, 14, 18, 19, 10, 4, 5, 15), strict=True)
)
_SIZES = dict(enumerate(Size, 2))
_ARMOR = {1: Armor.LIGHT, 2: Armor.MEDIUM, 3: Armor.HEAVY}
_TRAINING = {1: None, 2: Training.HALF, 3: Training.PROFICIENT, 4: Training.EXPERT}
# What a player typed over the sheet, by its `typeId`.
_SKILL_TOTAL, _SKILL_BONUSES, _SKILL_TRAINING, _SKILL_ABILITY = 23, (24, 25), 26, 27
_SAVE_TOTAL, _SAVE_BONUSES, _SAVE_TRAINING = 38, (39, 40), 41
_EXHAUSTION, _FIXED_HIT_POINTS, _HAMPERS_STEALTH, _USUAL_CAP = 4, 1, 2, 20


def is_character(root: Node) -> bool:
    return root.has("stats", "bonusStats", "classes")


def read_character(root: Node) -> ImportedSheet:
    modifiers, classes = Modifiers(root), list(root["classes"])
    level = sum(each["level"].whole for each in classes) or 1
    main = max(classes, key=lambda each: each["level"].whole, default=Node())
    facts: dict[str, Any] = {each.value: _score(modifiers, n) for n, each in _ABILITIES.items()}
    facts |= {"level": level, "hit_die": main["definition.hitDice"].whole or 8}
    character = Character(0, "", **facts)
    max_hp, rolls = _max_hp(modifiers, character), _Rolls(modifiers, character)
    gear, remarks = things.as_gear(_things(root))
    is_armored = any(e.armor is not Armor.NONE and e.stowage is Stowage.WORN for e in gear)
    callings = [each["definition.name"].text for each in classes]
    conditions = (each for each in root["conditions"] if each["id"].whole == _EXHAUSTION)
    facts |= {
        "calling": vocabulary.calling(root["race.fullName"].text, callings),
        "size": _size(modifiers),
        "speed": _speed(modifiers, is_armored),
        "max_hp": max_hp,
        "hp": max(0, max_hp - max(0, root["removedHitPoints"].whole)),
        "hit_dice": max(0, level - sum(each["hitDiceUsed"].whole for each in classes)),
        "skills": {skill: training for skill in Skill if (training := rolls.training(skill))},
        "saves": tuple(each for each in Ability if rolls.is_trained(each)),
        "mapmaker": _is_mapmaker(modifiers),
        "traits": vocabulary.in_order(_traits(modifiers)),
        "exhaustion": max((each["level"].whole for each in conditions), default=0),
        "purse": sum(root["currencies"][coin].whole * worth for coin, worth in COINS.items()),
    }
    totals = [(CheckKind.of(each), rolls.check(each)) for each in Skill]
    totals += [(CheckKind(each, save=True), rolls.save(each)) for each in Ability]
    options = [each["definition.name"].text for each in root["options.class"]]
    lands, unchosen = vocabulary.explorers_lands(list(_class_features(root)), options)
    remarks += [*unchosen, *modifiers.skipped]
    return ImportedSheet(
        root["name"].text,
        facts,
        {},
        tuple(totals),
        lands,
        gear,
        GearListing.WHOLE,
        remarks=tuple(remarks),
    )


def _score(modifiers: Modifiers, number: int) -> int:
    def stat(group: str) -> int:
        return sum(e["value"].whole for e in modifiers.root[group] if e["id"].whole == number)

    subject = f"{_ABILITIES[number]}-score"
    raising = modifiers.find("bonus", "ability-score-maximum")
    cap = _USUAL_CAP + sum(value_of(each) for each in raising if each["statId"].whole == number)
    base = stat("stats") or 10
    score = min(base + sum(modifiers.values("bonus", subject)), max(base, cap)) + stat("bonusStats")
    return stat("overrideStats") or max([score, *modifiers.values("set", subject)])


def _max_hp(modifiers: Modifiers, character: Character) -> int:
    root, level = modifiers.root, character.level
    base = root["baseHitPoints"].whole
    if root["preferences.hitPointType"].whole == _FIXED_HIT_POINTS and root["classes"]:
        base = 0
        for each in root["classes"]:
            die = each["definition.hitDice"].whole
            average = die // 2 + 1
            base += each["level"].whole * average
            if each["isStartingClass"]:
                base += die - average
    base += level * character.modifier(Ability.CONSTITUTION)
    for each in modifiers.find("bonus", "hit-points-per-level"):
        base += value_of(each) * modifiers.levels_behind(each, level)
    return root["overrideHitPoints"].whole or max(1, base)


class _Rolls:
    def __init__(self, modifiers: Modifiers, character: Character) -> None:
        self.modifiers, self.character = modifiers, character
        self.by_id = {n: character.modifier(ability) for n, ability in _ABILITIES.items()}
        self.proficiency = character.proficiency + modifiers.bonus({}, "proficiency-bonus")
        self.edits = {
            (each["typeId"].whole, each["valueId"].whole): each["value"].whole
            for each in modifiers.root["characterValues"]
            if each["value"].text
        }

    def training(self, skill: Skill) -> Training | None:
        if (typed := self.edits.get((_SKILL_TRAINING, _SKILL_IDS[skill]))) in _TRAINING:
            return _TRAINING[typed]
        has, name = self.modifiers.find, skill.replace("_", "-")
        if has("expertise", name):
            return Training.EXPERT
        if has("proficiency", name):
            return Training.PROFICIENT
        return Training.HALF if has("half-proficiency", *self._subjects(skill)) else None

    def check(self, skill: Skill) -> int:
        number, training, subjects = _SKILL_IDS[skill], self.training(skill), self._subjects(skill)
        trained = training.share_of(self.proficiency) if training else 0
        if self.modifiers.find("half-proficiency-round-up", *subjects):
            trained = max(trained, math.ceil(self.proficiency / 2))
        total = self.character.modifier(self._ability(skill)) + trained
        total += self.modifiers.bonus(self.by_id, *subjects)
        total += sum(self.edits.get((kind, number), 0) for kind in _SKILL_BONUSES)
        return self.edits.get((_SKILL_TOTAL, number), total)

    def is_trained(self, ability: Ability) -> bool:
        if typed := self.edits.get((_SAVE_TRAINING, _number(ability))):
            return _TRAINING.get(typed) in (Training.PROFICIENT, Training.EXPERT)
        return bool(self.modifiers.find("proficiency", f"{ability}-saving-throws", "saving-throws"))

    def save(self, ability: Ability) -> int:
        total = self.character.modifier(ability) + self.proficiency * self.is_trained(ability)
        total += self.modifiers.bonus(self.by_id, f"{ability}-saving-throws", "saving-throws")
        total += sum(self.edits.get((kind, _number(ability)), 0) for kind in _SAVE_BONUSES)
        return self.edits.get((_SAVE_TOTAL, _number(ability)), total)

    def _ability(self, skill: Skill) -> Ability:
        return _ABILITIES.get(self.edits.get((_SKILL_ABILITY, _SKILL_IDS[skill]), 0), skill.ability)

    def _subjects(self, skill: Skill) -> tuple[str, ...]:
        return skill.replace("_", "-"), f"{self._ability(skill)}-ability-checks", "ability-checks"


def _number(ability: Ability) -> int:
    return list(Ability).index(ability) + 1


def _size(modifiers: Modifiers) -> Size:
    usual = _SIZES.get(modifiers.root["race.sizeId"].whole, Size.MEDIUM)
    return next((each for each in Size if modifiers.find("size", each)), usual)


def _speed(modifiers: Modifiers, is_armored: bool) -> int:
    born = modifiers.root["race.weightSpeeds.normal.walk"].whole or 30
    bonuses = ["speed", "speed-walking"]
    if not is_armored:
        bonuses.append("unarmored-movement")
    speed = max([born, *modifiers.values("set", "innate-speed-walking")])
    return speed + sum(modifiers.values("bonus", *bonuses))


def _is_mapmaker(modifiers: Modifiers) -> bool:
    typed = (e["name"].text.casefold() for e in modifiers.root["customProficiencies"])
    granted = (modifiers.find(kind, "cartographers-tools") for kind in ("proficiency", "expertise"))
    return any(granted) or any("cartograph" in name for name in typed)


def _class_features(root: Node) -> Iterator[str]:
    for calling in root["classes"]:
        for feature in features_of(calling):
            if feature["requiredLevel"].whole <= calling["level"].whole:
                yield feature["name"].text


def _traits(modifiers: Modifiers) -> Iterator[Trait]:
    root = modifiers.root
    inborn = [each["definition.name"].text for each in root["race.racialTraits"]]
    yield from vocabulary.traits_among(inborn, lucky=True)
    learned = [root["background.definition.featureName"].text, *_class_features(root)]
    yield from vocabulary.traits_among(learned, lucky=False)
    if modifiers.find("set-base", "darkvision") or modifiers.find("sense", "darkvision"):
        yield Trait.DARKVISION
    if modifiers.find("bonus", "passive-perception"):
        yield Trait.OBSERVANT


def _things(root: Node) -> Iterator[Thing]:
    items = list(root["inventory"])
    bags = {e["id"].text for e in items if e["definition.weightMultiplier"].value == 0}
    for item in items:
        definition = item["definition"]
        bundle = max(1, definition["bundleSize"].whole)
        armor = _ARMOR.get(definition["armorTypeId"].whole)
        is_noisy = definition["stealthCheck"].whole == _HAMPERS_STEALTH
        yield Thing(
            definition["name"].text,
            quantity=item["quantity"].whole,
            weight=definition["weight"].number / bundle,
            price=round(definition["cost"].number * COINS["gp"] / bundle),
            equipped=bool(item["equipped"]),
            weightless=bool(item["containerEntityId"]) and item["containerEntityId"].text in bags,
            does={"armor": armor, "noisy": is_noisy} if armor else {},
        )
    listed = {each["definition.name"].text for each in items if each["definition.isCustomItem"]}
    for item in root["customItems"]:
        if item["name"].text not in listed:
            price = round(item["cost"].number * COINS["gp"])
            yield Thing(
                item["name"].text, item["quantity"].whole or 1, item["weight"].number, price
            )
