"""A map's shapes as SVG. There are too many of them for a template's loops."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2b
from html import escape

import msgspec

from campaign.world.drawing import regions, veils
from campaign.world.drawing.keeping import Kept
from campaign.world.drawing.labels import Label
from campaign.world.drawing.looks import DARK, PAPER, REGION, Point
from campaign.world.drawing.shapes import TRAIL, VEIL_OVER_THE_SEEN, MapDrawing
from campaign.world.drawing.stamps import Stamp, along
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links
from rules.world.fog import Sight

_VEIL_OVER_THE_UNKNOWN = 0.35
_TILE = 500


@dataclass(frozen=True)
class Land:
    """What a day does not change: the ground, under the fog, and the places, over it."""

    ground: str
    places: str
    digest: str

    def __len__(self) -> int:
        return len(self.ground) + len(self.places)

    @property
    def file(self) -> bytes:
        parts = f'<g id="ground">{self.ground}</g><g id="places">{self.places}</g>'
        return f'<svg xmlns="http://www.w3.org/2000/svg">{parts}</svg>'.encode()


_lands = Kept[Land]()


def land_of(sheet: MapDrawing) -> Land:
    """Kept by all that it is drawn from, so nobody is given what was drawn for another viewer."""
    known = sheet.party.fog if sheet.fogged else None
    drawn_from = (
        sheet.atlas.but(locations=()),
        [(each.hex, each.name, each.sign, each.prominence) for each in sheet.atlas.locations],
        sheet.ruleset.terrains,
        sheet.ruleset.regions,
        sheet.over_picture,
        known,
    )
    return _lands.get_or_draw(_digest(msgspec.json.encode(drawn_from)), lambda: _land(sheet))


def layers(sheet: MapDrawing, ground: str, places: str) -> str:
    """The day's fog, trail, route and party, among the land's two parts."""
    under = _fog(sheet) + _trail(sheet.party.trail, sheet.grid) + _paths(sheet.route)
    return f'{ground}{under}<g class="places">{places}</g>{_paths(sheet.party_marks)}'


def path(stamp: Stamp) -> str:
    return f'<path d="{stamp.path}" {_pen(stamp)}/>'


def _tiled(stamp: Stamp) -> str:
    """A browser skips the tiles that are out of view, where it would trace all of one path."""
    tiles: dict[Point, list[Point]] = defaultdict(list)
    for x, y in stamp.at:
        tiles[x // _TILE, y // _TILE].append((x, y))
    paths = "".join([f'<path d="{replace(stamp, at=each).path}"/>' for each in tiles.values()])
    return f"<g {_pen(stamp)}>{paths}</g>"


def _pen(stamp: Stamp) -> str:
    """A stamp holds only our own figures and colors."""
    extras = {"opacity": stamp.opacity < 1 and stamp.opacity, "stroke-dasharray": stamp.dash}
    more = "".join(f' {name}="{value}"' for name, value in extras.items() if value)
    paint = f'fill="{_themed(stamp.fill)}" stroke="{_themed(stamp.stroke)}"'
    return f'{paint} stroke-width="{stamp.width}"{more}'


def _land(sheet: MapDrawing) -> Land:
    ground = "".join([_tiled(stamp) for stamp in sheet.ground if stamp.at])
    signs = "".join(map(_tiled, sheet.signs))
    places = _regions(sheet) + signs + "".join(map(_name, sheet.labels))
    return Land(ground, places, _digest((ground + places).encode()))


def _regions(sheet: MapDrawing) -> str:
    if not (names := "".join(map(_name, regions.names(sheet)))):
        return ""
    lettering = f'fill="{_themed(REGION)}" font-size="13" letter-spacing="1.5"'
    # The map's page shows the tint while regions are being painted.
    tint = f'<g class="in-a-region" opacity="0">{_tiled(regions.tint(sheet))}</g>'
    return f"{tint}{_paths(regions.borders(sheet))}<g {lettering}>{names}</g>"


def _fog(sheet: MapDrawing) -> str:
    """The unknown lies under both veils. To a player it is blank, even on a picture's paper."""
    if not sheet.has_fog:
        return ""
    over_the_unknown = 1 if sheet.fogged else _VEIL_OVER_THE_UNKNOWN
    drawn = "".join(
        f'<path d="{veils.all_but(sight, sheet.party.fog, sheet.grid, sheet.box)}" opacity="{n}"/>'
        for sight, n in ((Sight.VISITED, VEIL_OVER_THE_SEEN), (Sight.SEEN, over_the_unknown))
    )
    return f'<g class="fog" fill="{_themed(PAPER)}" fill-rule="evenodd">{drawn}</g>'


def _trail(trail: Links, grid: Grid) -> str:
    """A row at a time, since a day adds to few rows of what may be a long trail."""
    rows, marks = grid.rows, trail.rows
    trodden = {row + step for row in marks for step in (-1, 0, 1) if row + step in rows}
    parts = [
        _row_of_trail(grid, row, trail.left, *(marks.get(row + n, "") for n in (-1, 0, 1)))
        for row in sorted(trodden)
    ]
    return f'<path d="{"".join(parts)}" {_pen(TRAIL)}/>'


@lru_cache(maxsize=1024)
def _row_of_trail(grid: Grid, row: int, left: int, above: str, marks: str, below: str) -> str:
    trail = Links(left, {row - 1: above, row: marks, row + 1: below})
    strip = grid.but(first=Hex(grid.first.column, row), last=Hex(grid.last.column, row))
    return "".join([stamp.path for stamp in along(trail, strip, TRAIL)])


def _paths(stamps: Iterable[Stamp]) -> str:
    return "".join([path(stamp) for stamp in stamps if stamp.at])


def _name(label: Label) -> str:
    style = ' font-style="italic" font-weight="400"' if label.is_secret else ""
    # One character that XML does not allow would make the whole file unreadable.
    text = escape(
        "".join(each for each in label.text if each >= " " and each not in "\ufffe\uffff")
    )
    return f'<text x="{label.x}" y="{label.y}"{style}>{text}</text>'


def _themed(color: str) -> str:
    return color if color == "none" else f"light-dark({color},{DARK[color]})"


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()
