"""What a party travels by where there is no map, and the leg alone says what the ground is."""

from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.rides import By
from rules.state.ruleset import Ruleset
from rules.state.terrains import Water
from rules.travel import carriers
from rules.travel.conveying import Transit, convey


def without_a_map(party: Party, leg: Leg, ruleset: Ruleset) -> Transit:
    """Salt water is out of sight of land, and a coast is not."""
    vehicles = carriers.vehicles_among(party.gear_at_hand)
    leg = launched(party, leg, ruleset).but(portage=True, upstream=leg.upstream and leg.river)
    terrain = ruleset.terrain(leg.terrain)
    if terrain.key == "coast" and not leg.river and _is_by_water(party, leg, ruleset):
        transit = convey(party, vehicles, [leg.but(terrain=sea(ruleset), road=False)], ruleset)
        return transit.but(legs=tuple(each.but(terrain=leg.terrain) for each in transit.legs))
    if terrain.water:
        leg = leg.but(road=False, upstream=False, out_of_sight=terrain.water is Water.SALT)
    return convey(party, vehicles, [leg], ruleset)


def launched(party: Party, leg: Leg, ruleset: Ruleset) -> Leg:
    """With no map, a leg by boat that names no water is on a river, and one by ship at sea."""
    terrain = ruleset.terrain(leg.terrain)
    names_water = leg.river or terrain.water or terrain.key == "coast"
    if names_water or not _is_by_water(party, leg, ruleset):
        return leg
    if leg.by is By.PADDLED:
        return leg.but(river=True, road=False)
    return leg.but(terrain=sea(ruleset), road=False)


def _is_by_water(party: Party, leg: Leg, ruleset: Ruleset) -> bool:
    if leg.by not in (By.PADDLED, By.SAILED):
        return False
    land = carriers.land_footing(
        ruleset.terrain(leg.terrain), party.today.conditions, road=leg.road
    )
    chosen = [e for e in carriers.vehicles_among(party.gear_at_hand) if By.of(e.kind) is leg.by]
    return bool(chosen) and not any(each.can_cross([land]) for each in chosen)


def shore(ruleset: Ruleset) -> str:
    """The terrain on which a party with no map comes to land."""
    return min(ruleset.lands, key=lambda each: each.key != "coast").key


def sea(ruleset: Ruleset) -> str:
    return next((each.key for each in ruleset.terrains if each.water is Water.SALT), "sea")
