"""The ground that a leg crosses, and how fast the party covers it."""

from rules.character import Character, Exhaustion
from rules.party import Party
from rules.plan import Leg
from rules.ruleset import TRAVEL_HOURS, Ruleset, Terrain
from rules.units import MILE


def ground(leg: Leg, ruleset: Ruleset) -> Terrain:
    """The leg's terrain as the party meets it: by road or river, and with the GM's own DCs."""
    terrain = ruleset.terrain(leg.terrain)
    if leg.river:
        return terrain.by_road().but(forage_dc=None)
    if leg.road:
        terrain = terrain.by_road()
    if leg.navigation_dc is not None:
        terrain = terrain.but(navigation_dc=leg.navigation_dc)
    if leg.forage_dc is not None:
        terrain = terrain.but(forage_dc=leg.forage_dc)
    return terrain.but(navigation_dc=None) if leg.known_way else terrain


def slowing(party: Party, leg: Leg) -> list[Character]:
    """Those who halve the party's distance, by being carried or too exhausted."""
    weary = Exhaustion.HALVES_SPEED
    slow = [each for each in party.active if each.number in leg.carried or each.exhaustion >= weary]
    return [] if leg.river else slow


def feet_in_hour(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> int:
    if leg.river:
        return round(ruleset.river_miles_an_hour * MILE)
    pace = ruleset.pace(leg.pace)
    miles = pace.miles_a_day / TRAVEL_HOURS if hour <= TRAVEL_HOURS else pace.miles_an_hour
    halvings = ground(leg, ruleset).difficult + bool(slowing(party, leg))
    return round(miles * MILE / (1 << halvings))
