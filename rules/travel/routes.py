"""The quickest way to a destination."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.party.waiting import waiting_groups, with_waiting_vehicles_cached
from rules.state.conveyances import Medium
from rules.state.currents import Currents
from rules.state.events.world import RouteSet
from rules.state.gear import Cache
from rules.state.hexes import Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.rides import By
from rules.state.ruleset import Ruleset
from rules.travel.carriers import has_conveyances, vehicles_among
from rules.travel.going import goings
from rules.travel.parking import Parked, parked_by
from rules.travel.surfaces import obstacle
from rules.travel.trek import Trek
from rules.travel.voyages import quickest_voyage
from rules.travel.ways import Way, quickest
from rules.world.atlas import Atlas


def position_on(party: Party, atlas: Atlas) -> Position:
    if party.position is None:
        raise Refused("The party is not on the map. Choose its hex, and put it there.")
    if party.position.hex not in atlas.grid:
        raise Refused(off_the_map(party.position.hex))
    return party.position


def true_position_on(party: Party, atlas: Atlas) -> Position:
    return position_on(party.but(position=party.true_position), atlas)


def off_the_map(hex: Hex) -> str:
    return (
        f"The party is in hex {hex}, which the map no longer has. "
        "On the Map page, enlarge the map or put the party in another hex."
    )


def no_way_to(hex: Hex, atlas: Atlas) -> str:
    if hex not in atlas.grid:
        return f"Hex {hex} is off the map, so no route leads there."
    return f"Open water bars every way to hex {hex}, and the party lacks the boats to cross it."


def set_route(
    party: Party, stops: Sequence[Hex], leg: Leg, ruleset: Ruleset, atlas: Atlas
) -> Outcome:
    """Through each stop in turn. With no stops, the party has no destination."""
    if len(stops) > limits.WAYPOINTS + 1:
        raise Refused(f"A route can have at most {limits.WAYPOINTS} waypoints.")
    atlas.require_on_map(stops)
    # Even a party that is off the grid can give up its destination.
    position = party.position if party.position and not stops else position_on(party, atlas)
    if len({*stops}) == 1:
        require_elsewhere(party, stops[0])
    way = _way(party, stops, leg, ruleset, atlas) if stops else Way()
    if barred := [each for each in stops if each not in (position.hex, *way.stops)]:
        raise BadValue("hex", no_way_to(barred[0], atlas) + _about_waiting_vehicles(party))
    position = position.but(route=way.route, stops=way.stops, edition=atlas.edition)
    return Outcome(party.but(position=position), (RouteSet(way.stops),))


def require_elsewhere(party: Party, hex: Hex) -> None:
    if party.is_at(hex):
        raise BadValue("hex", f"The party is in hex {hex} already.")


def _about_waiting_vehicles(party: Party) -> str:
    """A plain boat is counted on only while the party has it."""
    names = [e.name for group in waiting_groups(party) for e in group.vehicles if not e.conveyance]
    return f" A route cannot count on {names[0]} until it rejoins the party." if names else ""


def brought_up_to_date(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> Party:
    """The route is found again if the ground has changed, or the party can no longer pass.

    A waypoint that cannot be reached is dropped. Such a destination is kept, with no route.
    """
    position = position_on(party, atlas)
    is_current = position.edition == atlas.edition and _is_open(party, leg, ruleset, atlas)
    if is_current or not position.stops:
        return party
    stops = [each for each in position.stops if each in atlas.grid]
    way = _way(party, stops, leg.but(river=leg.river and has_river_craft(party)), ruleset, atlas)
    if way.stops[-1:] != position.stops[-1:]:
        way = Way(stops=position.stops)
    elif way.route == (position.hex,) and not position.feet:
        way = Way()
    return party.but(position=position.but(route=way.route, stops=way.stops, edition=atlas.edition))


def propose(
    party: Party, stops: Sequence[Hex], leg: Leg, ruleset: Ruleset, atlas: Atlas
) -> tuple[Outcome, Leg]:
    """A route and the leg that follows it, which goes by boat if that is quicker anywhere."""
    leg = leg.but(to_destination=bool(stops))
    if not (stops and atlas.rivers.rows):
        return set_route(party, stops, leg, ruleset, atlas), leg
    by_water = leg.by in (By.ANYTHING, By.PADDLED, By.SAILED) or not has_conveyances(party)
    floats = (by_water or leg.river) and has_river_craft(party)
    outcome = set_route(party, stops, leg.but(river=floats), ruleset, atlas)
    position = position_on(outcome.party, atlas)
    on_a_river = any(atlas.rivers.joins(*e) for e in pairwise((position.hex, *position.route)))
    return outcome, leg.but(river=floats and on_a_river)


def with_waypoint(party: Party, hex: Hex, atlas: Atlas) -> tuple[Hex, ...]:
    """The party's stops, with this one where it is least of a detour, or without if it was one."""
    position = position_on(party, atlas)
    if not position.stops:
        raise Refused("Choose a destination first.")
    if hex in position.stops:
        return tuple(stop for stop in position.stops if stop != hex)
    points = [atlas.grid.center(each) for each in (position.hex, *position.stops)]
    via = atlas.grid.center(hex)

    def detour(place: int) -> float:
        before, after = points[place : place + 2]
        return dist(before, via) + dist(via, after) - dist(before, after)

    place = min(range(len(position.stops)), key=detour)
    return (*position.stops[:place], hex, *position.stops[place:])


def has_river_craft(party: Party) -> bool:
    """At hand, or in a cache on the map."""
    if party.has_boats:
        return True
    lines = [*party.gear_at_hand, *map(party.line, parked_by(party))]
    craft = vehicles_among([line for line in lines if line.conveyance])
    return any(Medium.RIVER in each.figures.goes for each in craft)


def _is_open(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> bool:
    position = position_on(party, atlas)
    if not position.route:
        return False
    if has_conveyances(party):
        hoped_for = filter(None, (party, with_waiting_vehicles_cached(party)))
        return any(_can_follow(each, leg, ruleset, atlas) for each in hoped_for)
    steps = ((a, b) for a, b in pairwise((position.hex, *position.route)) if a != b)
    return not any(obstacle(party, *each, ruleset, atlas) for each in steps)


def _can_follow(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> bool:
    position = position_on(party, atlas)
    return Trek(party, leg, ruleset, atlas).follow(position.hex, position.route) is not None


def places_to_fetch_from(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> list[Cache]:
    """Where vehicles wait on the party's route, if it cannot follow that without them."""
    position = position_on(party, atlas)
    places = [
        group.place
        for group in waiting_groups(party)
        if group.vehicles and group.place.map_number == party.map_number
        if group.place.site in (position.hex, *position.route)
    ]
    return [] if not places or _can_follow(party, leg, ruleset, atlas) else places


def parked_on_arrival(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Parked:
    """The conveyances that will be in caches once the party has followed its route."""
    if not (atlas and party.position and leg.to_destination and has_conveyances(party)):
        return {}
    return Trek(party, leg, ruleset, atlas).follow(party.position.hex, party.position.route) or {}


def _way(party: Party, stops: Sequence[Hex], leg: Leg, ruleset: Ruleset, atlas: Atlas) -> Way:
    """In its destination's hex, the party has only the way to the center left.

    A vehicle that was told to wait is fetched only if there is no way without it.
    """
    here = position_on(party, atlas).hex
    if has_conveyances(party) or (leg.river and atlas.currents != Currents()):
        way = quickest_voyage(party, leg, ruleset, atlas, here, tuple(stops))
        if {*stops} - {here, *way.stops} and (fetching := with_waiting_vehicles_cached(party)):
            way = quickest_voyage(fetching, leg, ruleset, atlas, here, tuple(stops))
    else:
        way = quickest(atlas.ground, goings(party, leg, ruleset, atlas), here, tuple(stops))
    return Way((here,), (here,)) if here in stops[-1:] and not way.route else way
