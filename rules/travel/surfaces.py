"""What a map puts under a leg."""

from rules.state.currents import Current
from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.travel.ways import Surface
from rules.world.atlas import Atlas


def leg_on(leg: Leg, surface: Surface, ruleset: Ruleset, atlas: Atlas) -> Leg:
    """An unpainted hex is as the leg says, but on a map with rivers the boats keep to those."""
    terrain, road, river = surface
    on_river = leg.river and river
    if terrain is None:
        return leg.but(road=road or leg.road, river=on_river if atlas.rivers.rows else leg.river)
    afloat = on_river or (ruleset.terrain(terrain).water is not None and not road)
    return leg.but(terrain=terrain, road=road and not afloat, river=afloat)


def is_upstream(leg: Leg, start: Hex, end: Hex, atlas: Atlas) -> bool:
    """On a map without rivers, it is as the leg says."""
    if not leg.river:
        return False
    return atlas.current(start, end) is Current.UPSTREAM if atlas.rivers.rows else leg.upstream


def obstacle(party: Party, start: Hex, end: Hex, ruleset: Ruleset, atlas: Atlas) -> Ending | None:
    """For a party with no conveyance but plain boats. A road over water is a bridge."""
    if end not in atlas.grid:
        return Ending.EDGE
    if lacks_boats_for(party, atlas.terrain_at(end), ruleset) and not atlas.roads.joins(start, end):
        return Ending.WATER
    return None


def lacks_boats_for(party: Party, terrain: str | None, ruleset: Ruleset) -> bool:
    is_water = terrain is not None and ruleset.terrain(terrain).water is not None
    return is_water and not party.has_boats
