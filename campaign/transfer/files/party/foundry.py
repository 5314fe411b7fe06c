"""A character, NPC or group exported from Foundry VTT's dnd5e system."""

import re
from collections.abc import Iterator
from typing import Any

from campaign.parsing.amounts import FEET_A_METER
from campaign.parsing.text import Unreadable, quoted, some
from campaign.party import vocabulary
from campaign.transfer.files.party import foundry_rolls as rolls
from campaign.transfer.files.party.bounds import within_bounds
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.foundry_actor import Actor, hit_die_of, stored_at
from campaign.transfer.files.party.foundry_effects import block
from campaign.transfer.files.party.foundry_gear import coins_of, gear_of
from campaign.transfer.files.party.resistances import own_tags
from rules.core.abilities import Ability
from rules.intake.sheets import GearListing, ImportedSheet
from rules.state.character import Character, MemberKind, Size, Trait

_NEWEST_KNOWN = (6, 0)
_VERSION_PATHS = ("_stats", "_stats.exportSource", "flags.exportSource")
_SIZES = dict(zip(("tiny", "sm", "med", "lg", "huge", "grg"), Size, strict=True))
_FLAGS = {
    "halflingLucky": Trait.LUCKY,
    "observantFeat": Trait.OBSERVANT,
    "powerfulBuild": Trait.POWERFUL_BUILD,
    "reliableTalent": Trait.RELIABLE_TALENT,
}


def is_actor(root: Node) -> bool:
    """Of any game system."""
    return root.has("name", "type") and bool(block(root))


def read_actor(root: Node) -> ImportedSheet:
    kind, data = root["type"].text, block(root)
    if kind == "group" and data.has("members", "currency"):
        return _group(root)
    if not data.has("abilities.str.value", "abilities.wis.value", "attributes.hp"):
        raise Unreadable(
            "That is from Foundry, but it is not a character of the dnd5e system, or of ose."
        )
    if not data.has("skills.sur") or kind not in ("character", "npc"):
        raise Unreadable(
            f"That Foundry actor ({quoted(kind)}) is not a dnd5e character, NPC or group."
        )
    return _creature(Actor(root))


def _group(root: Node) -> ImportedSheet:
    (gear, remarks), coins = gear_of(root), coins_of(root)
    if block(root)["members"]:
        remarks.append("A group’s file does not hold its members. Export each of them too.")
    return ImportedSheet(
        "",
        gear=gear,
        listing=GearListing.COUNTED,
        is_person=False,
        remarks=(*_version_warning(root), *remarks),
        coins=within_bounds("purse", coins.copper) or None,
        coin_count=within_bounds("coin_count", coins.count) or None,
    )


def _creature(actor: Actor) -> ImportedSheet:
    features = [each["name"].text for each in actor.of_type("feat")]
    keenness, on_perception = rolls.perception_traits(actor)
    facts = _facts(actor, features, keenness)
    totals = (
        *rolls.skill_totals(actor, facts["skills"]),
        *rolls.save_totals(actor, facts["saves"]),
    )
    gear, on_gear = gear_of(actor.root)
    resisted = actor.members_of("traits.dr.value") + actor.members_of("traits.di.value")
    description = actor.root["name"].text if actor.is_npc else facts["calling"]
    facts["tags"] = own_tags(resisted, description, gear)
    lands, on_lands = vocabulary.explorers_lands(features)
    warning = _version_warning(actor.root)
    return ImportedSheet(
        actor.root["name"].text,
        facts,
        {"kind": _kind_of_npc(actor)} if actor.is_npc else {},
        totals,
        lands,
        gear,
        GearListing.WHOLE,
        remarks=(*warning, *on_gear, *on_lands, *on_perception, *_remarks(actor)),
    )


def _facts(actor: Actor, features: list[str], keenness: list[Trait]) -> dict[str, Any]:
    race = next(iter(actor.of_type("race")), Node())
    lineage = (race["name"] or actor.data["details.race"]).text or _creature_type(actor).title()
    facts: dict[str, Any] = {ability.value: score for ability, score in actor.scores.items()}
    facts |= {"level": actor.level, "hit_die": actor.hit_die}
    return facts | {
        **_hit_points(actor, Character(0, "", **facts)),
        "hit_dice": max(0, actor.level - actor.spent_hit_dice),
        "calling": vocabulary.calling(lineage, (e["name"].text for e in actor.of_type("class"))),
        "size": _SIZES.get(actor.data["traits.size"].text, Size.MEDIUM),
        "speed": _speed(actor, block(race)),
        "skills": rolls.skills(actor),
        "saves": rolls.saves(actor),
        "mapmaker": rolls.is_mapmaker(actor),
        "traits": vocabulary.in_order([*_traits(actor, block(race), lineage, features), *keenness]),
        "exhaustion": max(_exhaustion_levels(actor)),
        **coins_of(actor.root).as_facts(),
    }


def _creature_type(actor: Actor) -> str:
    return actor.data["details.type.value"].text if actor.is_npc else ""


def _kind_of_npc(actor: Actor) -> MemberKind:
    creature = _creature_type(actor)
    speaks = creature != "beast" and actor.data["traits.languages.value"]
    return MemberKind.HIRELING if creature == "humanoid" or speaks else MemberKind.ANIMAL


def _hit_points(actor: Actor, character: Character) -> dict[str, int]:
    earned = sum(_gains(actor)) or character.average_max_hp
    earned += actor.level * actor.whole("attributes.hp.bonuses.level")
    earned += actor.whole("attributes.hp.bonuses.overall")
    max_hp = int(actor.figure("attributes.hp.max", earned)) or earned
    now = actor.data["attributes.hp.value"]
    return {"max_hp": max_hp, "hp": min(max(now.whole, 0), max_hp) if now.text else max_hp}


def _gains(actor: Actor) -> Iterator[int]:
    """The hit points of each level."""
    for calling in map(block, actor.of_type("class")):
        die = hit_die_of(calling)
        for advancement in calling["advancement"]:
            if advancement["type"].text == "HitPoints":
                for choice in list(advancement["value"])[: calling["levels"].whole]:
                    rolled = {"max": die, "avg": die // 2 + 1}.get(choice.text, choice.whole)
                    yield max(1, rolled + actor.modifier(Ability.CONSTITUTION))


def _speed(actor: Actor, race: Node) -> int:
    is_metric = (actor.data["attributes.movement.units"] or race["movement.units"]).text == "m"
    feet_a_unit = float(FEET_A_METER) if is_metric else 1
    inborn = stored_at(race, "movement.speeds.walk").number or 30 / feet_a_unit
    speed = actor.figure("attributes.movement.speeds.walk", inborn)
    speed += actor.figure("attributes.movement.bonus")
    return max(0, round(speed * actor.figure("attributes.movement.multiplier", 1) * feet_a_unit))


def _traits(actor: Actor, race: Node, lineage: str, features: list[str]) -> Iterator[Trait]:
    yield from (trait for flag, trait in _FLAGS.items() if actor.has_flag(flag))
    yield from vocabulary.traits_among(features, lucky="halfling" in lineage.casefold())
    darkvision = "senses.ranges.darkvision"
    if actor.figure(f"attributes.{darkvision}", stored_at(race, darkvision).number):
        yield Trait.DARKVISION


def _exhaustion_levels(actor: Actor) -> Iterator[int]:
    """Each is where some version keeps it."""
    yield actor.data["attributes.exhaustion"].whole
    for effect in actor.root["effects"]:
        if not effect["disabled"]:
            yield effect["flags.dnd5e.exhaustionLevel"].whole
            if effect["system.type"].text == "exhaustion":
                yield effect["system.level"].whole or 1


def _remarks(actor: Actor) -> Iterator[str]:
    if actor.is_npc:
        kind = "an animal" if _kind_of_npc(actor) is MemberKind.ANIMAL else "a hireling"
        yield f"An NPC has a level for each hit die. As a new member, this one is {kind}."
    elif not actor.of_type("class"):
        yield f"There is no class, so the level is taken to be {actor.level}."
    for reason, sources in actor.skipped.items():
        yield f"{reason}, so left out: {some(sources)}."


def _version_warning(root: Node) -> list[str]:
    stamps = (root[f"{path}.systemVersion"].text for path in _VERSION_PATHS)
    version = max(tuple(map(int, re.findall("[0-9]{1,4}", each)[:2])) for each in stamps)
    if version <= _NEWEST_KNOWN:
        return []
    theirs, ours = (".".join(map(str, each)) for each in (version, _NEWEST_KNOWN))
    return [f"This is from dnd5e {theirs}, and the newest known is {ours}. Check every figure."]
