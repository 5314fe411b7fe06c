"""A map as shapes, which a page's SVG and a picture for a post both draw."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from campaign.world.drawing import looks
from campaign.world.drawing.labels import Box, Label, spread
from campaign.world.drawing.looks import INK, PAPER, RED, REGION, Lines, Point
from campaign.world.drawing.stamps import Stamp, along, relative_path
from rules.party.caches import cached_hexes
from rules.party.waiting import waiting_hexes
from rules.state.hexes import Grid, Hex
from rules.state.party import Party
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.world.atlas import Atlas, LocationSymbol, Prominence
from rules.world.fog import Sight

RADIUS = 30
_FLAT = ((-30, 0), (-15, -26), (15, -26), (30, 0), (15, 26), (-15, 26), (-30, 0))
VEIL_OVER_THE_SEEN = 0.25


_RIVER = Stamp((), (), stroke=looks.RIVER, width=4)
_ROAD = Stamp((), (), stroke=looks.ROAD, width=2.5, dash="7 4")
TRAIL = Stamp((), (), stroke=RED, width=3, dash="0.1 6")


@dataclass(frozen=True)
class MapDrawing:
    """With `fogged`, the party and atlas are as known, and the unknown hexes are not there at all.

    Over a picture, paint is a tint.
    """

    atlas: Atlas
    party: Party
    ruleset: Ruleset
    fogged: bool = False
    over_picture: bool = False
    numbered: bool = True
    outlines_the_party: bool = False

    @property
    def grid(self) -> Grid:
        return self.atlas.grid

    @cached_property
    def centers(self) -> dict[Hex, Point]:
        known = (hex for hex, _ in self.party.fog.within(self.grid))
        center = self.grid.center
        return {hex: center(hex) for hex in (known if self.fogged else self.grid)}

    @cached_property
    def outline(self) -> Lines:
        return (tuple((y, x) for x, y in _FLAT) if self.grid.pointy else _FLAT,)

    @property
    def cursor(self) -> str:
        """A hex's outline as a path that starts from its center."""
        return relative_path(self.outline)

    @cached_property
    def box(self) -> Box:
        """Left, top, width and height."""
        columns, rows = self.grid.columns, self.grid.rows
        corners = product((*columns[:2], *columns[-2:]), (*rows[:2], *rows[-2:]))
        hexes = self.centers if self.fogged else (Hex(*each) for each in corners)
        xs, ys = zip(*([*map(self.grid.center, hexes)] or [(0, 0)]), strict=True)
        left, top, margin = min(xs), min(ys), RADIUS + 8
        return left - margin, top - margin, max(xs) - left + 2 * margin, max(ys) - top + 2 * margin

    @cached_property
    def marker(self) -> Point | None:
        position = self.party.position
        return self._point_of(position) if position and position.hex in self.grid else None

    @property
    def focus(self) -> Point | None:
        """What the view follows: where the party really is."""
        real = self.party.true_position
        return (
            self._point_of(real) if self.marker and real and real.hex in self.grid else self.marker
        )

    @property
    def has_fog(self) -> bool:
        return self.party.position is not None or bool(self.party.fog.rows)

    @property
    def stamps(self) -> Iterator[Stamp]:
        """All of a fogged map, in the order that it is drawn."""
        yield from self.ground
        seen = [p for hex, p in self.centers.items() if self.party.fog.at(hex) == Sight.SEEN]
        yield Stamp(self.outline, seen, PAPER, opacity=VEIL_OVER_THE_SEEN)
        yield from along(self.party.trail, self.grid, TRAIL)
        yield from self.route
        yield from self.signs
        yield from self.party_marks

    @property
    def ground(self) -> Iterator[Stamp]:
        atlas = self.atlas
        yield from self._paint()
        yield Stamp(self.outline, list(self.centers.values()), stroke=INK, width=0.6, opacity=0.35)
        yield from along(atlas.rivers, self.grid, _RIVER)
        yield from along(atlas.roads, self.grid, _ROAD)
        yield from self._arrows()

    @property
    def route(self) -> Iterator[Stamp]:
        position = self.party.position
        if position and position.route and self.marker:
            way = (self.marker, *map(self.grid.center, position.route))
            if position.side not in (None, position.route[0]):
                way = (way[0], self.grid.center(position.hex), *way[1:])
            yield Stamp((way,), [(0, 0)], stroke=PAPER, width=5, opacity=0.7)
            yield Stamp((way,), [(0, 0)], stroke=RED, width=2)
            stops = [self.grid.center(each) for each in position.stops]
            yield Stamp(looks.circle(7), stops[:-1], PAPER, RED, 2)
            yield Stamp(looks.circle(15), stops[-1:], stroke=RED, width=2.5)

    @property
    def signs(self) -> Iterator[Stamp]:
        alike: dict[tuple[LocationSymbol, bool], list[Point]] = defaultdict(list)
        for each in self.atlas.locations:
            if center := self.centers.get(each.hex):
                alike[each.sign, each.prominence is Prominence.HIDDEN].append(center)
        for (sign, is_hidden), centers in alike.items():
            fill, edge = (PAPER, INK) if is_hidden else (INK, PAPER)
            yield Stamp(looks.SIGNS[sign], centers, fill, edge, 1.2)

    @property
    def party_marks(self) -> Iterator[Stamp]:
        camps = waiting_hexes(self.party)
        stashes = [hex for hex in cached_hexes(self.party) if hex not in camps]
        for look, hexes in ((looks.CHEST, stashes), (looks.TENT, camps)):
            yield Stamp(
                look, [self.centers[e] for e in hexes if e in self.centers], PAPER, RED, 1.5
            )
        yield from self._true_place()
        if self.marker and self.party.position:
            if self.outlines_the_party:
                here = self.grid.center(self.party.position.hex)
                yield Stamp(self.outline, [here], stroke=INK, width=2.5)
            yield Stamp(looks.circle(5), [self.marker], RED, PAPER, 2)
            yield Stamp(looks.PENNANT, [self.marker], RED, INK, 1.5)

    @property
    def labels(self) -> Sequence[Label]:
        return self.labels_of_size(1)

    def labels_of_size(self, size: int) -> Sequence[Label]:
        names = (
            Label(each.name, *self.centers[each.hex], each.prominence is Prominence.HIDDEN, size)
            for each in self.atlas.locations
            if each.hex in self.centers and each.is_named
        )
        return spread(tuple(names))

    @property
    def numbers(self) -> list[Label]:
        centers = self.centers if self.numbered else {}
        return [Label(str(hex), x, y - 16) for hex, (x, y) in centers.items()]

    def _true_place(self) -> Iterator[Stamp]:
        """The way that a party has really gone, and a cross where it is. Players' has neither."""
        astray = self.party.astray
        if astray is None or astray.position.hex not in self.grid:
            return
        here = self._point_of(astray.position)
        way = (*map(self.grid.center, astray.path[:-1]), here)
        yield Stamp((way,), [(0, 0)], stroke=PAPER, width=5, opacity=0.7)
        yield Stamp((way,), [(0, 0)], stroke=REGION, width=2.5, dash="6 4")
        yield Stamp(looks.circle(10), [here], PAPER, REGION, 2.5)
        yield Stamp(looks.CROSS, [here], stroke=REGION, width=2.5)

    def _paint(self) -> Iterator[Stamp]:
        painted: dict[int, list[Point]] = defaultdict(list)
        for hex, place in self.atlas.paint.within(self.grid):
            painted[place].append(self.centers[hex])
        if not self.over_picture:
            yield Stamp(self.outline, self._unpainted(), looks.UNPAINTED)
        elif self.fogged:
            return
        opacity = 0.4 if self.over_picture else 1
        for place, points in painted.items():
            look = looks.look_of(self.ruleset.terrain(self.atlas.legend[place - 1]))
            yield Stamp(self.outline, points, look.fill, opacity=opacity)
            yield Stamp(look.glyph, points, stroke=look.ink, width=1.4)

    def _arrows(self) -> Iterator[Stamp]:
        """Where a river crosses the side between two hexes, pointing downstream."""
        by_heading: dict[Point, list[Point]] = defaultdict(list)
        for start, end in self.atlas.currents.pairs(self.grid):
            if start in self.grid and end in self.grid:
                (x, y), (to_x, to_y) = self.grid.center(start), self.grid.center(end)
                by_heading[to_x - x, to_y - y].append(((x + to_x) / 2, (y + to_y) / 2))
        for heading, points in by_heading.items():
            yield Stamp(looks.arrowhead(heading), points, INK, PAPER, 0.8)

    def _unpainted(self) -> list[Point]:
        return [point for hex, point in self.centers.items() if not self.atlas.paint.at(hex)]

    def _point_of(self, position: Position) -> Point:
        x, y = self.grid.center(position.hex)
        to_x, to_y = self.grid.center(position.side or position.hex)
        share = min(0.5, position.feet / self.grid.feet)
        return round(x + share * (to_x - x)), round(y + share * (to_y - y))
