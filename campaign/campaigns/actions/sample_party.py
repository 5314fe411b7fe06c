"""Who is on the sample expedition, what they carry, and what its GM wrote."""

from typing import Any

from rules.caving.caves import OPEN_AIR, Chamber, Impediment, Passage, PassageKind
from rules.core.abilities import Ability, Skill, Training
from rules.state.character import Character, MemberKind, Size, Trait
from rules.state.custom_rules import CustomRule, StopTheDay, When, Whom


def _member(
    name: str, calling: str, scores: tuple[int, ...], skills: str, saves: str, **sheet: Any
) -> Character:
    character = Character(
        0,
        name,
        calling=calling,
        skills={Skill(skill): Training.PROFICIENT for skill in skills.split()},
        saves=tuple(map(Ability, saves.split())),
    ).but(**dict(zip(Ability, scores, strict=True)), **{"level": 4} | sheet)
    full = character.average_max_hp
    return character.but(max_hp=full, hp=full, hit_dice=character.level)


COMPANY = (
    _member(
        "Ilse",
        "Wood elf ranger",
        (11, 17, 13, 10, 16, 8),
        "nature perception stealth survival",
        "strength dexterity",
        hit_die=10,
        speed=35,
        purse=1400,
        traits=(Trait.DARKVISION, Trait.TRANCE),
    ),
    _member(
        "Dunmar",
        "Dwarf fighter",
        (18, 9, 16, 10, 12, 11),
        "athletics history intimidation",
        "strength constitution",
        hit_die=10,
        speed=25,
        purse=650,
        traits=(Trait.DARKVISION,),
    ),
    _member(
        "Pim",
        "Halfling rogue",
        (8, 18, 12, 13, 13, 14),
        "acrobatics perception sleight_of_hand stealth",
        "dexterity intelligence",
        size=Size.SMALL,
        speed=25,
        purse=4325,
        traits=(Trait.LUCKY,),
    ),
    _member(
        "Oriel",
        "Human wizard and surveyor",
        (9, 13, 11, 18, 11, 12),
        "arcana history investigation",
        "intelligence wisdom",
        hit_die=6,
        mapmaker=True,
        purse=900,
    ),
    _member(
        "Tamsin",
        "Half-orc druid",
        (14, 10, 14, 10, 16, 10),
        "animal_handling medicine survival",
        "intelligence wisdom",
        purse=270,
        traits=(Trait.DARKVISION,),
    ),
    _member(
        "Turnip",
        "Mule",
        (14, 10, 13, 2, 10, 5),
        "",
        "",
        kind=MemberKind.ANIMAL,
        size=Size.LARGE,
        level=2,
        speed=40,
        water_need=16,
    ),
)

_PACK = {"Explorer’s pack": 1, "Waterskin": 1}
OUTFITS = {
    "Ilse": _PACK | {"Studded leather armor": 1, "Longbow": 1, "Arrow": 30, "Shortsword": 1},
    "Dunmar": _PACK | {"Chain mail": 1, "Warhammer": 1, "Shield": 1, "Miner’s pick": 1},
    "Pim": _PACK | {"Leather armor": 1, "Rapier": 1, "Thieves’ tools": 1},
    "Oriel": _PACK | {"Cartographer’s tools": 1, "Lantern, hooded": 1, "Oil (flask)": 4},
    "Tamsin": _PACK | {"Hide armor": 1, "Spear": 1, "Healer’s kit": 1, "Herbalism kit": 1},
    "Turnip": {"Pack saddle": 1, "Keg": 5, "Tent, two-person": 3, "Iron pot": 1},
}
STORES = {
    "Hardtack (1 lb)": 20,
    "Grappling hook": 1,
    "Potion of healing": 2,
    "Insect repellent (a day’s)": 15,
}
THE_PACKET = CustomRule(
    0,
    "The packet returns",
    When.DATE,
    date=30,
    whom=Whom.PARTY,
    on_failure=(StopTheDay("It anchors off the landing, and will wait three days."),),
)

_PORCH, _GALLERY, _VAULT = (Chamber(0, n) for n in ("The Porch", "The Gallery", "The Salt Vault"))
CAVE = ("The Wind Hole", "The cold wind of day 5 blows from here. It smells of the sea.")
PASSAGES = (
    Passage(0, 0, OPEN_AIR, _PORCH, PassageKind.GRAVE, 40, "The Throat"),
    Passage(
        *(0, 0, _PORCH, _GALLERY, PassageKind.CRAWL, 180, "The Long Kneel"),
        dark=True,
        impediment=Impediment.WATER,
        notes="The water rises a foot with the tide.",
    ),
    Passage(
        0, 0, _GALLERY, _VAULT, PassageKind.SQUEEZE, 45, "The Letterbox", dark=True, winding=True
    ),
)

WRITE_UPS = (
    (
        "The packet put us ashore at first light and did not wait for the tide. "
        "Oriel has one season to bring back a map of Saltmarrow.",
        "",
    ),
    (
        "We left the shingle for the pines. Dunmar stepped between a boar and her litter, "
        "and maintains that he won.",
        "The boar was driven down from the hills by whatever lives in the cave.",
    ),
    ("A day at the tower. Someone has cut tide tables into every step, far from any sea.", ""),
    (
        "Bare hills and no shade. We pushed on an hour past sense to reach the top, "
        "and saw green canopy all the way east.",
        "Pim’s wound is from a scorpion in his boot, the next morning.",
    ),
)
