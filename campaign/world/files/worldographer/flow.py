"""Which way rivers flow. The file does not say, but it has the sea and each hex's height."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from statistics import fmean

from campaign.world.files.hexmaps import is_at_the_edge
from rules.state.currents import Currents
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links

Network = Mapping[Hex, list[Hex]]


def guess_currents(
    rivers: Links, grid: Grid, heights: Mapping[Hex, float], sea: Collection[Hex]
) -> Currents:
    """A river and all that join it flow to the sea or, failing that, to their lowest end.

    Where two ends would do as well as each other, only what is the same for both gets a direction.
    """
    network: dict[Hex, list[Hex]] = {}
    for one, other in rivers.pairs(grid):
        network.setdefault(one, []).append(other)
        network.setdefault(other, []).append(one)
    steps, done = list[tuple[Hex, Hex]](), set[Hex]()
    for start in network:
        if start not in done:
            basin = _distances(network, [start]).keys()
            done.update(basin)
            ends = [hex for hex in basin if len(network[hex]) == 1]
            if mouths := _at_the_sea(ends, grid, sea) + [hex for hex in basin if hex in sea]:
                steps += _toward(network, mouths)
            elif 0 < len(lowest := _lowest(ends, grid, heights)) <= 2:
                steps += set.intersection(*(set(_toward(network, [end])) for end in lowest))
    return Currents().flowing(steps)


def _at_the_sea(ends: list[Hex], grid: Grid, sea: Collection[Hex]) -> list[Hex]:
    return [end for end in ends if any(hex in sea for hex in grid.neighbors(end))]


def _lowest(ends: list[Hex], grid: Grid, heights: Mapping[Hex, float]) -> list[Hex]:
    """By the land around each. On level ground, a river that leaves the map goes that way."""
    ranks = {
        end: (
            fmean(heights[hex] for hex in (end, *grid.neighbors(end)) if hex in grid),
            not is_at_the_edge(grid, end),
        )
        for end in ends
    }
    best = min(ranks.values(), default=None)
    return [end for end in ends if ranks[end] == best]


def _toward(network: Network, mouths: list[Hex]) -> Iterator[tuple[Hex, Hex]]:
    far = _distances(network, mouths)
    return ((hex, below) for hex in far for below in network[hex] if far[below] < far[hex])


def _distances(network: Network, starts: list[Hex]) -> dict[Hex, int]:
    distances, waiting = dict.fromkeys(starts, 0), deque(starts)
    while waiting:
        hex = waiting.popleft()
        for other in network[hex]:
            if other not in distances:
                distances[other] = distances[hex] + 1
                waiting.append(other)
    return distances
