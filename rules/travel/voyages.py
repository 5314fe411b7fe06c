"""The search for the quickest way, for a party whose speed depends on what it still has with it."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count
from math import dist, inf
from threading import Lock

import msgspec
from cachetools import LRUCache, cached

from rules.party.exhaustion import without_locks
from rules.state.gear import Use
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import TRAVEL_HOURS, Ruleset
from rules.systems.games import system_of
from rules.travel.going import hours_and_delay, on_an_average_day
from rules.travel.trek import Crossing, Kit, Trek
from rules.travel.ways import OFF_THE_LINE, Way, traced
from rules.world.atlas import Atlas

# A party will go three days out of its way to keep its wagon or its ship.
_HOURS_TO_KEEP_A_VEHICLE = 3 * TRAVEL_HOURS
# Each hex with a cache can double the search, so only the nearest count.
_CACHES_CONSIDERED = 3

# Where the party is, what it has with it, and whether it has had the delay of that ground.
_Node = tuple[Hex, Kit, bool]
# The hours for a step, the delay to expect on each half, and what comes along.
_Cost = tuple[float, float, float, Kit]


def quickest_voyage(
    party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas, start: Hex, stops: tuple[Hex, ...]
) -> Way:
    party, leg = on_an_average_day(party, leg, ruleset)
    leg = leg.but(hours=TRAVEL_HOURS)
    return _quickest(as_searched(party, ruleset), leg, ruleset, atlas.ground, start, stops)


def as_searched(party: Party, ruleset: Ruleset) -> Party:
    """Without what changes from day to day and bears on no route, so that a search serves again."""
    members = tuple(
        without_locks(each).but(hunger=0, went_without_water=False, coming=(), owed=0)
        for each in party.characters
    )
    bare = Party(members, party.gear, map_number=party.map_number)
    if ruleset.load_slows:
        return bare.but(purse=party.purse, coin_count=party.coin_count)
    useful = (e for e in party.gear if e.conveyance or e.seats or e.use is Use.MAPPING)
    return bare.but(gear=tuple(useful))


def _key(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas, *hexes: object) -> object:
    return blake2b(msgspec.json.encode((party, leg, ruleset))).digest(), atlas, hexes


@cached(LRUCache(maxsize=256), key=_key, lock=Lock())
def _quickest(
    party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas, start: Hex, stops: Sequence[Hex]
) -> Way:
    search, way = _Search(party, leg, ruleset, atlas, start), Way()
    node = search.first
    for stop in stops:
        if nodes := search.between(node, stop):
            way, node = Way((*way.route, *(e[0] for e in nodes)), (*way.stops, stop)), nodes[-1]
    return way


class _Search:
    def __init__(self, party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas, start: Hex) -> None:
        self._party, self._ruleset, self._grid = party, ruleset, atlas.grid
        self._trek = Trek(party, leg, ruleset, atlas)
        self._own = self._trek.kit(self._trek.parked)
        lying: dict[Hex, Kit] = defaultdict(frozenset)
        for number, hex in self._trek.parked.items():
            lying[hex] |= {number}
        nearest = sorted(lying, key=lambda e: dist(self._grid.center(e), self._grid.center(start)))
        self._lying = {hex: lying[hex] for hex in nearest[:_CACHES_CONSIDERED]}
        self._crossings: dict[Hex, list[tuple[Hex, Crossing]]] = {}
        self._costs: dict[tuple[Kit, Crossing], _Cost | None] = {}
        self.first: _Node = (start, self._own | self._lying.get(start, frozenset()), False)

    def between(self, start: _Node, goal: Hex) -> list[_Node]:
        """The nodes after `start`, if there is a way, by Dijkstra's algorithm."""
        (x, y), (to_x, to_y) = self._grid.center(start[0]), self._grid.center(goal)
        best, came_from, order = {start: 0.0}, dict[_Node, _Node](), count(1)
        queue = [(0.0, 0, start)]
        while queue:
            hours, _, node = heapq.heappop(queue)
            if node[0] == goal:
                return traced(came_from, node)
            if hours > best[node]:
                continue
            at_x, at_y = self._grid.center(node[0])
            hours += OFF_THE_LINE * abs((at_x - x) * (to_y - y) - (at_y - y) * (to_x - x))
            for ahead, cost in self._steps_from(node):
                if hours + cost < best.get(ahead, inf):
                    best[ahead], came_from[ahead] = hours + cost, node
                    heapq.heappush(queue, (hours + cost, next(order), ahead))
        return []

    def _steps_from(self, node: _Node) -> Iterator[tuple[_Node, float]]:
        here, kit, is_delayed = node
        if here not in self._crossings:
            around = (each for each in self._grid.neighbors(here) if each in self._grid)
            self._crossings[here] = [(each, self._trek.crossing(here, each)) for each in around]
        for ahead, crossing in self._crossings[here]:
            if (kit, crossing) not in self._costs:
                self._costs[kit, crossing] = self._cost(kit, crossing)
            if cost := self._costs[kit, crossing]:
                hours, near, far, kept = cost
                kept = kept | self._lying[ahead] if ahead in self._lying else kept
                yield (ahead, kept, far > 0), hours + max(near, far) - (near if is_delayed else 0)

    def _cost(self, kit: Kit, crossing: Crossing) -> _Cost | None:
        """Hours are those of a usual day, so three at rest aboard a ship count as one."""
        transit = self._trek.transit(kit, crossing)
        if not transit.legs:
            return None
        leg, half = transit.legs[0], self._grid.feet / 2
        a_day = min(leg.ride.restful_hours, leg.hours_aboard) if leg.ride and leg.is_restful else 0
        share = TRAVEL_HOURS / (a_day or TRAVEL_HOURS)
        party, ruleset = self._party, self._ruleset
        # The navigator may be among those who ride because they cannot walk.
        with_a_navigator = system_of(ruleset).navigation.with_a_navigator
        legs = (with_a_navigator(party, e, ruleset) if e.carried else e for e in transit.legs)
        near, far = (hours_and_delay(party, e, half, ruleset) for e in legs)
        loss = _HOURS_TO_KEEP_A_VEHICLE * len(transit.left & self._own)
        hours = share * (near[0] + far[0]) + loss
        return hours, share * near[1], share * far[1], kit - transit.left
