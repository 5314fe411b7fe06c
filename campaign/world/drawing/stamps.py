"""What a map is drawn with: the same lines, stamped at many points."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from campaign.world.drawing.looks import Lines, Point
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links


@dataclass(frozen=True)
class Stamp:
    """The same lines at each of some points."""

    lines: Lines
    at: Sequence[Point]
    fill: str = "none"
    stroke: str = "none"
    width: float = 1
    opacity: float = 1
    dash: str = ""

    @property
    def path(self) -> str:
        relative = relative_path(self.lines)
        return "".join([f"M{x} {y}{relative}" for x, y in self.at])


def along(links: Links, grid: Grid, pen: Stamp) -> Iterator[Stamp]:
    """Each hex draws its own part of a line, from side to side."""
    shapes: dict[Lines, list[Point]] = defaultdict(list)
    margin = grid.but(
        first=Hex(grid.first.column - 1, grid.first.row - 1),
        last=Hex(grid.last.column, grid.last.row + 1),
    )
    sides: dict[Hex, list[Hex]] = defaultdict(list)
    for one, other in links.pairs(margin):
        sides[one].append(other)
        sides[other].append(one)
    for hex, others in sides.items():
        if hex in grid:
            (x, y), ends = grid.center(hex), map(grid.center, others)
            halves = tuple(((to_x - x) / 2, (to_y - y) / 2) for to_x, to_y in ends)
            shapes[_through(halves)].append((x, y))
    return (replace(pen, lines=lines, at=points) for lines, points in shapes.items())


@cache
def _through(sides: tuple[Point, ...]) -> Lines:
    """A curve between two sides, or else a spoke to each."""
    if len(sides) != 2:
        return tuple(((0, 0), side) for side in sides)
    (x, y), (to_x, to_y) = sides
    weights = (((1 - n / 8) ** 2, (n / 8) ** 2) for n in range(9))
    return (tuple((round(a * x + b * to_x, 1), round(a * y + b * to_y, 1)) for a, b in weights),)


@lru_cache(maxsize=512)
def relative_path(lines: Lines) -> str:
    x, y, steps = 0.0, 0.0, []
    for line in lines:
        for place, (to_x, to_y) in enumerate(line):
            command = "m" if place == 0 else " "
            steps.append(f"{command}{round(to_x - x, 1):g} {round(to_y - y, 1):g}")
            x, y = to_x, to_y
    return "".join(steps).replace(" -", "-")
