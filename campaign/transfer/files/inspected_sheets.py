"""A sheet as `hardtack inspect` prints it, with the keys that its game has."""

from typing import Any

from rules.core.abilities import (
    CONSTITUTION_SAVE,
    PERCEPTION,
    STEALTH,
    SURVIVAL,
    Ability,
    CheckKind,
)
from rules.core.units import COINS, POUND, WATER_POUNDS_A_PINT
from rules.intake.sheets import ImportedSheet, newcomer
from rules.party.coinage import coins_in, with_coins
from rules.party.load import load_of
from rules.state.character import Character
from rules.state.gear import Armor, Gear, Stowage
from rules.state.party import Party
from rules.state.presets import PRESETS
from rules.state.ruleset import Ruleset
from rules.systems.fifth.checks import passive_perception
from rules.systems.games import system_of
from rules.systems.system import Feature, GameSystem


def character(sheet: ImportedSheet, game: GameSystem) -> dict[str, Any]:
    """As they would join a campaign of the game's first preset."""
    ruleset = next(each for each in PRESETS.values() if system_of(each) is game)
    member = newcomer(sheet, ruleset)
    if sheet.coins is not None:
        member = with_coins(member.but(purse=sheet.coins), sheet.coins_listed)
    worn = [each.armor for each in sheet.gear if each.stowage is Stowage.WORN]
    own: dict[Feature, dict[str, Any]] = {
        Feature.SKILLS: _bonuses(member),
        Feature.EXHAUSTION: {"exhaustion": member.exhaustion},
        Feature.ARMOR_CLASS: {"armor_class": member.armor_class},
        Feature.SAVING_THROWS: {"saves": member.saving_throws},
        Feature.MORALE: {"morale": member.morale},
        Feature.MOVEMENT: _movement(member, sheet, ruleset),
    }
    return {
        "name": member.name,
        "game": game.name,
        "kind": member.kind,
        "description": member.calling,
        "level": member.level,
        "size": member.size,
        "abilities": {each[:3]: member.score(each) for each in Ability},
        "max_hp": member.max_hp,
        "hp": member.hp,
        "speed": member.speed,
        **{key: e for feature, keys in own.items() if game.has(feature) for key, e in keys.items()},
        "worn_armor": max(worn, key=list(Armor).index, default=Armor.NONE),
        "rations": sum(each.food_left for each in sheet.gear) // POUND,
        "traits": member.traits,
        "wage": member.wage / COINS["gp"],
        "purse": member.purse / COINS["gp"],
        "coins": coins_in(member),
        "gear": [line(each) for each in sheet.gear],
    }


def line(gear: Gear) -> dict[str, Any]:
    """The weight is that of one, with any water in it."""
    weight = gear.weight + gear.water * WATER_POUNDS_A_PINT / (gear.quantity or 1)
    return {"name": gear.name, "quantity": gear.quantity, "weight": round(weight, 4)}


def _bonuses(member: Character) -> dict[str, Any]:
    """The sheet's own, before exhaustion."""
    rested = member.but(exhaustion=0)
    return {
        **{str(each.skill): member.bonus(each) for each in (SURVIVAL, PERCEPTION, STEALTH)},
        "con_save": member.bonus(CONSTITUTION_SAVE),
        "dex_save": member.bonus(CheckKind(Ability.DEXTERITY, save=True)),
        "passive_perception": passive_perception(Party((rested,)), rested, Ruleset()),
        "cartographers_tools_proficient": member.mapmaker,
    }


def _movement(member: Character, sheet: ImportedSheet, ruleset: Ruleset) -> dict[str, Any]:
    party = Party((member,), tuple(each.but(holder=member.number) for each in sheet.gear))
    load = load_of(party, member, ruleset)
    return {
        "movement": member.speed,
        "load": round(load.weight * ruleset.coins_a_pound),
        "loaded_movement": system_of(ruleset).movement.speed_under(member, load, ruleset),
    }
