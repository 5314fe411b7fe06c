"""The search for the quickest way over a map, given what each kind of ground costs."""

import heapq
from collections.abc import Mapping
from math import inf
from typing import TypeVar

from cachetools.func import lru_cache

from rules.core.value import Value
from rules.state.hexes import DOWN, Hex
from rules.state.layers import Links
from rules.world.atlas import Atlas

# Far too small to outweigh a minute. Of equally quick ways, it picks the straightest.
OFF_THE_LINE = 1e-9 / DOWN**2

# A painted terrain's key, and whether a road and a river run the party's way.
Surface = tuple[str | None, bool, bool]
Node = TypeVar("Node")


class GroundCost(Value, frozen=True):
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
    atlas: Atlas, goings: tuple[tuple[Surface, GroundCost], ...], start: Hex, stops: tuple[Hex, ...]
) -> Way:
    """Every page asks until a step has stored the route, so all that ask share one search."""
    network, way = _Network(atlas, dict(goings)), Way()
    for stop in stops:
        if hexes := network.between(way.stops[-1] if way.stops else start, stop):
            way = Way((*way.route, *hexes), (*way.stops, stop))
    return way


class _Network:
    """The map as numbered nodes, which are several times as fast to search as hexes.

    Hex n is node 2n to a party that comes over easy ground, and 2n + 1 to one that has had the
    delay of the hex's own terrain.
    """

    def __init__(self, atlas: Atlas, goings: dict[Surface, GroundCost]) -> None:
        self._grid, self._goings = atlas.grid, goings
        self._hexes = list(atlas.grid)
        self._numbers = {hex: number for number, hex in enumerate(self._hexes)}
        self._terrains = [atlas.terrain_at(hex) for hex in self._hexes]
        self._centers = [atlas.grid.center(hex) for hex in self._hexes]
        self._roads, self._rivers = self._joined(atlas.roads), self._joined(atlas.rivers)
        self._steps: list[list[tuple[int, float]] | None] = [None] * (2 * len(self._hexes))

    def between(self, start: Hex, goal: Hex) -> list[Hex]:
        """The hexes after `start`, if there is a way, by Dijkstra's algorithm."""
        first, last = self._numbers[start], self._numbers[goal]
        off_the_line, steps = self._off_the_line(first, last), self._steps
        best, came_from, queue = [inf] * len(steps), dict[int, int](), [(0.0, 2 * first)]
        best[2 * first] = 0
        while queue:
            hours, node = heapq.heappop(queue)
            if node // 2 == last:
                return [self._hexes[each // 2] for each in traced(came_from, node)]
            if hours > best[node]:
                continue
            hours += off_the_line[node // 2]
            for ahead, cost in steps[node] or self._steps_from(node):
                if hours + cost < best[ahead]:
                    best[ahead], came_from[ahead] = hours + cost, node
                    heapq.heappush(queue, (hours + cost, ahead))
        return []

    def _steps_from(self, node: int) -> list[tuple[int, float]]:
        """Each node ahead, and the hours to it. They are worked out when first needed."""
        here, is_delayed = divmod(node, 2)
        steps = self._steps[node] = []
        for ahead in map(self._numbers.get, self._grid.neighbors(self._hexes[here])):
            if ahead is None:
                continue
            road, river = (here, ahead) in self._roads, (here, ahead) in self._rivers
            near = self._goings[self._terrains[here], road, river]
            far = self._goings[self._terrains[ahead], road, river]
            if not far.is_barred:
                delay = max(near.delay, far.delay) - (near.delay if is_delayed else 0)
                steps.append((2 * ahead + (far.delay > 0), near.hours + far.hours + delay))
        return steps

    def _off_the_line(self, first: int, last: int) -> list[float]:
        (x, y), (to_x, to_y) = self._centers[first], self._centers[last]
        east, south = OFF_THE_LINE * (to_x - x), OFF_THE_LINE * (to_y - y)
        return [abs((at_x - x) * south - (at_y - y) * east) for at_x, at_y in self._centers]

    def _joined(self, links: Links) -> set[tuple[int, int]]:
        numbers = self._numbers
        pairs = {(numbers[a], numbers[b]) for a, b in links.pairs(self._grid) if b in numbers}
        return pairs | {(other, one) for one, other in pairs}


def traced(came_from: Mapping[Node, Node], end: Node) -> list[Node]:
    """The nodes after the one that a search started from, up to `end`."""
    path = []
    while end in came_from:
        path.append(end)
        end = came_from[end]
    return path[::-1]
