"""A character as D&D Beyond's JSON has it: choices and modifiers, with no final figures."""

import re
from collections.abc import Iterator
from typing import Any

from campaign.party import vocabulary
from campaign.transfer.files.party.beyond_edits import Edits
from campaign.transfer.files.party.beyond_gear import coins_of, gear_of
from campaign.transfer.files.party.beyond_modifiers import Modifiers, class_features, species_traits
from campaign.transfer.files.party.beyond_rolls import ABILITY_IDS, Rolls
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.resistances import DAMAGE_TYPES, own_tags
from rules.core.abilities import Ability
from rules.intake.sheets import GearListing, ImportedSheet
from rules.state.character import Character, Size, Trait
from rules.state.gear import Armor, Stowage

_SIZES = dict(enumerate(Size, 2))
_SPEEDS = ("speed", "speed-walking")
_USUAL_CAP = 20
_RAISED_CAP = re.compile(r"maximum (?:of|is now) ([0-9]{2})")
# The site's ids for a condition, a preference, a kind of movement and a sense.
_EXHAUSTION, _FIXED_HIT_POINTS, _WALKING, _DARKVISION = 4, 1, 1, 2


def is_character(root: Node) -> bool:
    return root.has("stats", "bonusStats", "classes")


def read_character(root: Node) -> ImportedSheet:
    modifiers, edits = Modifiers(root), Edits(root)
    facts = _levels(root)
    facts |= {each.value: _score(modifiers, each) for each in Ability}
    character = Character(0, "", **facts)
    rolls, features = Rolls(modifiers, edits, character), _names(class_features(root))
    gear, on_gear = gear_of(root, edits)
    callings = _names(each["definition"] for each in root["classes"])
    conditions = (each for each in root["conditions"] if each["id"].whole == _EXHAUSTION)
    facts |= _hit_points(modifiers, character) | {
        "calling": vocabulary.calling(root["race.fullName"].text, callings),
        "size": _size(modifiers),
        "speed": _speed(modifiers, {e.armor for e in gear if e.stowage is Stowage.WORN}),
        "skills": rolls.skills,
        "saves": rolls.saves,
        "mapmaker": rolls.is_mapmaker(),
        "traits": vocabulary.in_order((*_traits(modifiers, features), *rolls.traits())),
        "exhaustion": max((each["level"].whole for each in conditions), default=0),
        **coins_of(root).as_facts(),
        "tags": own_tags(_resisted(modifiers), root["race.fullName"].text, gear),
    }
    options = _names(each["definition"] for each in root["options.class"])
    lands, on_lands = vocabulary.explorers_lands(features, options)
    return ImportedSheet(
        root["name"].text,
        facts,
        {},
        rolls.totals,
        lands,
        gear,
        GearListing.WHOLE,
        remarks=(*on_gear, *on_lands, *rolls.remarks(), *_on_speed(modifiers)),
    )


def _names(definitions: Iterator[Node]) -> list[str]:
    return [each["name"].text for each in definitions]


def _resisted(modifiers: Modifiers) -> Iterator[str]:
    """One with a restriction, such as "while raging", does not last all day."""
    for damage in DAMAGE_TYPES:
        found = modifiers.find("resistance", damage) + modifiers.find("immunity", damage)
        if any(not each.restriction for each in found):
            yield damage


def _levels(root: Node) -> dict[str, Any]:
    classes = list(root["classes"])
    level = sum(each["level"].whole for each in classes) or 1
    spent = sum(each["hitDiceUsed"].whole for each in classes)
    main = max(classes, key=lambda each: each["level"].whole, default=Node())
    die = main["definition.hitDice"].whole or 8
    return {"level": level, "hit_dice": max(0, level - spent), "hit_die": die}


def _score(modifiers: Modifiers, ability: Ability) -> int:
    number, subject = ABILITY_IDS[ability], f"{ability}-score"

    def stat(group: str) -> int:
        return sum(e["value"].whole for e in modifiers.root[group] if e["id"].whole == number)

    base = stat("stats") or 10
    raised = min(
        base + sum(modifiers.values("bonus", subject)), max(base, _cap(modifiers, ability))
    )
    score = max([raised + stat("bonusStats"), *modifiers.values("set", subject)])
    return stat("overrideStats") or score


def _cap(modifiers: Modifiers, ability: Ability) -> int:
    """It is raised by a modifier of its own, or only in the words of an increase."""
    raising = modifiers.find("bonus", "ability-score-maximum")
    cap = _USUAL_CAP + sum(each.value for each in raising if each.stat == ABILITY_IDS[ability])
    words = " ".join(each.restriction for each in modifiers.find("bonus", f"{ability}-score"))
    return max([cap, *map(int, _RAISED_CAP.findall(words))])


def _hit_points(modifiers: Modifiers, character: Character) -> dict[str, int]:
    root, level = modifiers.root, character.level
    is_fixed = root["preferences.hitPointType"].whole == _FIXED_HIT_POINTS and root["classes"]
    earned = sum(map(_fixed_gain, root["classes"])) if is_fixed else root["baseHitPoints"].whole
    earned += level * character.modifier(Ability.CONSTITUTION)
    for each in modifiers.find("bonus", "hit-points-per-level"):
        earned += each.value * (each.class_level or level)
    max_hp = root["overrideHitPoints"].whole or max(1, earned)
    return {"max_hp": max_hp, "hp": max(0, max_hp - max(0, root["removedHitPoints"].whole))}


def _fixed_gain(calling: Node) -> int:
    die = calling["definition.hitDice"].whole
    average = die // 2 + 1
    return calling["level"].whole * average + (die - average if calling["isStartingClass"] else 0)


def _size(modifiers: Modifiers) -> Size:
    usual = _SIZES.get(modifiers.root["race.sizeId"].whole, Size.MEDIUM)
    return next((each for each in Size if modifiers.find("size", each)), usual)


def _speed(modifiers: Modifiers, worn: set[Armor]) -> int:
    root = modifiers.root
    if typed := _custom_distance(root["customSpeeds"], "movementId", _WALKING):
        return typed
    inborn = root["race.weightSpeeds.normal.walk"].whole or 30
    speed = max([inborn, *modifiers.values("set", "innate-speed-walking")])
    for each in modifiers.find("bonus", *_SPEEDS):
        if not each.restriction or ("heavy armor" in each.restriction and Armor.HEAVY not in worn):
            speed += each.value
    if worn <= {Armor.NONE}:
        speed += sum(modifiers.values("bonus", "unarmored-movement"))
    return speed


def _on_speed(modifiers: Modifiers) -> Iterator[str]:
    restrictions = (each.restriction for each in modifiers.find("bonus", *_SPEEDS))
    if any(each and "heavy armor" not in each for each in restrictions):
        yield "A bonus to speed that varies is left out."


def _custom_distance(entries: Node, key: str, number: int) -> int:
    return next((each["distance"].whole for each in entries if each[key].whole == number), 0)


def _traits(modifiers: Modifiers, features: list[str]) -> Iterator[Trait]:
    root = modifiers.root
    yield from vocabulary.traits_among(_names(species_traits(root)), lucky=True)
    learned = [root["background.definition.featureName"].text, *features]
    yield from vocabulary.traits_among(learned, lucky=False)
    is_granted = modifiers.find("set-base", "darkvision") or modifiers.find("sense", "darkvision")
    if is_granted or _custom_distance(root["customSenses"], "senseId", _DARKVISION):
        yield Trait.DARKVISION
