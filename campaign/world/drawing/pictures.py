"""A map as pixels: an uploaded picture, the parts of it that are known, and a view for a post."""

from hashlib import blake2b
from io import BytesIO
from itertools import pairwise
from math import dist, sqrt
from threading import Lock

from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

from campaign.world.drawing.looks import INK, PAPER, Point
from campaign.world.drawing.shapes import Box, MapDrawing, Stamp
from rules.core.errors import BadValue

MOST_BYTES = 25_000_000
MOST_PIXELS = 50_000_000
KEPT_SIDE = 4096
POSTED_SIDE = 2400

_FORMATS = ("PNG", "JPEG", "WEBP")
_SHARPEST = 3
# A decoded picture is large, so only one is in memory at a time.
_decoding = Lock()


def prepared(upload: bytes) -> tuple[bytes, tuple[int, int]]:
    """A JPEG of bounded size with none of the upload's metadata, and its width and height."""
    with _decoding:
        try:
            with Image.open(BytesIO(upload), formats=_FORMATS) as picture:
                _require_few_pixels(picture.width * picture.height)
                picture.draft("RGB", (KEPT_SIDE, KEPT_SIDE))
                ImageOps.exif_transpose(picture, in_place=True)
                flat = _on_paper(picture)
        except Image.DecompressionBombError:
            _require_few_pixels(MOST_PIXELS + 1)
        except (OSError, SyntaxError, ValueError):
            raise BadValue("picture", "That is not a whole PNG, JPEG or WebP picture.") from None
        return encoded(flat, "JPEG"), flat.size


def digest_of(jpeg: bytes) -> str:
    return blake2b(jpeg, digest_size=8).hexdigest()


def is_kept(jpeg: bytes, digest: str) -> bool:
    """Whether this is the picture of that digest, and one that `prepared` could have made."""
    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as picture:
            return max(picture.size) <= KEPT_SIDE and digest_of(jpeg) == digest
    except (OSError, Image.DecompressionBombError):
        return False


def known_part(sheet: MapDrawing, picture: bytes, placed: Box) -> Image.Image:
    """The sheet's box, with the picture showing in the sheet's hexes and nowhere else."""
    with _decoding, Image.open(BytesIO(picture), formats=["JPEG"]) as whole:
        left, top, width, height = sheet.box
        across, down = whole.width / placed[2], whole.height / placed[3]
        corner = round((left - placed[0]) * across), round((top - placed[1]) * down)
        size = max(1, round(width * across)), max(1, round(height * down))
        # It is cut at its own size: scaling first would blur unknown pixels into the known.
        mask = Image.new("1", whole.size)
        draw = ImageDraw.Draw(mask)
        for x, y in sheet.centers.values():
            outline = ((x + dx - placed[0], y + dy - placed[1]) for dx, dy in sheet.outline[0])
            draw.polygon([(x * across, y * down) for x, y in outline], fill=1)
        shown = Image.new("RGB", whole.size, PAPER)
        shown.paste(whole, mask=mask)
    scale = min(1, POSTED_SIDE / max(size))
    part = Image.new("RGB", (round(size[0] * scale) or 1, round(size[1] * scale) or 1), PAPER)
    if scale < 1:
        shown = shown.resize((round(shown.width * scale) or 1, round(shown.height * scale) or 1))
    part.paste(shown, (-round(corner[0] * scale), -round(corner[1] * scale)))
    return part


def for_a_post(sheet: MapDrawing, backdrop: Image.Image | None) -> Image.Image:
    """Drawn at twice its size and then halved, which smooths the lines."""
    left, top, width, height = sheet.box
    scale = 2 * min(_SHARPEST, POSTED_SIDE / max(width, height))
    size = round(width * scale), round(height * scale)

    def placed(x: float, y: float) -> Point:
        return (x - left) * scale, (y - top) * scale

    with _decoding:
        image = backdrop.resize(size) if backdrop else Image.new("RGB", size, PAPER)
        draw = ImageDraw.Draw(image, "RGBA")
        for stamp in sheet.stamps:
            for x, y in stamp.at:
                for line in stamp.lines:
                    _draw(draw, stamp, [placed(x + dx, y + dy) for dx, dy in line], scale)
        small, large = (ImageFont.load_default(max(1, points * scale)) for points in (7, 10))
        for number in (each for block in sheet.numbers for each in block):
            draw.text(placed(number.x, number.y), number.text, f"{INK}a0", small, "ms")
        halo = {"stroke_width": round(1.5 * scale), "stroke_fill": PAPER}
        for label in sheet.labels:
            draw.text(placed(label.x, label.y), label.text, INK, large, "ms", **halo)  # type: ignore[arg-type]
        return image.reduce(2)


def encoded(image: Image.Image, kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind, quality=90, subsampling=0)
    return file.getvalue()


def _require_few_pixels(pixels: int) -> None:
    if pixels > MOST_PIXELS:
        raise BadValue(
            "picture",
            f"That is over {MOST_PIXELS // 10**6} million pixels, which is about "
            f"{round(sqrt(MOST_PIXELS), -3):,.0f} each way. Scale it down first.",
        )


def _on_paper(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        picture = picture.point(lambda gray: gray / 256).convert("L")
    if picture.mode not in ("RGB", "RGBA", "L"):
        picture = picture.convert("RGBA")
    picture.thumbnail((KEPT_SIDE, KEPT_SIDE))
    flat = Image.new("RGB", picture.size, PAPER)
    flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return flat


def _draw(draw: ImageDraw.ImageDraw, stamp: Stamp, points: list[Point], scale: float) -> None:
    def color(name: str) -> tuple[int, ...]:
        return (*ImageColor.getrgb(name), round(255 * stamp.opacity))

    if stamp.fill != "none":
        draw.polygon(points, color(stamp.fill))
    if stamp.stroke == "none":
        return
    width = max(1, round(stamp.width * scale))
    on, off = map(float, stamp.dash.split()) if stamp.dash else (0, 0)
    if not off:
        draw.line(points, color(stamp.stroke), width, "curve")
        return
    gone = 0.0
    for (x, y), end in pairwise(points):
        length = dist((x, y), end) / scale
        for step in range(round(2 * length)):
            if (gone + step / 2) % (on + off) < max(on, 0.5):
                share = step / 2 / length
                dot = x + share * (end[0] - x), y + share * (end[1] - y)
                draw.circle(dot, width / 2, color(stamp.stroke))
        gone += length
