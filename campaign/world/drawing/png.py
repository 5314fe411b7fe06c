"""The players' view of a map as a PNG, for a post."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise, product
from math import ceil, dist, floor

import fontpkg
import pyvips
from PIL import Image, ImageDraw, ImageFont

from campaign.world.drawing.labels import Box, Label
from campaign.world.drawing.looks import INK, PAPER, Point
from campaign.world.drawing.pictures import POSTED_SIDE, encoded
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.drawing.stamps import Stamp

_SHARPEST = 3
# A shape is drawn at this many times its size and then reduced, which smooths its lines.
_FINE = 2
# In the map's units, and the pixels under which text could not be read.
_NAME_SIZE, _NUMBER_SIZE, _LEGIBLE = 10, 7, 7
_FADED_INK = "#5f574a"

Pen = Callable[[ImageDraw.ImageDraw, Stamp, list[Point], float], None]


@dataclass(frozen=True)
class _Canvas:
    image: Image.Image
    corner: Point
    scale: float

    def pixel(self, x: float, y: float) -> Point:
        return (x - self.corner[0]) * self.scale, (y - self.corner[1]) * self.scale


def for_a_post(sheet: MapDrawing, backdrop: pyvips.Image | None) -> bytes:
    """A backdrop covers the sheet's box."""
    # On a large map, names are enlarged until they can be read.
    names = sheet.labels_of_size(ceil(_LEGIBLE / _NAME_SIZE * max(sheet.box[2:]) / POSTED_SIDE))
    left, top, width, height = _around([sheet.box, *(each.box for each in names)])
    scale = min(_SHARPEST, POSTED_SIDE / max(width, height))
    size = round(width * scale), round(height * scale)
    canvas = _Canvas(Image.new("RGB", size, PAPER), (left, top), scale)
    if backdrop is not None:
        _lay(canvas, backdrop, sheet.box)
    for stamp in sheet.stamps:
        _print(canvas, stamp, stamp.fill, _fill)
        _print(canvas, stamp, stamp.stroke, _dashes if stamp.dash else _stroke)
    _number(canvas, sheet)
    _name(canvas, names)
    return encoded(canvas.image, "PNG")


def _around(boxes: Sequence[Box]) -> Box:
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right, bottom = max(x + w for x, _, w, _ in boxes), max(y + h for _, y, _, h in boxes)
    return left, top, right - left, bottom - top


def _lay(canvas: _Canvas, backdrop: pyvips.Image, box: Box) -> None:
    across, down = box[2] * canvas.scale / backdrop.width, box[3] * canvas.scale / backdrop.height
    fitted = backdrop.resize(across, vscale=down, kernel="cubic")
    pixels = Image.frombytes("RGB", (fitted.width, fitted.height), fitted.write_to_memory())
    x, y = canvas.pixel(*box[:2])
    canvas.image.paste(pixels, (round(x), round(y)))


def _print(canvas: _Canvas, stamp: Stamp, color: str, pen: Pen) -> None:
    """A stamp may be at thousands of points, so it is drawn once, as a stencil."""
    if color == "none" or not stamp.at:
        return
    scale, points = canvas.scale * _FINE, list(chain(*stamp.lines))
    reach = [
        (x - stamp.width, y - stamp.width, 2 * stamp.width, 2 * stamp.width) for x, y in points
    ]
    left, top, width, height = _around(reach)
    size = ceil(width * scale) + _FINE, ceil(height * scale) + _FINE

    @cache
    def stencil(right: int, down: int) -> Image.Image:
        """Moved by a part of a pixel."""
        mask = Image.new("L", size)
        for line in stamp.lines:
            placed = [((x - left) * scale + right, (y - top) * scale + down) for x, y in line]
            pen(ImageDraw.Draw(mask), stamp, placed, scale)
        return mask.reduce(_FINE)

    draw = ImageDraw.Draw(canvas.image)
    for x, y in stamp.at:
        x, y = canvas.pixel(x + left, y + top)
        draw.bitmap((floor(x), floor(y)), stencil(int(x % 1 * _FINE), int(y % 1 * _FINE)), color)


def _fill(draw: ImageDraw.ImageDraw, stamp: Stamp, points: list[Point], scale: float) -> None:
    draw.polygon(points, round(255 * stamp.opacity))


def _stroke(draw: ImageDraw.ImageDraw, stamp: Stamp, points: list[Point], scale: float) -> None:
    draw.line(points, round(255 * stamp.opacity), max(1, round(stamp.width * scale)), "curve")


def _dashes(draw: ImageDraw.ImageDraw, stamp: Stamp, points: list[Point], scale: float) -> None:
    on, off = map(float, stamp.dash.split())
    gone = 0.0
    for (x, y), end in pairwise(points):
        length = dist((x, y), end) / scale
        for step in range(round(2 * length)):
            if (gone + step / 2) % (on + off) < max(on, 0.5):
                share = step / 2 / length
                dot = x + share * (end[0] - x), y + share * (end[1] - y)
                draw.circle(dot, stamp.width * scale / 2, round(255 * stamp.opacity))
        gone += length


def _number(canvas: _Canvas, sheet: MapDrawing) -> None:
    draw, font = ImageDraw.Draw(canvas.image), _font(_NUMBER_SIZE * canvas.scale)
    if font.size >= _LEGIBLE:
        for number in sheet.numbers:
            draw.text(canvas.pixel(number.x, number.y), number.text, _FADED_INK, font, "ms")


def _name(canvas: _Canvas, names: Sequence[Label]) -> None:
    """Each is set once, and its halo is copies of that: outlining its letters is far slower."""
    draw, fonts = ImageDraw.Draw(canvas.image), cache(_font)
    for name in names:
        scale = canvas.scale * name.size
        letters = Image.new("L", (ceil(name.box[2] * canvas.scale), ceil(2 * _NAME_SIZE * scale)))
        anchor = letters.width // 2, letters.height * 2 // 3
        ImageDraw.Draw(letters).text(anchor, name.text, 255, fonts(_NAME_SIZE * scale), "ms")
        x, y = canvas.pixel(name.x, name.y)
        left, top, halo = round(x) - anchor[0], round(y) - anchor[1], ceil(scale)
        for right, down in product(range(-halo, halo + 1), repeat=2):
            draw.bitmap((left + right, top + down), letters, PAPER)
        draw.bitmap((left, top), letters, INK)


def _font(pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fontpkg.path("Noto Sans"), max(1, pixels))
