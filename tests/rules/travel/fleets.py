"""Parties with things to travel by, and maps for them to cross."""

from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import add_conveyances
from rules.state.choices import Direction
from rules.state.hexes import Hex
from rules.state.plan import Plan
from rules.state.position import Position
from rules.travel import routes
from rules.travel.leg import travel
from rules.world.atlas import Atlas
from tests.rules.builders import RULES, Loaded, leg

RULESET = RULES.with_waters()
KEYS = {".": "grassland", "~": "sea", "s": "swamp"}


def owning(party, *names):
    for name in names:
        party = add_conveyances(party, CONVEYANCES[name], 1, RULES).party
    return party


def refitted(party, **figures):
    """With those figures changed on every conveyance."""

    def each_of(rows):
        return [e.but(conveyance=e.conveyance.but(**figures)) for e in rows if e.conveyance]

    return party.with_characters(*each_of(party.characters)).with_gear(*each_of(party.gear))


def row(number):
    return Hex(3, number)


def banded(bands):
    """Each letter is a band across the whole map, from the north."""
    paint = {e: KEYS[bands[e.row - 1] if e.row <= len(bands) else "."] for e in Atlas().grid}
    return Atlas().painted(paint)


def at(party, number):
    return party.but(position=Position(row(number)))


def south(party, atlas, **fields):
    return travel(party, leg(direction=Direction.SOUTH, **fields), RULESET, Loaded(), atlas)


def bound_for(party, number, atlas, **fields):
    outcome, planned = routes.propose(party, [row(number)], leg(**fields), RULESET, atlas)
    return outcome.party, Plan(leg=planned)


def cached(party):
    return {line.name: line.cache.hex for line in party.gear if line.cache}
