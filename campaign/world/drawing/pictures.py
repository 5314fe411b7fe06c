"""A map's own picture: taking in an upload, and cutting out the part that is known.

libvips works through a picture a strip at a time. Decoded whole, one would take hundreds of MB.
"""

from hashlib import blake2b
from io import BytesIO
from math import sqrt
from threading import Lock

import pyvips
from PIL import Image, ImageColor, ImageDraw

from campaign.world.drawing.labels import Box
from campaign.world.drawing.looks import PAPER
from campaign.world.drawing.shapes import MapDrawing
from rules.core.errors import BadValue

MOST_BYTES = 25_000_000
MOST_PIXELS = 50_000_000
# These can only be decoded whole. The lower limit is also that of a progressive JPEG in CMYK.
MOST_PROGRESSIVE_PIXELS = 35_000_000
MOST_INTERLACED_PIXELS = 17_000_000
LONGEST_SIDE = 30_000
KEPT_SIDE = 4096
POSTED_SIDE = 2400

_FORMATS = ("PNG", "JPEG", "WEBP")
_PAPER = ImageColor.getrgb(PAPER)
_one_upload = Lock()

pyvips.cache_set_max(0)
pyvips.concurrency_set(1)


def prepared(upload: bytes) -> tuple[bytes, tuple[int, int]]:
    """A JPEG of bounded size with none of the upload's metadata, and its width and height."""
    try:
        # Pillow reads only the header, and keeps out the other formats that libvips would open.
        with _one_upload, Image.open(BytesIO(upload), formats=_FORMATS) as header:
            _require_few_pixels(header)
            flat = _on_paper(_opened(upload, header))
            return as_jpeg(flat), (flat.width, flat.height)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, SyntaxError, ValueError, pyvips.Error):
        raise BadValue("picture", "That is not a whole PNG, JPEG or WebP picture.") from None


def digest_of(jpeg: bytes) -> str:
    return blake2b(jpeg, digest_size=8).hexdigest()


def is_kept(jpeg: bytes, digest: str) -> bool:
    """Whether this is the picture of that digest, and one that `prepared` could have made."""
    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as picture:
            return max(picture.size) <= KEPT_SIDE and digest_of(jpeg) == digest
    except (OSError, Image.DecompressionBombError):
        return False


def known_part(sheet: MapDrawing, picture: bytes, placed: Box) -> pyvips.Image:
    """The sheet's box, with the picture showing in the sheet's hexes and nowhere else."""
    whole = pyvips.Image.new_from_buffer(picture, "", access="sequential").colourspace("srgb")
    left, top, width, height = sheet.box
    across, down = whole.width / placed[2], whole.height / placed[3]
    shrink = min(1, POSTED_SIDE / max(width * across, height * down))
    if shrink < 1:
        whole = whole.resize(shrink, kernel="linear", gap=0)
        across, down = across * shrink, down * shrink
    x, y = round((left - placed[0]) * across), round((top - placed[1]) * down)
    size = max(1, round(width * across)), max(1, round(height * down))
    mask = _hexes(sheet, size, (placed[0] + x / across, placed[1] + y / down), (across, down))
    # A pixel on the edge is partly of the next hex, and shrinking blurs it a pixel further.
    margin = 2 if shrink < 1 else 1
    inside = mask.erode([[255] * (2 * margin + 1)] * (2 * margin + 1))
    paper = mask.new_from_image(_PAPER).copy(interpretation="srgb")
    return inside.ifthenelse(paper.insert(whole, -x, -y), paper)


def as_jpeg(image: pyvips.Image) -> bytes:
    return bytes(image.jpegsave_buffer(Q=90, subsample_mode="off", keep="none"))


def encoded(image: Image.Image, kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind, compress_level=3)
    return file.getvalue()


def _hexes(
    sheet: MapDrawing,
    size: tuple[int, int],
    corner: tuple[float, float],
    scale: tuple[float, float],
) -> pyvips.Image:
    """White in the sheet's hexes. `corner` is the point of the sheet at the top left."""
    mask = Image.new("1", size)
    draw = ImageDraw.Draw(mask)
    for x, y in sheet.centers.values():
        outline = ((x + dx - corner[0], y + dy - corner[1]) for dx, dy in sheet.outline[0])
        draw.polygon([(x * scale[0], y * scale[1]) for x, y in outline], fill=255)
    # As a PNG it is a few KB, and as bytes it would be several MB.
    return pyvips.Image.new_from_buffer(encoded(mask, "PNG"), "", access="sequential")


def _require_few_pixels(header: Image.Image) -> None:
    pixels = header.width * header.height
    if pixels > MOST_PIXELS:
        raise _too_many_pixels()
    if max(header.size) > LONGEST_SIDE:
        raise BadValue(
            "picture", f"That is over {LONGEST_SIDE:,} pixels one way. Scale it down first."
        )
    is_rgb_jpeg = header.format != "PNG" and header.mode != "CMYK"
    most = MOST_PROGRESSIVE_PIXELS if is_rgb_jpeg else MOST_INTERLACED_PIXELS
    if pixels > most and header.info.keys() & {"interlace", "progressive"}:
        raise BadValue(
            "picture",
            f"That is over {most // 10**6} million pixels, and was saved as interlaced or "
            "progressive. Save it again without that option.",
        )


def _too_many_pixels() -> BadValue:
    return BadValue(
        "picture",
        f"That is over {MOST_PIXELS // 10**6} million pixels, which is about "
        f"{round(sqrt(MOST_PIXELS), -3):,.0f} each way. Scale it down first.",
    )


def _opened(upload: bytes, header: Image.Image) -> pyvips.Image:
    """A WebP is decoded whole, but can be shrunk on the way."""
    shrinking = {"scale": min(1, KEPT_SIDE / max(header.size))} if header.format == "WEBP" else {}
    return pyvips.Image.new_from_buffer(
        upload, "", access="sequential", fail_on="truncated", **shrinking
    )


def _on_paper(picture: pyvips.Image) -> pyvips.Image:
    if picture.hasalpha():
        picture = picture.colourspace("srgb").flatten(background=_PAPER)
    if (shrink := KEPT_SIDE / max(picture.width, picture.height)) < 1:
        picture = picture.resize(shrink, kernel="cubic")
    # CMYK is slow to convert, so that comes after shrinking. Turning reads the rows out of order.
    return picture.colourspace("srgb").copy_memory().autorot()
