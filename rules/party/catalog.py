"""Things that matter on an expedition, with 5e's weights in pounds and prices in gold pieces."""

from rules.core.units import GALLON, POUND
from rules.party import conveyance_catalog
from rules.party.inventory import Goods
from rules.party.shelves import Catalog, armor, kit, thing, weapon
from rules.state.character import Character, MemberKind
from rules.state.gear import Armor, Stowage, Use

# The tags that the ready-made rules, thin air and grazing look for.
WARM_CLOTHING, RESISTS_COLD, RESISTS_HEAT = "warm clothing", "resists cold", "resists heat"
SHELTER, FUEL, FEED, ACCLIMATED = "shelter", "fuel", "feed", "acclimated"
PURIFIES_WATER = "purifies water"

RATIONS = thing("Rations", 2, 0.5, food=POUND)
WATERSKIN = thing("Waterskin", 1, 0.2, capacity=GALLON // 2)
KEG = thing("Keg", 10, 1, capacity=5 * GALLON, hands=2)
BARREL = thing("Barrel", 70, 2, capacity=40 * GALLON, hands=2)
RAIN_CATCHER = thing("Rain catcher", 5, 1, tags=("rain catcher",))
PURIFIER = thing("Water purifying drops (a day’s)", 0, 0.1, tags=(PURIFIES_WATER,))
REPELLENT = thing("Insect repellent (a day’s)", 0, 0.05, tags=("repellent",))
ANIMAL_FEED = thing("Animal feed (a day’s)", 10, 0.05, tags=(FEED,))
TENT = thing("Tent, two-person", 20, 2, tags=(SHELTER,), covers=2)
WARM_CLOTHES = thing("Cold-weather clothing", 5, 10, tags=(WARM_CLOTHING,), stowage=Stowage.WORN)
ANIMAL_BLANKET = thing("Animal’s winter blanket", 8, 2, tags=(WARM_CLOTHING,), stowage=Stowage.WORN)
OIL = thing("Oil (flask)", 1, 0.1, use=Use.OIL, tags=(FUEL,))
BACKPACK = thing("Backpack", 5, 2, use=Use.PACK, stowage=Stowage.WORN)
BEDROLL = thing("Bedroll", 7, 1)
MESS_KIT = thing("Mess kit", 1, 0.2)
TINDERBOX = thing("Tinderbox", 1, 0.5)
TORCH = thing("Torch", 1, 0.01, use=Use.TORCH)
ROPE = thing("Rope, hempen (50 ft)", 10, 1, use=Use.ROPE)
CROWBAR = thing("Crowbar", 5, 2)
HAMMER = thing("Hammer", 3, 1)
PITON = thing("Piton", 0.25, 0.05)

_IN_EVERY_PACK = ((BACKPACK, 1), (TINDERBOX, 1), (TORCH, 10), (RATIONS, 10), (WATERSKIN, 1))

SHELVES: dict[str, tuple[Goods, ...]] = {
    "Food and water": (
        RATIONS,
        thing("Hardtack (1 lb)", 1, 0.1, food=POUND),
        thing("Dried meat (1 lb)", 1, 0.3, food=POUND),
        thing("Sack of meal (20 lb)", 20, 0.4, food=20 * POUND),
        WATERSKIN,
        thing("Jug", 4, 0.02, capacity=GALLON),
        thing("Bucket", 2, 0.05, capacity=3 * GALLON),
        KEG,
        BARREL,
        RAIN_CATCHER,
        PURIFIER,
    ),
    "Packs": (
        kit("Explorer’s pack", 10, *_IN_EVERY_PACK, (ROPE, 1), (BEDROLL, 1), (MESS_KIT, 1)),
        kit(
            "Dungeoneer’s pack",
            12,
            *_IN_EVERY_PACK,
            *((ROPE, 1), (CROWBAR, 1), (HAMMER, 1), (PITON, 10)),
        ),
        BACKPACK,
        thing("Sack", 0.5, 0.01),
        thing("Saddlebags", 8, 4, stowage=Stowage.WORN),
        thing("Pack saddle", 15, 5, stowage=Stowage.WORN),
        ANIMAL_FEED,
        ANIMAL_BLANKET,
    ),
    "Camp": (
        BEDROLL,
        thing("Blanket", 3, 0.5),
        TENT,
        thing("Firewood (bundle)", 10, 0.02, tags=(FUEL,)),
        REPELLENT,
        MESS_KIT,
        thing("Iron pot", 10, 2),
        TINDERBOX,
        thing("Fishing tackle", 4, 1),
        thing("Hunting trap", 25, 5),
        thing("Traveler’s clothes", 4, 2, stowage=Stowage.WORN),
        WARM_CLOTHES,
        thing("Furs", 10, 5, tags=(WARM_CLOTHING,), stowage=Stowage.WORN),
        thing("Healer’s kit", 3, 5),
        thing("Potion of healing", 0.5, 50),
        thing("Antitoxin", 0, 50),
    ),
    "Light": (
        TORCH,
        thing("Lantern, hooded", 2, 5, use=Use.LANTERN),
        thing("Lantern, bullseye", 2, 10, use=Use.LANTERN),
        OIL,
        thing("Candle", 0, 0.01),
    ),
    "Climbing and tools": (
        ROPE,
        thing("Rope, silk (50 ft)", 5, 10, use=Use.ROPE),
        thing("Grappling hook", 4, 2),
        PITON,
        thing("Climber’s kit", 12, 25),
        thing("Block and tackle", 5, 1),
        thing("Pole (10 ft)", 7, 0.05),
        HAMMER,
        CROWBAR,
        thing("Miner’s pick", 10, 2, use=Use.BREAKING_ROCK, hands=2),
        thing("Mason’s tools", 8, 10, use=Use.BREAKING_ROCK),
        thing("Shovel", 5, 2, hands=2),
        thing("Chalk", 0, 0.01),
        thing("Spyglass", 1, 1000),
        thing("Signal whistle", 0, 0.05),
        thing("Cartographer’s tools", 6, 15, use=Use.MAPPING),
        thing("Navigator’s tools", 2, 25),
        thing("Cook’s utensils", 8, 1),
        thing("Herbalism kit", 3, 5),
        thing("Thieves’ tools", 1, 25),
    ),
    "Boats": (
        thing("Canoe", 100, 50, seats=6, hands=2),
        thing("Rowboat", 100, 50, seats=4, hands=2),
        thing("Raft", 200, 5, seats=8, hands=2),
    ),
    "Armor": (
        armor("Padded armor", 8, 5, Armor.LIGHT, noisy=True),
        armor("Leather armor", 10, 10, Armor.LIGHT),
        armor("Studded leather armor", 13, 45, Armor.LIGHT),
        armor("Hide armor", 12, 10, Armor.MEDIUM),
        armor("Chain shirt", 20, 50, Armor.MEDIUM),
        armor("Scale mail", 45, 50, Armor.MEDIUM, noisy=True),
        armor("Breastplate", 20, 400, Armor.MEDIUM),
        armor("Half plate", 40, 750, Armor.MEDIUM, noisy=True),
        armor("Ring mail", 40, 30, Armor.HEAVY, noisy=True),
        armor("Chain mail", 55, 75, Armor.HEAVY, noisy=True),
        armor("Splint armor", 60, 200, Armor.HEAVY, noisy=True),
        armor("Plate armor", 65, 1500, Armor.HEAVY, noisy=True),
        thing("Shield", 6, 10),
    ),
    "Weapons": (
        weapon("Dagger", 1, 2),
        weapon("Handaxe", 2, 5),
        weapon("Mace", 4, 5),
        weapon("Quarterstaff", 4, 0.2),
        weapon("Spear", 3, 1),
        weapon("Javelin", 2, 0.5),
        weapon("Shortsword", 2, 10),
        weapon("Rapier", 2, 25),
        weapon("Longsword", 3, 15),
        weapon("Warhammer", 2, 15),
        weapon("Greatsword", 6, 50, hands=2),
        weapon("Greataxe", 7, 30, hands=2),
        weapon("Shortbow", 2, 25, hands=2),
        weapon("Longbow", 2, 50, hands=2),
        weapon("Light crossbow", 5, 25, hands=2),
        thing("Arrow", 0.05, 0.05),
        thing("Crossbow bolt", 0.075, 0.05),
    ),
}

STANDARD = Catalog(
    shelves=SHELVES,
    conveyances=conveyance_catalog.SHELVES,
    rations=RATIONS,
    waterskin=WATERSKIN,
    keg=KEG,
    barrel=BARREL,
    feed=ANIMAL_FEED,
    animal_blanket=ANIMAL_BLANKET,
    usual=(WARM_CLOTHES, TENT, OIL, RAIN_CATCHER, PURIFIER, REPELLENT),
    blank_animal=Character(0, "", MemberKind.ANIMAL),
)
CATALOG = STANDARD.goods
