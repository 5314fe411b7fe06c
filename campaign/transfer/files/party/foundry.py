"""An actor exported from Foundry VTT's dnd5e system, version 1 to 5."""

import math
import re
from collections.abc import Iterator
from typing import Any

from campaign.parsing.amounts import FEET_A_METER, POUNDS_A_KILOGRAM
from campaign.parsing.text import Unreadable, quoted
from campaign.party import vocabulary
from campaign.transfer.files.party import things
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.foundry_actor import Actor, block
from campaign.transfer.files.party.things import Thing
from rules.core import limits
from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.core.units import COINS
from rules.party.intake.sheets import GearListing, ImportedSheet
from rules.party.member_checks import OBSERVANT_BONUS
from rules.state.character import Character, Size, Trait
from rules.state.gear import Armor

_SKILL_KEYS = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
_SKILLS = dict(zip(Skill, _SKILL_KEYS.split(), strict=True))
_SIZES = dict(zip(("tiny", "sm", "med", "lg", "huge", "grg"), Size, strict=True))
_TRAINING = {0.5: Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERT}
_FLAGS = {
    "halflingLucky": Trait.LUCKY,
    "observantFeat": Trait.OBSERVANT,
    "powerfulBuild": Trait.POWERFUL_BUILD,
    "reliableTalent": Trait.RELIABLE_TALENT,
}
_THINGS = ("weapon", "equipment", "consumable", "tool", "loot", "backpack", "container")
_POUNDS = {"kg": POUNDS_A_KILOGRAM, "Mg": 1000 * POUNDS_A_KILOGRAM, "tn": 2000}
_ATHLETIC = (Ability.STRENGTH, Ability.DEXTERITY, Ability.CONSTITUTION)


def is_actor(root: Node) -> bool:
    """Of any game system."""
    return root.has("name", "type") and bool(block(root))


def read_actor(root: Node) -> ImportedSheet:
    if not block(root).has("abilities.str.value", "abilities.wis.value", "attributes.hp"):
        raise Unreadable("That is from Foundry, but it is not a character of the dnd5e system.")
    if not block(root).has("skills.sur") or root["type"].text != "character":
        raise Unreadable(
            f"That Foundry actor ({quoted(root['type'].text)}) is not a dnd5e player character."
        )
    actor = Actor(root)
    race = next(iter(actor.of_type("race")), Node())
    facts = _levels(actor)
    facts |= {each.value: actor.whole(f"{_of(each)}.value") for each in Ability}
    character = Character(0, "", **facts)
    features = [each["name"].text for each in actor.of_type("feat")]
    lineage = race["name"].text or actor.data["details.race"].text
    callings = [each["name"].text for each in actor.of_type("class")]
    gear, remarks = things.as_gear(_things(actor))
    facts |= _hit_points(actor, character) | {
        "calling": vocabulary.calling(lineage, callings),
        "size": _SIZES.get(actor.data["traits.size"].text, Size.MEDIUM),
        "speed": _speed(actor, block(race)),
        "skills": {s: _TRAINING[n] for s in Skill if (n := _training(actor, s)) in _TRAINING},
        "saves": tuple(each for each in Ability if _is_trained(actor, each)),
        "mapmaker": _is_mapmaker(actor),
        "traits": vocabulary.in_order(_traits(actor, block(race), lineage, features)),
        "exhaustion": _exhaustion(actor),
        "purse": sum(actor.data["currency"][coin].whole * n for coin, n in COINS.items()),
    }
    totals = tuple(_totals(actor, character))
    lands, unchosen = vocabulary.explorers_lands(features)
    if (passive := actor.whole("skills.prc.bonuses.passive")) not in (0, OBSERVANT_BONUS):
        remarks.append(f"A bonus of {passive} to passive Perception is left out.")
    if not callings:
        remarks.append(f"There is no class, so the level is taken to be {character.level}.")
    remarks += [*unchosen, *actor.skipped]
    return ImportedSheet(
        root["name"].text, facts, {}, totals, lands, gear, GearListing.WHOLE, remarks=tuple(remarks)
    )


def _of(ability: Ability) -> str:
    return f"abilities.{ability[:3]}"


def _hit_die(calling: Node) -> int:
    return Node((calling["hd.denomination"] or calling["hitDice"]).text[1:]).whole or 8


def _levels(actor: Actor) -> dict[str, Any]:
    classes = [block(each) for each in actor.of_type("class")]
    level = sum(each["levels"].whole for each in classes) or actor.data["details.level"].whole or 1
    spent = sum((each["hd.spent"] or each["hitDiceUsed"]).whole for each in classes)
    main = max(classes, key=lambda each: each["levels"].whole, default=Node())
    return {"level": level, "hit_dice": max(0, level - spent), "hit_die": _hit_die(main)}


def _hit_points(actor: Actor, character: Character) -> dict[str, int]:
    gained = sum(_gains(actor, character.modifier(Ability.CONSTITUTION)))
    extra = character.level * actor.whole("attributes.hp.bonuses.level")
    earned = (gained or character.average_max_hp) + extra
    earned += actor.whole("attributes.hp.bonuses.overall")
    max_hp = int(actor.figure("attributes.hp.max", earned)) or earned
    now = actor.data["attributes.hp.value"]
    return {"max_hp": max_hp, "hp": min(max(now.whole, 0), max_hp) if now.text else max_hp}


def _gains(actor: Actor, constitution: int) -> Iterator[int]:
    """The hit points of each level."""
    for calling in map(block, actor.of_type("class")):
        die = _hit_die(calling)
        for advancement in calling["advancement"]:
            if advancement["type"].text == "HitPoints":
                for level in range(1, min(calling["levels"].whole, limits.LEVEL) + 1):
                    if choice := advancement["value"][str(level)]:
                        rolled = {"max": die, "avg": die // 2 + 1}.get(choice.text, choice.whole)
                        yield max(1, rolled + constitution)


def _speed(actor: Actor, race: Node) -> int:
    speed = actor.figure("attributes.movement.walk", race["movement.walk"].number or 30)
    is_metric = (actor.data["attributes.movement.units"] or race["movement.units"]).text == "m"
    return round(speed * float(FEET_A_METER) if is_metric else speed)


def _training(actor: Actor, skill: Skill) -> float:
    share = min(actor.figure(f"skills.{_SKILLS[skill]}.value"), 2)
    return max(share, 0.5) if actor.has_flag("jackOfAllTrades") else share


def _is_trained(actor: Actor, ability: Ability) -> bool:
    return actor.figure(f"{_of(ability)}.proficient") >= 1 or actor.has_flag("diamondSoul")


def _totals(actor: Actor, character: Character) -> Iterator[tuple[CheckKind, int]]:
    proficiency = character.proficiency
    for skill, key in _SKILLS.items():
        ability = vocabulary.ability(actor.data[f"skills.{key}.ability"].text) or skill.ability
        trained = int(_training(actor, skill) * proficiency)
        if ability in _ATHLETIC and actor.has_flag("remarkableAthlete"):
            trained = max(trained, math.ceil(proficiency / 2))
        flat = actor.whole(
            *(f"skills.{key}.bonuses.check", f"{_of(ability)}.bonuses.check"),
            *("bonuses.abilities.check", "bonuses.abilities.skill"),
        )
        yield CheckKind.of(skill), character.modifier(ability) + trained + flat
    for ability in Ability:
        flat = actor.whole(f"{_of(ability)}.bonuses.save", "bonuses.abilities.save")
        trained = proficiency * _is_trained(actor, ability)
        yield CheckKind(ability, save=True), character.modifier(ability) + trained + flat


def _is_mapmaker(actor: Actor) -> bool:
    listed = actor.data["traits.toolProf"]
    named = " ".join([listed["custom"].text, *(each.text for each in listed["value"])])
    return actor.figure("tools.cartographer.value") >= 1 or "cartograph" in named.casefold()


def _traits(actor: Actor, race: Node, lineage: str, features: list[str]) -> Iterator[Trait]:
    yield from (trait for flag, trait in _FLAGS.items() if actor.has_flag(flag))
    yield from vocabulary.traits_among(features, lucky="halfling" in lineage.casefold())
    for path in ("senses.darkvision", "senses.ranges.darkvision"):
        if actor.figure(f"attributes.{path}", race[path].number):
            yield Trait.DARKVISION
    if actor.whole("skills.prc.bonuses.passive") == OBSERVANT_BONUS:
        yield Trait.OBSERVANT


def _exhaustion(actor: Actor) -> int:
    levels = [each["flags.dnd5e.exhaustionLevel"] for each in actor.root["effects"]]
    return max(each.whole for each in (actor.data["attributes.exhaustion"], *levels))


def _things(actor: Actor) -> Iterator[Thing]:
    items = actor.of_type(*_THINGS)
    bags = {each["_id"].text for each in items if "weightlessContents" in _properties(block(each))}
    for item in items:
        data = block(item)
        kind = (data["type.value"] or data["armor.type"] or data["weaponType"]).text
        if kind == "natural" or re.search("unarmed strike", item["name"].text, re.IGNORECASE):
            continue
        weight, price = (data[f"{name}.value"] or data[name] for name in ("weight", "price"))
        is_armor = item["type"].text == "equipment" and kind in tuple(Armor)
        is_noisy = bool(data["stealth"]) or "stealthDisadvantage" in _properties(data)
        yield Thing(
            item["name"].text,
            quantity=data["quantity"].whole if data.has("quantity") else 1,
            weight=weight.number * float(_POUNDS.get(data["weight.units"].text, 1)),
            price=round(price.number * COINS.get(data["price.denomination"].text, COINS["gp"])),
            equipped=bool(data["equipped"]),
            weightless=bool(data["container"]) and data["container"].text in bags,
            does={"armor": Armor(kind), "noisy": is_noisy} if is_armor else {},
        )


def _properties(data: Node) -> list[str]:
    return [each.text for each in data["properties"]]
