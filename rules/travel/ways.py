"""The search for the quickest way over a map, given what each kind of ground costs."""

import heapq
from collections.abc import Iterator
from functools import lru_cache
from math import inf

from rules.core.value import Value
from rules.state.hexes import DOWN, Hex
from rules.state.layers import Links
from rules.world.atlas import Atlas

# Far too small to outweigh a minute. Of equally quick ways, it picks the straightest.
_FOR_STRAYING = 1e-9 / DOWN**2

# A painted terrain's key, and whether a road and a river run the party's way.
Surface = tuple[str | None, bool, bool]
# The hex ahead, the hours to it, and the delays of the ground on this side and on that.
_Step = tuple[int, float, float, float]
# A hex, and the delay of the ground that it was reached over.
_Arrival = tuple[int, float]


class Going(Value, frozen=True):
    """The `hours` for half a hex, and the `delay` to expect on coming from easy ground."""

    hours: float
    delay: float
    is_barred: bool


class Way(Value, frozen=True):
    """`stops` leaves out those that cannot be reached."""

    route: tuple[Hex, ...] = ()
    stops: tuple[Hex, ...] = ()


@lru_cache(maxsize=64)
def quickest(
    atlas: Atlas, goings: tuple[tuple[Surface, Going], ...], start: Hex, stops: tuple[Hex, ...]
) -> Way:
    """Answers are kept, since every page asks until a step has stored the route."""
    network, way = _Network(atlas, dict(goings)), Way()
    for stop in stops:
        if hexes := network.between(way.stops[-1] if way.stops else start, stop):
            way = Way((*way.route, *hexes), (*way.stops, stop))
    return way


class _Network:
    """The map with its hexes numbered, which is several times as fast to search."""

    def __init__(self, atlas: Atlas, goings: dict[Surface, Going]) -> None:
        self._grid, self._goings = atlas.grid, goings
        self._hexes = list(atlas.grid)
        self._numbers = {hex: number for number, hex in enumerate(self._hexes)}
        self._terrains = [atlas.terrain_at(hex) for hex in self._hexes]
        self._centers = [atlas.grid.center(hex) for hex in self._hexes]
        self._roads, self._rivers = self._joined(atlas.roads), self._joined(atlas.rivers)
        self._steps: dict[int, list[_Step]] = {}

    def between(self, start: Hex, goal: Hex) -> list[Hex]:
        """The hexes after `start`, if there is a way, by Dijkstra's algorithm."""
        first, last = self._numbers[start], self._numbers[goal]
        (x, y), (goal_x, goal_y) = self._centers[first], self._centers[last]
        straying = [
            _FOR_STRAYING * abs((at_x - x) * (goal_y - y) - (at_y - y) * (goal_x - x))
            for at_x, at_y in self._centers
        ]
        best, came_from = {(first, 0.0): 0.0}, dict[_Arrival, _Arrival]()
        queue = [(0.0, (first, 0.0))]
        while queue:
            hours, arrival = heapq.heappop(queue)
            here, delayed = arrival
            if here == last:
                return self._traced(came_from, arrival)
            if hours > best[arrival]:
                continue
            for ahead, cost, near, far in self._steps_from(here):
                total = hours + cost + straying[ahead] + (near - delayed if near > delayed else 0)
                if total < best.get(following := (ahead, far), inf):
                    best[following], came_from[following] = total, arrival
                    heapq.heappush(queue, (total, following))
        return []

    def _steps_from(self, here: int) -> list[_Step]:
        if here not in self._steps:
            self._steps[here] = list(self._open_steps(here))
        return self._steps[here]

    def _open_steps(self, here: int) -> Iterator[_Step]:
        for ahead in map(self._numbers.get, self._grid.neighbors(self._hexes[here])):
            if ahead is None:
                continue
            road, river = (here, ahead) in self._roads, (here, ahead) in self._rivers
            near = self._goings[self._terrains[here], road, river]
            far = self._goings[self._terrains[ahead], road, river]
            if not far.is_barred:
                hours = near.hours + far.hours + max(0, far.delay - near.delay)
                yield ahead, hours, near.delay, far.delay

    def _joined(self, links: Links) -> set[tuple[int, int]]:
        numbers = self._numbers
        pairs = {(numbers[a], numbers[b]) for a, b in links.pairs(self._grid) if b in numbers}
        return pairs | {(other, one) for one, other in pairs}

    def _traced(self, came_from: dict[_Arrival, _Arrival], end: _Arrival) -> list[Hex]:
        path = [end]
        while path[-1] in came_from:
            path.append(came_from[path[-1]])
        return [self._hexes[number] for number, _ in path[-2::-1]]
