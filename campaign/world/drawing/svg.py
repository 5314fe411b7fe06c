"""A map's shapes as SVG. There are too many of them for a template's loops."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from html import escape

import msgspec

from campaign.world.drawing import veils
from campaign.world.drawing.keeping import Kept
from campaign.world.drawing.looks import DARK, INK, PAPER
from campaign.world.drawing.shapes import VEIL_OVER_THE_SEEN, Label, MapDrawing, Stamp
from rules.world.fog import Sight

# The unknown lies under both veils.
_VEIL_OVER_THE_UNKNOWN = 0.35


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
    drawn_from = sheet.atlas, sheet.ruleset.terrains, sheet.over_picture, known
    return _lands.get_or_draw(_digest(msgspec.json.encode(drawn_from)), lambda: _land(sheet))


def layers(
    sheet: MapDrawing, ground: str, places: str, *, outlining_the_party: bool = False
) -> str:
    """The day's fog, trail, route and party, among the land's two parts."""
    journey = _paths((*sheet.trail, *sheet.route))
    if outlining_the_party and (position := sheet.party.position) and sheet.marker:
        journey += path(
            Stamp(sheet.outline, [sheet.grid.center(position.hex)], stroke=INK, width=2.5)
        )
    return f'{ground}{_fog(sheet)}{journey}<g class="places">{places}</g>{_paths(sheet.pennant)}'


def path(stamp: Stamp) -> str:
    """A stamp holds only our own figures and colors."""
    extras = {"opacity": stamp.opacity < 1 and stamp.opacity, "stroke-dasharray": stamp.dash}
    more = "".join(f' {name}="{value}"' for name, value in extras.items() if value)
    paint = f'fill="{_themed(stamp.fill)}" stroke="{_themed(stamp.stroke)}"'
    return f'<path d="{stamp.path}" {paint} stroke-width="{stamp.width}"{more}/>'


def _land(sheet: MapDrawing) -> Land:
    ground, places = _paths(sheet.ground), _paths(sheet.signs) + "".join(map(_name, sheet.labels))
    return Land(ground, places, _digest((ground + places).encode()))


def _fog(sheet: MapDrawing) -> str:
    if not sheet.has_fog:
        return ""
    opacities = {Sight.VISITED: VEIL_OVER_THE_SEEN}
    if not sheet.fogged:
        opacities[Sight.SEEN] = _VEIL_OVER_THE_UNKNOWN
    drawn = "".join(
        f'<path d="{veils.all_but(sight, sheet.party.fog, sheet.grid, sheet.box)}" opacity="{n}"/>'
        for sight, n in opacities.items()
    )
    return f'<g class="fog" fill="{_themed(PAPER)}" fill-rule="evenodd">{drawn}</g>'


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
