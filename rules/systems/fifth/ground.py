"""The ground that a leg crosses, as the party meets it."""

from rules.party.roles import guides
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.state.terrains import Terrain

OPEN_WATER_DC = 10


def ground(party: Party, leg: Leg, ruleset: Ruleset) -> Terrain:
    """The leg's terrain by road or river, with the GM's own DCs, and under any guide."""
    terrain = ruleset.terrain(leg.terrain)
    if leg.is_off_the_ground:
        dc = _dc_off_the_ground(leg, terrain)
        return terrain.by_road().but(navigation_dc=dc, forage_dc=None)
    if leg.road:
        terrain = terrain.by_road()
    if leg.navigation_dc is not None:
        terrain = terrain.but(navigation_dc=leg.navigation_dc)
    if leg.forage_dc is not None:
        terrain = terrain.but(forage_dc=leg.forage_dc)
    if guides(party, leg):
        return terrain.with_a_guide()
    return terrain.but(navigation_dc=None) if leg.known_way else terrain


def _dc_off_the_ground(leg: Leg, terrain: Terrain) -> int | None:
    """Afloat or aloft, the way can be lost only out of sight of land."""
    if leg.known_way or not leg.out_of_sight:
        return None
    return next(
        dc for dc in (leg.navigation_dc, terrain.navigation_dc, OPEN_WATER_DC) if dc is not None
    )
