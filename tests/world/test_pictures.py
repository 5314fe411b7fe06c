from io import BytesIO

import pytest
import pyvips
from PIL import Image, ImageDraw

from campaign.world.actions.edits import Reveal
from campaign.world.drawing import pictures
from rules.state.hexes import Grid, Hex
from tests.factories import perform
from tests.table import errors, select, soup, upload

KNOWN, SECRET = (0, 0, 255), (255, 0, 0)
MARKS = {"first": "0101", "first_at": "90, 104", "second": "0907", "second_at": "810 728"}


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def interlaced(side):
    return pyvips.Image.black(side, side).pngsave_buffer(interlace=True, compression=1)


def progressive(mode, side):
    return saved(Image.new(mode, (side, side)), "JPEG", progressive=True)


def drawn_map():
    """Red, at twice the grid's scale, but for the hexes that a party in 0505 can see."""
    image, grid = Image.new("RGB", (900, 830), SECRET), Grid()
    for hex in (Hex(5, 5), *grid.neighbors(Hex(5, 5))):
        center = [2 * n for n in grid.center(hex)]
        ImageDraw.Draw(image).regular_polygon((*center, 66), 6, fill=KNOWN)
    return image


def colors(reply):
    """With room for the veil that a PNG has over a hex that is only seen."""
    image = Image.open(BytesIO(reply.content)).convert("RGB")
    counted = [color for _, color in image.getcolors(10**7)]
    return {
        name
        for name in (KNOWN, SECRET)
        for c in counted
        if max(abs(a - b) for a, b in zip(c, name, strict=True)) < 70
    }


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_players_get_only_the_known_part_of_a_picture(table, kind):
    table.submit("upload_picture", picture=upload(saved(drawn_map(), kind, quality=100)))
    player = table.seat()
    assert player.get("play_picture").status_code == 404
    table.submit("line_up", **MARKS)
    table.post("place_party", hex="0505")
    assert table.game.atlas.grid.last == Hex(9, 7)
    assert colors(table.get("picture")) == {KNOWN, SECRET}
    post = table.get("map_for_a_post")
    for reply in (player.get("play_picture"), player.get("play_picture", near=1), post):
        assert colors(reply) == {KNOWN}
    assert post.content.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("CMYK", "JPEG", {"progressive": True}),
        ("L", "JPEG", {}),
        ("P", "PNG", {}),
        ("RGBA", "WEBP", {}),
    ],
)
def test_a_wide_picture_of_any_kind_is_kept_smaller_and_in_rgb(mode, kind, options):
    jpeg, size = pictures.prepared(
        saved(Image.new("RGB", (8192, 32), "white").convert(mode), kind, **options)
    )
    kept = Image.open(BytesIO(jpeg))
    assert size == kept.size == (4096, 16)
    assert kept.getpixel((8, 8)) == pytest.approx((255, 255, 255), abs=3)


def test_a_photograph_is_turned_upright_and_loses_its_metadata(table):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "Taken at home"})
    table.submit(
        "upload_picture", picture=upload(saved(Image.new("L", (40, 20)), "JPEG", exif=exif))
    )
    kept = table.get("picture").content
    assert (Image.open(BytesIO(kept)).size, b"home" in kept) == ((20, 40), False)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: saved(drawn_map())[:900], "not a whole PNG"),
        (lambda: saved(drawn_map(), "GIF"), "not a whole PNG"),
        (lambda: b"<svg/>", "not a whole PNG"),
        (lambda: bytes(pictures.MOST_BYTES + 1), "over 25 MB"),
        # Cut short after its header, so that decoding it would give the other message.
        (lambda: saved(Image.new("1", (8000, 8000)))[:100], "over 50 million pixels"),
        (lambda: saved(Image.new("1", (30_001, 1))), "over 30,000 pixels one way"),
        (lambda: interlaced(4200), "over 17 million pixels, and was saved as interlaced"),
        (lambda: progressive("CMYK", 4200), "over 17 million pixels"),
        (lambda: progressive("L", 6000), "over 35 million pixels"),
        (lambda: saved(drawn_map(), "JPEG")[:9000], "not a whole PNG"),
    ],
)
def test_a_bad_or_oversized_picture_is_refused(table, make, cause):
    assert cause in errors(table.submit("upload_picture", picture=upload(make())))["picture"]
    assert table.game.atlas is None


@pytest.mark.parametrize("has_numbers", ["", "on"])
def test_our_numbers_are_not_drawn_over_a_pictures_own(table, has_numbers):
    table.submit("upload_picture", picture=upload(saved(drawn_map())))
    table.submit("line_up", **MARKS, has_numbers=has_numbers)
    assert bool(soup(table.get("map")).select_one("#map")["data-numbered"]) == (not has_numbers)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGBA", {}),
        ("LA", {}),
        ("P", {"transparency": 0}),
        ("L", {"transparency": 0}),
        ("I;16", {"transparency": 0}),
        ("RGB", {"transparency": (0, 0, 0)}),
    ],
)
def test_what_is_transparent_comes_out_as_paper(mode, options):
    jpeg, _ = pictures.prepared(saved(Image.new(mode, (16, 16)), **options))
    assert Image.open(BytesIO(jpeg)).getpixel((8, 8)) == pytest.approx((247, 240, 222), abs=3)


def test_a_hex_that_is_hidden_again_comes_from_no_cache(table):
    table.submit("upload_picture", picture=upload(saved(drawn_map())))
    table.submit("line_up", **MARKS)
    table.post("place_party", hex="0505")
    player = table.seat()
    address = select(player.get("play_map"), "#map image")[0].attributes["href"]
    png = player.get("play_map_for_a_post").content
    perform(table.campaign, Reveal([Hex(7, 5)]))
    late = player.client.get(address)
    assert (colors(late), "no-store" in late["Cache-Control"]) == ({KNOWN, SECRET}, True)
    assert player.get("play_map_for_a_post").content != png
    table.undo()
    current = player.client.get(address)
    assert (colors(current), "max-age=31536000" in current["Cache-Control"]) == ({KNOWN}, True)
    assert player.get("play_map_for_a_post").content == png


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.submit(
            "line_up", **MARKS | {"first_at": "110 104", "second_at": "830 728"}
        ),
        lambda table: table.submit(
            "upload_picture", picture=upload(saved(Image.new("RGB", (900, 830), SECRET)))
        ),
    ],
)
def test_a_line_up_or_picture_that_is_taken_back_comes_from_no_cache(table, change):
    table.submit("upload_picture", picture=upload(saved(drawn_map())))
    table.submit("line_up", **MARKS)
    table.post("place_party", hex="0505")
    player = table.seat()

    def shows_a_secret():
        routes = ("play_picture", "play_map_for_a_post")
        return [SECRET in colors(player.get(each)) for each in routes]

    change(table)
    assert shows_a_secret() == [True, True]
    table.post("take_back_map")
    assert shows_a_secret() == [False, False]
