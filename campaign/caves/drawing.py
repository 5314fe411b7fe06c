"""A cave laid out like a railway's line diagram: a row for each place, beside lanes that join them.

Names thus never overlap, and the width hardly grows with the cave.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from rules.caving.caves import Chamber, Passage

# In pixels. Lanes close up so that the widest diagram leaves a phone room for its names.
_MARGIN, _LANE, _WIDEST = 11, 22, 132


@dataclass(frozen=True)
class Row:
    """A place in its `lane`, beside the lanes that are `passing` it.

    A passage comes from the chamber that is its `source`, in `source_lane`. A chamber may be
    joined to what is `above` it and `below` it.
    """

    place: Chamber | Passage
    lane: int
    passing: tuple[int, ...]
    source: Chamber | None = None
    source_lane: int = 0
    above: bool = False
    below: bool = False


@dataclass(frozen=True)
class Lanes:
    count: int

    @property
    def width(self) -> int:
        return self.x(self.count - 1) + _MARGIN

    def x(self, lane: int) -> int:
        return _MARGIN + lane * min(_LANE, (_WIDEST - 2 * _MARGIN) // max(1, self.count - 1))


def lay_out(chambers: Sequence[Chamber], passages: Sequence[Passage]) -> list[Row]:
    """Each chamber follows the passages to it, and keeps its lane until the last from it."""
    ways = _ways(chambers, passages)
    to_come = Counter({chamber: len(ways[chamber]) for chamber in ways})
    lanes: dict[Chamber, int] = {}
    rows = []
    for chamber in _in_order(ways):
        arriving = [(passage, other) for passage, other in ways[chamber] if other in lanes]
        # The nearest comes first, so that a line runs straight on where it can.
        arriving.sort(key=lambda way: -list(lanes).index(way[1]))
        for passage, source in arriving:
            source_lane = lanes[source]
            to_come.subtract((source, chamber))
            if not to_come[source]:
                del lanes[source]
            passing = tuple(lanes.values())
            if chamber not in lanes:
                lanes[chamber] = _free(lanes) if source in lanes else source_lane
            rows.append(Row(passage, lanes[chamber], passing, source, source_lane))
        lane = lanes.pop(chamber) if arriving else _free(lanes)
        goes_on = to_come[chamber] > 0
        rows.append(Row(chamber, lane, tuple(lanes.values()), above=bool(arriving), below=goes_on))
        if goes_on:
            lanes[chamber] = lane
    return rows


Ways = dict[Chamber, list[tuple[Passage, Chamber]]]


def _ways(chambers: Sequence[Chamber], passages: Sequence[Passage]) -> Ways:
    """From each chamber, its passages and where they lead."""
    ways: Ways = {chamber: [] for chamber in chambers}
    for passage in passages:
        ways.setdefault(passage.start, []).append((passage, passage.end))
        ways.setdefault(passage.end, []).append((passage, passage.start))
    return ways


def _in_order(ways: Ways) -> list[Chamber]:
    """Each branch whole, and the short before the long, which keeps few lanes open at a time."""
    branches: dict[Chamber, list[Chamber]] = {}

    def from_here(chamber: Chamber) -> list[Chamber]:
        beyond = sorted(map(from_here, branches[chamber]), key=len)
        return [chamber, *(each for branch in beyond for each in branch)]

    ordered = []
    for first in ways:
        if first in branches:
            continue
        branches[first] = []
        reached = [first]
        for chamber in reached:
            for _, other in ways[chamber]:
                if other not in branches:
                    branches[other] = []
                    branches[chamber].append(other)
                    reached.append(other)
        ordered += from_here(first)
    return ordered


def _free(lanes: dict[Chamber, int]) -> int:
    return next(lane for lane in count() if lane not in lanes.values())
