"""What an old-school party can buy. Weights are given in coins, and prices in gold pieces."""

from typing import Any

from rules.core.units import GALLON, POUND
from rules.party import shelves
from rules.party.catalog import FEED, FUEL, PURIFIES_WATER, SHELTER, WARM_CLOTHING
from rules.party.inventory import Goods
from rules.state.gear import Armor, Stowage, Use
from rules.systems.old_school.conveyance_catalog import BLANK_ANIMAL, COINS_A_POUND, CONVEYANCES

_WEEK = 7 * POUND
_WORN = Stowage.WORN


def _thing(name: str, coins: float, gold: float, per_slot: float = 1, **does: Any) -> Goods:
    return shelves.thing(name, coins / COINS_A_POUND, gold, per_slot=per_slot, **does)


def _weapon(name: str, coins: int, gold: int, hands: int = 1) -> Goods:
    return shelves.weapon(name, coins / COINS_A_POUND, gold, hands, per_slot=1 / hands)


def _armor(name: str, coins: int, gold: int, kind: Armor, slots: int) -> Goods:
    return shelves.armor(name, coins / COINS_A_POUND, gold, kind, per_slot=1 / slots)


def _kit(name: str, *contents: tuple[Goods, int]) -> Goods:
    kit = shelves.kit(name, 0, *contents)
    return kit.but(price=sum(line.price * line.quantity for line in kit.contents))


IRON_RATIONS = _thing("Rations, iron (week)", 70, 15, food=_WEEK)
WATERSKIN = _thing("Waterskin", 5, 1, 2, capacity=GALLON // 2)
KEG = _thing("Keg", 100, 2, 1 / 5, capacity=5 * GALLON, hands=2)
BARREL = _thing("Barrel", 700, 4, 1 / 40, capacity=40 * GALLON, hands=2)
RAIN_CATCHER = _thing("Rain catcher", 50, 2, tags=("rain catcher",))
PURIFIER = _thing("Water purifying drops (a day’s)", 0, 0.2, 0, tags=(PURIFIES_WATER,))
REPELLENT = _thing("Insect repellent (a day’s)", 0, 0.1, 0, tags=("repellent",))
FODDER = _thing("Animal feed (a day’s)", 100, 0.1, tags=(FEED,))
ANIMAL_BLANKET = _thing("Animal’s winter blanket", 80, 3, tags=(WARM_CLOTHING,), stowage=_WORN)
TENT = _thing("Tent, two-person", 200, 20, 1 / 2, tags=(SHELTER,), covers=2)
WARM_CLOTHES = _thing("Cold-weather clothing", 50, 8, tags=(WARM_CLOTHING,), stowage=_WORN)
OIL = _thing("Oil (flask)", 10, 2, 3, use=Use.OIL, tags=(FUEL,))
BACKPACK = _thing("Backpack", 20, 5, 0, use=Use.PACK, stowage=_WORN)
TORCH = _thing("Torch", 10, 0.2, 3, use=Use.TORCH)
TINDERBOX = _thing("Tinderbox", 5, 3)
ROPE = _thing("Rope (50 ft)", 50, 1, use=Use.ROPE)
SPIKE = _thing("Iron spike", 5, 0.1, 12)
HAMMER = _thing("Hammer, small", 10, 2)
SACK = _thing("Sack, large", 5, 2, 0)
BLANKET = _thing("Blanket", 30, 1)

_IN_EVERY_PACK = ((BACKPACK, 1), (TINDERBOX, 1), (WATERSKIN, 1), (IRON_RATIONS, 1))

_SHELVES = {
    "Food and water": (
        _thing("Rations, standard (week)", 200, 5, 1 / 2, food=_WEEK),
        IRON_RATIONS,
        WATERSKIN,
        KEG,
        BARREL,
        RAIN_CATCHER,
        PURIFIER,
        _thing("Wine (quart)", 30, 1),
    ),
    "Packs": (
        _kit("Delver’s pack", *_IN_EVERY_PACK, (TORCH, 6), (SPIKE, 12), (HAMMER, 1), (SACK, 1)),
        _kit("Wayfarer’s pack", *_IN_EVERY_PACK, (TORCH, 3), (ROPE, 1), (BLANKET, 1)),
        BACKPACK,
        _thing("Sack, small", 1, 1, 0),
        SACK,
        _thing("Saddle and bridle", 250, 25, 1 / 2, stowage=_WORN),
        _thing("Saddlebags", 50, 5, stowage=_WORN),
        FODDER,
        ANIMAL_BLANKET,
    ),
    "Camp": (
        BLANKET,
        TENT,
        WARM_CLOTHES,
        TINDERBOX,
        _thing("Firewood (bundle)", 100, 0.1, tags=(FUEL,)),
        _thing("Iron pot", 80, 1),
        REPELLENT,
    ),
    "Light": (TORCH, _thing("Lantern", 30, 10, use=Use.LANTERN), OIL),
    "Climbing and tools": (
        ROPE,
        _thing("Grappling hook", 80, 25),
        SPIKE,
        HAMMER,
        _thing("Pole (10 ft)", 100, 1, hands=2),
        _thing("Crowbar", 50, 10),
        _thing("Miner’s pick", 100, 4, use=Use.BREAKING_ROCK, hands=2),
        _thing("Shovel", 50, 2, hands=2),
        _thing("Mirror, steel", 5, 5),
        _thing("Chalk", 0, 0.1, 0),
        _thing("Thieves’ tools", 10, 25),
    ),
    "Against monsters": (
        _thing("Holy symbol", 1, 25, 0),
        _thing("Holy water (vial)", 1, 25, 3),
        _thing("Garlic", 1, 5, 0),
        _thing("Wolfsbane", 1, 10, 0),
        _thing("Stakes and mallet", 10, 3),
    ),
    "Armor": (
        _armor("Leather armor", 200, 20, Armor.LIGHT, slots=1),
        _armor("Chain mail", 400, 40, Armor.HEAVY, slots=2),
        _armor("Plate mail", 500, 60, Armor.HEAVY, slots=2),
        _thing("Shield", 100, 10),
    ),
    "Weapons": (
        _weapon("Dagger", 10, 3),
        _weapon("Dagger, silver", 10, 30),
        _weapon("Club", 50, 3),
        _weapon("Hand axe", 30, 4),
        _weapon("Mace", 30, 5),
        _weapon("War hammer", 30, 5),
        _weapon("Spear", 30, 4),
        _weapon("Javelin", 20, 1),
        _weapon("Short sword", 30, 7),
        _weapon("Sword", 60, 10),
        _weapon("Lance", 120, 5),
        _weapon("Staff", 40, 2, hands=2),
        _weapon("Battle axe", 50, 7, hands=2),
        _weapon("Polearm", 150, 7, hands=2),
        _weapon("Two-handed sword", 150, 15, hands=2),
        _weapon("Sling", 20, 2),
        _weapon("Short bow", 30, 25, hands=2),
        _weapon("Long bow", 30, 40, hands=2),
        _weapon("Crossbow", 50, 30, hands=2),
        _thing("Arrow", 0, 0.25, 20),
        _thing("Arrow, silver-tipped", 0, 5, 20),
        _thing("Crossbow bolt", 0, 0.3, 30),
    ),
    "Treasure": (
        _thing("Gem", 1, 100, 100, treasure=True),
        _thing("Jewelry", 10, 1000, 10, treasure=True),
        _thing("Silver ingot", 100, 10, treasure=True),
        _thing("Gold ingot", 100, 100, treasure=True),
    ),
}

CATALOG = shelves.Catalog(
    shelves=_SHELVES,
    conveyances=CONVEYANCES,
    rations=IRON_RATIONS,
    waterskin=WATERSKIN,
    keg=KEG,
    barrel=BARREL,
    feed=FODDER,
    animal_blanket=ANIMAL_BLANKET,
    usual=(WARM_CLOTHES, TENT, OIL, RAIN_CATCHER, PURIFIER, REPELLENT),
    blank_animal=BLANK_ANIMAL,
)
