"""Old-school mounts, vehicles and ships. Loads are given in coins, and speeds in miles a day."""

from typing import Any

from rules.core.abilities import Against
from rules.core.units import COINS, GALLON, MILE
from rules.party.catalog import RESISTS_COLD, RESISTS_HEAT
from rules.party.conveyance_catalog import USUAL
from rules.state.character import Character, MemberKind, Size
from rules.state.conveyance_templates import AnimalSheet, ConveyanceTemplate
from rules.state.conveyances import ConveyanceKind, Crew, Medium, Tires
from rules.state.ruleset import TRAVEL_HOURS

COINS_A_POUND = 10
BLANK_ANIMAL = Character(
    0,
    "",
    MemberKind.ANIMAL,
    hit_dice=0,
    armor_class=7,
    morale=7,
    saving_throws={
        Against.DEATH: 12,
        Against.WANDS: 13,
        Against.PARALYSIS: 14,
        Against.BREATH: 15,
        Against.SPELLS: 16,
    },
)

# That of movement 60.
_TEAMS_MILES = 12
_SAILORS_WAGE = 3 * COINS["sp"]
_WHEELED, _SLED = ConveyanceKind.WHEELED, ConveyanceKind.SLED
_PADDLED, _SAILED = ConveyanceKind.PADDLED, ConveyanceKind.SAILED
_ANY_WATER = (Medium.RIVER, Medium.LAKE, Medium.COAST, Medium.OPEN_SEA)


def _animal(
    name: str,
    gold: int,
    movement: int,
    load: int,
    level: int,
    size: Size = Size.LARGE,
    seats: int = 1,
    water_need: int | None = None,
) -> ConveyanceTemplate:
    """It takes the `load` at full speed, and has the average hit points of its level."""
    sheet = AnimalSheet(
        size, movement, level=level, hit_die=8, max_hp=level * 9 // 2, water_need=water_need
    )
    figures = USUAL[ConveyanceKind.MOUNT].but(seats=seats, cargo=load // COINS_A_POUND)
    return ConveyanceTemplate(name, figures, price=gold * COINS["gp"], animal=sheet)


def _flier(name: str, miles: int, movement: int, load: int, level: int) -> ConveyanceTemplate:
    mount = _animal(name, 0, movement, load, level)
    figures = USUAL[ConveyanceKind.FLYING].but(
        tires=Tires.ANIMALS, cargo=mount.conveyance.cargo, feet_an_hour=miles * MILE // TRAVEL_HOURS
    )
    return mount.but(conveyance=figures)


def _vehicle(
    name: str, kind: ConveyanceKind, gold: int, miles: int, load: int, weight: int, **figures: Any
) -> ConveyanceTemplate:
    usual = USUAL[kind]
    speed = miles * MILE // (usual.hours or TRAVEL_HOURS)
    vehicle = usual.but(feet_an_hour=speed, cargo=load // COINS_A_POUND, **figures)
    return ConveyanceTemplate(name, vehicle, weight / COINS_A_POUND, gold * COINS["gp"])


def _crewed(
    name: str, kind: ConveyanceKind, gold: int, miles: int, load: int, crew: int, **figures: Any
) -> ConveyanceTemplate:
    hired = Crew(crew, _SAILORS_WAGE)
    return _vehicle(name, kind, gold, miles, load, 0, crew_needed=crew, crew=hired, **figures)


CONVEYANCES = {
    "Mounts and draft animals": (
        _animal("Mule", 30, 120, 2000, level=2, size=Size.MEDIUM),
        _animal("Riding horse", 75, 240, 3000, level=2),
        _animal("Draft horse", 40, 90, 4500, level=3),
        _animal("War horse", 250, 120, 4000, level=3),
        _animal("Camel", 100, 150, 3000, level=2, water_need=GALLON).but(tags=(RESISTS_HEAT,)),
        _animal("Sled dog", 20, 180, 500, 1, Size.MEDIUM, seats=0).but(tags=(RESISTS_COLD,)),
    ),
    "Carts and sleds": (
        _vehicle("Cart", _WHEELED, 100, _TEAMS_MILES, 4000, 2000, seats=2),
        _vehicle("Wagon", _WHEELED, 200, _TEAMS_MILES, 15_000, 4000, seats=6, animals_needed=2),
        _vehicle("Sled", _SLED, 50, _TEAMS_MILES, 4000, 1000, seats=2, animals_needed=2),
    ),
    "Boats and ships": (
        _vehicle("Canoe", _PADDLED, 50, 18, 6000, 500, seats=4),
        _vehicle("Raft", _PADDLED, 10, 12, 5000, 2000, seats=8),
        _crewed("River boat", _PADDLED, 4000, 36, 30_000, crew=8, seats=10),
        _crewed("Sailing ship, small", _SAILED, 5000, 90, 100_000, crew=10, seats=20),
        _crewed("Sailing ship, large", _SAILED, 20_000, 72, 300_000, crew=20, seats=40),
        _crewed(
            "Longship",
            _SAILED,
            gold=15_000,
            miles=90,
            load=40_000,
            crew=60,
            seats=20,
            oars_feet_an_hour=3 * MILE // 4,
            goes=_ANY_WATER,
        ),
    ),
    "Flying": (
        _flier("Hippogriff", 72, 180, 3000, level=3),
        _flier("Griffon", 72, 120, 3500, level=7),
        _vehicle("Flying carpet", ConveyanceKind.FLYING, 0, 36, 2000, 0, seats=3),
    ),
}
