"""The quickest way to a destination."""

import heapq
from collections.abc import Sequence
from itertools import pairwise
from math import dist, inf

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.state.events.world import RouteSet
from rules.state.hexes import DOWN, Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.travel.course import leg_between, obstacle
from rules.travel.ground import ground
from rules.travel.pace import feet_in_hour
from rules.world.atlas import Atlas

# Far too small to outweigh an hour. Of equally quick ways, take the easiest, then the straightest.
_FOR_EACH_DC = 1e-5
_FOR_STRAYING = 1e-9


def position_on(party: Party, atlas: Atlas) -> Position:
    if party.position is None or party.position.hex not in atlas.grid:
        raise Refused("The party is not on the map. Choose its hex, and put it there.")
    return party.position


def set_route(
    party: Party, stops: Sequence[Hex], leg: Leg, ruleset: Ruleset, atlas: Atlas
) -> Outcome:
    """Through each stop in turn. With no stops, the party has no destination."""
    if len(stops) > limits.WAYPOINTS + 1:
        raise Refused(f"A route can have at most {limits.WAYPOINTS} waypoints.")
    atlas.require_on_map(stops)
    position = position_on(party, atlas)
    route: list[Hex] = []
    kept: list[Hex] = []
    for stop in stops:
        start = route[-1] if route else position.hex
        if stop != start:
            route += quickest(party, start, stop, leg, ruleset, atlas)
            kept.append(stop)
    if stops and not route:
        if not position.feet:
            raise BadValue("hex", f"The party is in hex {position.hex} already.")
        route = kept = [position.hex]
    routed = party.but(position=position.but(route=tuple(route), stops=tuple(kept)))
    return Outcome(routed, (RouteSet(tuple(kept)),))


def propose(
    party: Party, stops: Sequence[Hex], leg: Leg, ruleset: Ruleset, atlas: Atlas
) -> tuple[Outcome, Leg]:
    """A route and the leg that follows it, which goes by boat if that is quicker anywhere."""
    leg = leg.but(to_destination=bool(stops))
    if not (stops and atlas.rivers.rows):
        return set_route(party, stops, leg, ruleset, atlas), leg
    outcome = set_route(party, stops, leg.but(river=party.has_boats), ruleset, atlas)
    position = position_on(outcome.party, atlas)
    on_a_river = any(atlas.rivers.joins(*e) for e in pairwise((position.hex, *position.route)))
    return outcome, leg.but(river=party.has_boats and on_a_river)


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


def quickest(
    party: Party, start: Hex, goal: Hex, leg: Leg, ruleset: Ruleset, atlas: Atlas
) -> list[Hex]:
    """The hexes after `start`, by Dijkstra's algorithm."""
    grid, costs = atlas.grid, dict[tuple[str, bool, bool], float]()
    (x, y), (goal_x, goal_y) = grid.center(start), grid.center(goal)

    def hours_in(hex: Hex, side: Hex) -> float:
        local = leg_between(leg, hex, side, ruleset, atlas)
        kind = (local.terrain, local.road, local.river)
        if kind not in costs:
            hours = grid.feet / 2 / feet_in_hour(party, local, ruleset, 1)
            costs[kind] = hours + _FOR_EACH_DC * (ground(party, local, ruleset).navigation_dc or 0)
        return costs[kind]

    def straying(hex: Hex) -> float:
        at_x, at_y = grid.center(hex)
        return _FOR_STRAYING * abs((at_x - x) * (goal_y - y) - (at_y - y) * (goal_x - x)) / DOWN**2

    best, came_from, queue = {start: 0.0}, dict[Hex, Hex](), [(0.0, start)]
    while queue:
        hours, here = heapq.heappop(queue)
        if here == goal:
            return _traced(came_from, goal)
        if hours > best[here]:
            continue
        for ahead in grid.neighbors(here):
            if best.get(ahead, inf) > hours and not obstacle(party, here, ahead, ruleset, atlas):
                total = hours + hours_in(here, ahead) + hours_in(ahead, here) + straying(ahead)
                if total < best.get(ahead, inf):
                    best[ahead], came_from[ahead] = total, here
                    heapq.heappush(queue, (total, ahead))
    raise BadValue(
        "hex", f"Open water bars every way to hex {goal}, and the party has no boats for everyone."
    )


def _traced(came_from: dict[Hex, Hex], goal: Hex) -> list[Hex]:
    path = [goal]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return path[-2::-1]
