"""A Foundry actor's skills, saves and tools."""

import math
from collections.abc import Iterator

from campaign.party import vocabulary
from campaign.transfer.files.party.foundry_actor import Actor, identifier, path_of
from campaign.transfer.files.party.foundry_effects import block
from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.state.character import OBSERVANT_BONUS, Trait

_SKILL_KEYS = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
_PATHS = {skill: f"skills.{key}" for skill, key in zip(Skill, _SKILL_KEYS.split(), strict=True)}
_TRAINING = {0.5: Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERT}
_ATHLETIC = (Ability.STRENGTH, Ability.DEXTERITY, Ability.CONSTITUTION)


def skills(actor: Actor) -> dict[Skill, Training]:
    least = max(
        0.5 if actor.has_flag("jackOfAllTrades") else 0,
        actor.figure("rolls.ability.check.proficiency"),
        actor.figure("rolls.ability.skill.proficiency"),
    )
    shares = {skill: max(least, actor.figure(f"{path}.value")) for skill, path in _PATHS.items()}
    return {skill: each for skill, n in shares.items() if (each := _TRAINING.get(min(n, 2)))}


def saves(actor: Actor) -> tuple[Ability, ...]:
    if actor.has_flag("diamondSoul") or actor.whole("rolls.ability.save.proficiency"):
        return tuple(Ability)
    return tuple(each for each in Ability if actor.figure(f"{path_of(each)}.proficient") >= 1)


def skill_totals(actor: Actor, trained: dict[Skill, Training]) -> Iterator[tuple[CheckKind, int]]:
    to_all = actor.whole("rolls.ability.check.bonus", "rolls.ability.skill.bonus", "check:bonus")
    to_ability = {each: actor.whole(f"{path_of(each)}.check.roll.bonus") for each in Ability}
    athletic = _ATHLETIC if _is_an_athlete_of_2014(actor) else ()
    for skill, path in _PATHS.items():
        ability = _ability(actor, skill)
        share = trained[skill].share_of(actor.proficiency) if skill in trained else 0
        if ability in athletic:
            share = max(share, math.ceil(actor.proficiency / 2))
        flat = actor.whole(f"{path}.roll.bonus") + to_ability[ability]
        yield CheckKind.of(skill), actor.modifier(ability) + share + flat + to_all


def save_totals(actor: Actor, trained: tuple[Ability, ...]) -> Iterator[tuple[CheckKind, int]]:
    to_all = actor.whole("rolls.ability.save.bonus", "save:bonus")
    for ability in Ability:
        share = actor.proficiency if ability in trained else 0
        flat = actor.whole(f"{path_of(ability)}.save.roll.bonus")
        yield CheckKind(ability, save=True), actor.modifier(ability) + share + flat + to_all


def perception_traits(actor: Actor) -> tuple[list[Trait], list[str]]:
    """With remarks on what no trait stands for."""
    traits, remarks = [], []
    if (passive := actor.whole("skills.prc.bonuses.passive")) == OBSERVANT_BONUS:
        traits.append(Trait.OBSERVANT)
    elif passive:
        remarks.append(f"A bonus of {passive} to passive Perception is left out.")
    if (edge := _perception_edge(actor)) > 0:
        traits.append(Trait.KEEN_EYES)
    elif edge:
        remarks.append("Disadvantage on Perception is left out.")
    return traits, remarks


def _perception_edge(actor: Actor) -> int:
    """Above 0 for standing advantage, and below for disadvantage."""
    return actor.whole(
        "skills.prc.roll.mode",
        f"{path_of(_ability(actor, Skill.PERCEPTION))}.check.roll.mode",
        "rolls.ability.check.mode",
        "rolls.ability.skill.mode",
        "check:advantage",
    )


def is_mapmaker(actor: Actor) -> bool:
    """It may be ticked on the sheet, among all artisan's tools, or on the tools themselves."""
    listed = actor.data["traits.toolProf"]
    names = [listed["custom"].text, *(each.text for each in listed["value"])]
    names += [key for key in ("cartographer", "art") if actor.whole(f"tools.{key}.value")]
    names += [identifier(e) for e in actor.of_type("tool") if block(e)["proficient"].whole]
    return any(each == "art" or "cartograph" in each.casefold() for each in names)


def _ability(actor: Actor, skill: Skill) -> Ability:
    return vocabulary.ability(actor.data[f"{_PATHS[skill]}.ability"].text) or skill.ability


def _is_an_athlete_of_2014(actor: Actor) -> bool:
    """The 2024 Remarkable Athlete sets the same flag, but adds nothing to a bonus."""
    if not actor.has_flag("remarkableAthlete"):
        return False
    features = [each for each in actor.of_type("feat") if "athlete" in identifier(each)]
    sources = features or actor.of_type("class")
    return all(block(each)["source.rules"].text != "2024" for each in sources)
