"""Things that matter on an expedition. Weights are in pounds and prices in gold pieces."""

import re
from typing import Any

from rules.core.units import COINS, GALLON, POUND
from rules.party.inventory import Goods
from rules.state.gear import Armor, Gear, Stowage, Use


def _thing(name: str, weight: float, gold: float, **does: Any) -> Goods:
    return Goods.single(Gear(0, name, weight=weight, price=round(gold * COINS["gp"]), **does))


def _weapon(name: str, weight: float, gold: float, hands: int = 1) -> Goods:
    return _thing(name, weight, gold, hands=hands, stowage=Stowage.WORN)


def _armor(name: str, weight: float, gold: float, armor: Armor, *, noisy: bool = False) -> Goods:
    return _thing(name, weight, gold, armor=armor, noisy=noisy, stowage=Stowage.WORN)


def _kit(name: str, gold: int, *contents: tuple[Goods, int]) -> Goods:
    lines = tuple(goods.contents[0].but(quantity=count) for goods, count in contents)
    return Goods(name, gold * COINS["gp"], lines)


# The tags that the ready-made rules, thin air and grazing look for.
WARM_CLOTHING, RESISTS_COLD, RESISTS_HEAT = "warm clothing", "resists cold", "resists heat"
SHELTER, FUEL, FEED, ACCLIMATED = "shelter", "fuel", "feed", "acclimated"
PURIFIES_WATER = "purifies water"

RATIONS = _thing("Rations", 2, 0.5, food=POUND)
WATERSKIN = _thing("Waterskin", 1, 0.2, capacity=GALLON // 2)
KEG = _thing("Keg", 10, 1, capacity=5 * GALLON, hands=2)
BARREL = _thing("Barrel", 70, 2, capacity=40 * GALLON, hands=2)
RAIN_CATCHER = _thing("Rain catcher", 5, 1, tags=("rain catcher",))
PURIFIER = _thing("Water purifying drops (a day’s)", 0, 0.1, tags=(PURIFIES_WATER,))
REPELLENT = _thing("Insect repellent (a day’s)", 0, 0.05, tags=("repellent",))
ANIMAL_FEED = _thing("Animal feed (a day’s)", 10, 0.05, tags=(FEED,))
TENT = _thing("Tent, two-person", 20, 2, tags=(SHELTER,), covers=2)
WARM_CLOTHES = _thing("Cold-weather clothing", 5, 10, tags=(WARM_CLOTHING,), stowage=Stowage.WORN)
ANIMAL_BLANKET = _thing(
    "Animal’s winter blanket", 8, 2, tags=(WARM_CLOTHING,), stowage=Stowage.WORN
)
OIL = _thing("Oil (flask)", 1, 0.1, use=Use.OIL, tags=(FUEL,))
BACKPACK = _thing("Backpack", 5, 2, use=Use.PACK, stowage=Stowage.WORN)
BEDROLL = _thing("Bedroll", 7, 1)
MESS_KIT = _thing("Mess kit", 1, 0.2)
TINDERBOX = _thing("Tinderbox", 1, 0.5)
TORCH = _thing("Torch", 1, 0.01, use=Use.TORCH)
ROPE = _thing("Rope, hempen (50 ft)", 10, 1, use=Use.ROPE)
CROWBAR = _thing("Crowbar", 5, 2)
HAMMER = _thing("Hammer", 3, 1)
PITON = _thing("Piton", 0.25, 0.05)

_IN_EVERY_PACK = ((BACKPACK, 1), (TINDERBOX, 1), (TORCH, 10), (RATIONS, 10), (WATERSKIN, 1))

SHELVES: dict[str, tuple[Goods, ...]] = {
    "Food and water": (
        RATIONS,
        _thing("Hardtack (1 lb)", 1, 0.1, food=POUND),
        _thing("Dried meat (1 lb)", 1, 0.3, food=POUND),
        _thing("Sack of meal (20 lb)", 20, 0.4, food=20 * POUND),
        WATERSKIN,
        _thing("Jug", 4, 0.02, capacity=GALLON),
        _thing("Bucket", 2, 0.05, capacity=3 * GALLON),
        KEG,
        BARREL,
        RAIN_CATCHER,
        PURIFIER,
    ),
    "Packs": (
        _kit("Explorer’s pack", 10, *_IN_EVERY_PACK, (ROPE, 1), (BEDROLL, 1), (MESS_KIT, 1)),
        _kit(
            "Dungeoneer’s pack",
            12,
            *_IN_EVERY_PACK,
            *((ROPE, 1), (CROWBAR, 1), (HAMMER, 1), (PITON, 10)),
        ),
        BACKPACK,
        _thing("Sack", 0.5, 0.01),
        _thing("Saddlebags", 8, 4, stowage=Stowage.WORN),
        _thing("Pack saddle", 15, 5, stowage=Stowage.WORN),
        ANIMAL_FEED,
        ANIMAL_BLANKET,
    ),
    "Camp": (
        BEDROLL,
        _thing("Blanket", 3, 0.5),
        TENT,
        _thing("Firewood (bundle)", 10, 0.02, tags=(FUEL,)),
        REPELLENT,
        MESS_KIT,
        _thing("Iron pot", 10, 2),
        TINDERBOX,
        _thing("Fishing tackle", 4, 1),
        _thing("Hunting trap", 25, 5),
        _thing("Traveler’s clothes", 4, 2, stowage=Stowage.WORN),
        WARM_CLOTHES,
        _thing("Furs", 10, 5, tags=(WARM_CLOTHING,), stowage=Stowage.WORN),
        _thing("Healer’s kit", 3, 5),
        _thing("Potion of healing", 0.5, 50),
        _thing("Antitoxin", 0, 50),
    ),
    "Light": (
        TORCH,
        _thing("Lantern, hooded", 2, 5, use=Use.LANTERN),
        _thing("Lantern, bullseye", 2, 10, use=Use.LANTERN),
        OIL,
        _thing("Candle", 0, 0.01),
    ),
    "Climbing and tools": (
        ROPE,
        _thing("Rope, silk (50 ft)", 5, 10, use=Use.ROPE),
        _thing("Grappling hook", 4, 2),
        PITON,
        _thing("Climber’s kit", 12, 25),
        _thing("Block and tackle", 5, 1),
        _thing("Pole (10 ft)", 7, 0.05),
        HAMMER,
        CROWBAR,
        _thing("Miner’s pick", 10, 2, use=Use.BREAKING_ROCK, hands=2),
        _thing("Mason’s tools", 8, 10, use=Use.BREAKING_ROCK),
        _thing("Shovel", 5, 2, hands=2),
        _thing("Chalk", 0, 0.01),
        _thing("Spyglass", 1, 1000),
        _thing("Signal whistle", 0, 0.05),
        _thing("Cartographer’s tools", 6, 15, use=Use.MAPPING),
        _thing("Navigator’s tools", 2, 25),
        _thing("Cook’s utensils", 8, 1),
        _thing("Herbalism kit", 3, 5),
        _thing("Thieves’ tools", 1, 25),
    ),
    "Boats": (
        _thing("Canoe", 100, 50, seats=6, hands=2),
        _thing("Rowboat", 100, 50, seats=4, hands=2),
        _thing("Raft", 200, 5, seats=8, hands=2),
    ),
    "Armor": (
        _armor("Padded armor", 8, 5, Armor.LIGHT, noisy=True),
        _armor("Leather armor", 10, 10, Armor.LIGHT),
        _armor("Studded leather armor", 13, 45, Armor.LIGHT),
        _armor("Hide armor", 12, 10, Armor.MEDIUM),
        _armor("Chain shirt", 20, 50, Armor.MEDIUM),
        _armor("Scale mail", 45, 50, Armor.MEDIUM, noisy=True),
        _armor("Breastplate", 20, 400, Armor.MEDIUM),
        _armor("Half plate", 40, 750, Armor.MEDIUM, noisy=True),
        _armor("Ring mail", 40, 30, Armor.HEAVY, noisy=True),
        _armor("Chain mail", 55, 75, Armor.HEAVY, noisy=True),
        _armor("Splint armor", 60, 200, Armor.HEAVY, noisy=True),
        _armor("Plate armor", 65, 1500, Armor.HEAVY, noisy=True),
        _thing("Shield", 6, 10),
    ),
    "Weapons": (
        _weapon("Dagger", 1, 2),
        _weapon("Handaxe", 2, 5),
        _weapon("Mace", 4, 5),
        _weapon("Quarterstaff", 4, 0.2),
        _weapon("Spear", 3, 1),
        _weapon("Javelin", 2, 0.5),
        _weapon("Shortsword", 2, 10),
        _weapon("Rapier", 2, 25),
        _weapon("Longsword", 3, 15),
        _weapon("Warhammer", 2, 15),
        _weapon("Greatsword", 6, 50, hands=2),
        _weapon("Greataxe", 7, 30, hands=2),
        _weapon("Shortbow", 2, 25, hands=2),
        _weapon("Longbow", 2, 50, hands=2),
        _weapon("Light crossbow", 5, 25, hands=2),
        _thing("Arrow", 0.05, 0.05),
        _thing("Crossbow bolt", 0.075, 0.05),
    ),
}

CATALOG = {goods.name: goods for shelf in SHELVES.values() for goods in shelf}
# What stocking up buys, when a rule looks for one of these.
USUAL_FOR_TAG = {
    goods.contents[0].tags[0]: goods
    for goods in (WARM_CLOTHES, TENT, OIL, RAIN_CATCHER, PURIFIER, REPELLENT, ANIMAL_FEED)
}


def search(query: str) -> dict[str, list[Goods]]:
    """The goods, by shelf, whose name, tags or shelf has every word of the query."""
    words = [word.removesuffix("es").removesuffix("s") for word in _plain(query).split()]
    found = {
        shelf: [each for each in stock if all(w in _words_for(each, shelf) for w in words)]
        for shelf, stock in SHELVES.items()
    }
    return {shelf: goods for shelf, goods in found.items() if goods}


def named(name: str) -> Goods | None:
    return next((each for each in CATALOG.values() if _plain(each.name) == _plain(name)), None)


def singular(name: str) -> str:
    """In lower case, and only for telling that "Torches" and "torch" are one thing."""
    return re.sub(r"(?:(?<=ch)|(?<=ss)|(?<=sh))es$|(?<!s)s$", "", name.casefold())


def _words_for(goods: Goods, shelf: str) -> str:
    tags = (tag for line in goods.contents for tag in line.tags)
    return _plain(" ".join((goods.name, *tags, shelf)))


def _plain(text: str) -> str:
    return text.casefold().replace("’", "").replace("'", "").replace("armour", "armor")
