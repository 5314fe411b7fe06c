"""Small maps. A strip is one column, so going south crosses its terrains in order."""

from rules.state.choices import Direction
from rules.state.hexes import Grid, Hex
from rules.state.plan import Encounters
from rules.world import fog
from rules.world.atlas import Atlas
from tests.rules import builders

RULES = builders.RULES.with_waters()


def hexes(numbers):
    return [Hex(int(each[:2]), int(each[2:])) for each in numbers.split()]


def strip(*terrains):
    grid = Grid(last=Hex(1, len(terrains)))
    return Atlas(grid).painted(dict(zip(grid, terrains, strict=True)))


def field(terrain="grassland", side=9, **others):
    grid = Grid(last=Hex(side, side))
    patches = {hex: key for key, numbers in others.items() for hex in hexes(numbers)}
    return Atlas(grid).painted(dict.fromkeys(grid, terrain) | patches)


def on(atlas, number="0101", party=None):
    return fog.place(party or builders.stocked(), atlas, *hexes(number)).party


def south(**fields):
    quiet = {"direction": Direction.SOUTH, "encounters": Encounters.SUPPRESSED}
    return builders.leg(**quiet | fields)


def with_canoes():
    return builders.given(builders.stocked(), "Canoe", 2)
