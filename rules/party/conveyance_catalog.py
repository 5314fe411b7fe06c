"""Mounts, vehicles and ships. Weights are in pounds, prices in gold and speeds in miles an hour."""

from typing import Any

from rules.core.tags import Tags
from rules.core.units import COINS, MILE
from rules.state.character import Size, Trait
from rules.state.conveyance_templates import AnimalSheet, ConveyanceTemplate
from rules.state.conveyances import Conveyance, ConveyanceKind, Crew, Medium, Tires
from rules.state.ruleset import HOURS_A_DAY

TON = 2000
SAILORS_WAGE = 2 * COINS["gp"]
_HIT_DIE = {Size.MEDIUM: 8, Size.LARGE: 10, Size.HUGE: 12}
_INSHORE = (Medium.RIVER, Medium.LAKE, Medium.COAST)
_OFFSHORE = (Medium.LAKE, Medium.COAST, Medium.OPEN_SEA)

# What each kind is like, until a figure says otherwise.
USUAL = {
    each.kind: each
    for each in (
        Conveyance(ConveyanceKind.MOUNT, (Medium.LAND,), Tires.ANIMALS),
        Conveyance(ConveyanceKind.WHEELED, (Medium.EASY_GROUND,), Tires.ANIMALS, animals_needed=1),
        Conveyance(ConveyanceKind.SLED, (Medium.SNOW,), Tires.ANIMALS, animals_needed=1),
        Conveyance(ConveyanceKind.PADDLED, _INSHORE, Tires.PEOPLE, crew_needed=1),
        Conveyance(
            ConveyanceKind.SAILED, _OFFSHORE, Tires.NOBODY, feet_an_hour=2 * MILE, hours=HOURS_A_DAY
        ),
        Conveyance(ConveyanceKind.FLYING, (Medium.ANYWHERE,), Tires.NOBODY, feet_an_hour=6 * MILE),
    )
}


def _sheet(size: Size, speed: int, scores: tuple[int, ...], dice: int) -> AnimalSheet:
    """The six scores are in their usual order, and it has the average hit points of its dice."""
    strength, dexterity, constitution, intelligence, wisdom, charisma = scores
    die = _HIT_DIE[size]
    return AnimalSheet(
        *(size, speed, strength, dexterity, constitution, intelligence, wisdom, charisma),
        level=dice,
        hit_die=die,
        max_hp=dice * (die + 1) // 2 + dice * ((constitution - 10) // 2),
    )


def _animal(
    name: str, gold: int, sheet: AnimalSheet, seats: int = 1, tags: Tags = ()
) -> ConveyanceTemplate:
    figures = USUAL[ConveyanceKind.MOUNT].but(seats=seats)
    return ConveyanceTemplate(name, figures, price=gold * COINS["gp"], tags=tags, animal=sheet)


def _flier(name: str, speed: int, sheet: AnimalSheet) -> ConveyanceTemplate:
    figures = USUAL[ConveyanceKind.FLYING].but(tires=Tires.ANIMALS, feet_an_hour=speed * MILE)
    return ConveyanceTemplate(name, figures, animal=sheet)


def _vehicle(
    name: str, kind: ConveyanceKind, weight: int, gold: int, **figures: Any
) -> ConveyanceTemplate:
    return ConveyanceTemplate(name, USUAL[kind].but(**figures), weight, gold * COINS["gp"])


def _ship(
    name: str, gold: int, speed: float, crew: int, seats: int, tons: int, **figures: Any
) -> ConveyanceTemplate:
    ship = USUAL[ConveyanceKind.SAILED].but(
        seats=seats,
        cargo=tons * TON,
        feet_an_hour=round(speed * MILE),
        crew_needed=crew,
        crew=Crew(crew, SAILORS_WAGE),
        **figures,
    )
    return ConveyanceTemplate(name, ship, price=gold * COINS["gp"])


_MULE = _sheet(Size.MEDIUM, 40, (14, 10, 13, 2, 10, 5), 2).but(traits=(Trait.POWERFUL_BUILD,))
_DOG = _sheet(Size.MEDIUM, 40, (13, 14, 12, 3, 12, 7), 1)
_WHEELED, _SLED = ConveyanceKind.WHEELED, ConveyanceKind.SLED
_PADDLED, _FLYING = ConveyanceKind.PADDLED, ConveyanceKind.FLYING

SHELVES: dict[str, tuple[ConveyanceTemplate, ...]] = {
    "Mounts and draft animals": (
        _animal("Riding horse", 75, _sheet(Size.LARGE, 60, (16, 10, 12, 2, 11, 7), 2)),
        _animal("Warhorse", 400, _sheet(Size.LARGE, 60, (18, 12, 13, 2, 12, 7), 3)),
        _animal("Draft horse", 50, _sheet(Size.LARGE, 40, (18, 10, 12, 2, 11, 7), 3)),
        _animal("Pony", 30, _sheet(Size.MEDIUM, 40, (15, 10, 13, 2, 11, 7), 2)),
        _animal("Mule", 8, _MULE),
        _animal("Donkey", 8, _MULE),
        _animal(
            "Camel", 50, _sheet(Size.LARGE, 50, (16, 8, 14, 2, 8, 5), 2), tags=("resists heat",)
        ),
        _animal("Ox", 15, _sheet(Size.LARGE, 30, (18, 10, 14, 2, 10, 4), 2), seats=0),
        _animal("Elephant", 200, _sheet(Size.HUGE, 40, (22, 9, 17, 3, 11, 6), 8), seats=4),
        _animal("Mastiff", 25, _DOG, seats=0),
        _animal("Sled dog", 25, _DOG, seats=0, tags=("resists cold",)),
    ),
    "Carts and sleds": (
        _vehicle("Cart", _WHEELED, 200, 15, seats=2),
        _vehicle("Wagon", _WHEELED, 400, 35, seats=6, animals_needed=2),
        _vehicle("Carriage", _WHEELED, 600, 100, seats=6, animals_needed=2),
        _vehicle("Sled", _SLED, 300, 20, seats=2, animals_needed=2),
    ),
    "Boats and ships": (
        _vehicle("Canoe", _PADDLED, 100, 50, seats=6, cargo=500),
        _vehicle("Raft", _PADDLED, 200, 5, seats=8, cargo=1000),
        _vehicle("Rowboat", _PADDLED, 100, 50, seats=4, cargo=500),
        _vehicle("Keelboat", _PADDLED, 0, 3000, seats=7, cargo=TON // 2, feet_an_hour=MILE),
        _ship("Sailing ship", 10_000, 2, crew=20, seats=20, tons=100),
        _ship("Warship", 25_000, 2.5, crew=60, seats=60, tons=200),
        _ship(
            "Longship",
            gold=10_000,
            speed=3,
            crew=40,
            seats=150,
            tons=10,
            oars_feet_an_hour=3 * MILE // 2,
            goes=(Medium.RIVER, *_OFFSHORE),
        ),
        _ship("Galley", 30_000, 4, crew=80, seats=40, tons=150, oars_feet_an_hour=2 * MILE),
    ),
    "Flying": (
        _flier("Hippogriff", 6, _sheet(Size.LARGE, 40, (17, 13, 13, 2, 12, 8), 3)),
        _flier("Griffon", 8, _sheet(Size.LARGE, 30, (18, 15, 16, 2, 13, 8), 7)),
        _vehicle("Flying carpet", _FLYING, 0, 0, seats=4, cargo=200, feet_an_hour=3 * MILE),
        _ship(
            "Airship",
            gold=20_000,
            speed=8,
            crew=10,
            seats=20,
            tons=1,
            kind=_FLYING,
            goes=(Medium.ANYWHERE,),
        ),
    ),
}

CONVEYANCES = {each.name: each for shelf in SHELVES.values() for each in shelf}
