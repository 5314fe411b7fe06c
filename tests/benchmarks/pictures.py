"""A map's picture on the real server: six players looking at it, the PNG, and a large upload."""

import html
import re

import pyvips

from campaign.world.actions import maps
from campaign.world.actions.edits import Reveal
from campaign.world.drawing import pictures
from campaign.world.drawing.shapes import MapDrawing
from rules.core import limits
from rules.state.plan import Evening, Leg
from rules.world.atlas import Location, Prominence
from tests.benchmarks.campaigns import played
from tests.benchmarks.costs import hosting
from tests.factories import GMFactory, perform, prepare, set_plan
from tests.table import Table

# Enough days for the caches to fill, after which the memory stays level.
PLAYERS, DAYS = 6, 12


def clouds(side):
    """Colored, and about as hard to compress as a painted map."""
    bands = [
        pyvips.Image.perlin(side // 4, side // 4, cell_size=20 + 7 * n, uchar=True, seed=n)
        for n in range(3)
    ]
    small = bands[0].bandjoin(bands[1:]).copy(interpretation="srgb").copy_memory()
    return small.resize(4, kernel="linear")


def grainy(picture):
    return picture + pyvips.Image.gaussnoise(picture.width, picture.height, sigma=6, mean=0, seed=1)


def crowded(atlas):
    """As many landmarks as a map can have, with the longest names."""
    hexes = list(atlas.grid)
    places = (
        Location(0, hex, f"{hex} ".ljust(limits.NAME_LENGTH, "n"), prominence=Prominence.LANDMARK)
        for hex in hexes[:: len(hexes) // limits.LOCATIONS][: limits.LOCATIONS]
    )
    return atlas.but(locations=tuple(places))


def pictured(side):
    """The file of a campaign on the largest picture that is kept, with all but a column known."""
    gm = GMFactory()
    table = Table(gm, played(gm, days=0, lines=120, side=side))
    game, kept = table.game, pictures.KEPT_SIDE
    if side == limits.MAP_SIDE:
        prepare(table.campaign, maps.import_map, crowded(game.atlas), keeping_party=True)
    prepare(table.campaign, maps.set_picture, pictures.as_jpeg(grainy(clouds(kept))), (kept, kept))
    sheet = MapDrawing(game.atlas, game.party, game.ruleset)
    prepare(table.campaign, maps.line_up, sheet.grid, sheet.box)
    perform(table.campaign, Reveal(list(sheet.grid)[side:]))
    set_plan(table.campaign, leg=Leg(known_way=True, hours=1), evening=Evening(provided=True))
    return table.get("campaign_file").content


def look(player):
    for page in ("", "map/"):
        address = re.search(r'<image href="([^"]+)"', player.get(page).text)[1]
        assert player.get(html.unescape(address)).content.startswith(b"\xff\xd8")


def download(player):
    assert player.get("map/download/").content.startswith(b"\x89PNG")


def uploading(file):
    def upload(gm):
        assert gm.post("map/picture/upload/", files={"picture": file}).status_code == 204

    return upload


def largest_uploads():
    side = int(pictures.MOST_PIXELS**0.5)
    smooth = clouds(side).copy_memory()
    yield "PNG with transparency", (smooth & 0xE0).bandjoin(200).pngsave_buffer(compression=2)
    yield "WebP", smooth.webpsave_buffer(Q=90, effort=0)
    yield "CMYK JPEG", smooth.bandjoin(20).copy(interpretation="cmyk").jpegsave_buffer(Q=90)
    rough = grainy(clouds(int(pictures.MOST_PROGRESSIVE_PIXELS**0.5)))
    yield "progressive JPEG", rough.jpegsave_buffer(Q=93, subsample_mode="off", interlace=True)


def report():
    with hosting(pictured(30), PLAYERS) as host:
        costs = []
        for day in range(1, DAYS + 1):
            assert host.gm.resolve().status_code == 200
            assert host.gm.post("map/party/", hex=f"02{2 * day:02}").status_code == 204
            costs.append(host.cost_of(look, host.players))
        worst = map(max, zip(*costs, strict=True))
        host.show(f"{PLAYERS} players' pages, maps and pictures, at 30 × 30", worst, 150)
    with hosting(pictured(limits.MAP_SIDE), PLAYERS) as host:
        host.measure("The largest map's page", lambda gm: gm.get("map/").raise_for_status())
        host.measure(f"{PLAYERS} players' pages, maps and pictures of it", look, host.players)
        host.measure("A PNG of it", download, host.players[:1])
        assert host.gm.resolve().status_code == 200
        host.measure(f"{PLAYERS} PNGs of it", download, host.players)
        for kind, file in largest_uploads():
            host.measure(f"Uploading the largest {kind}", uploading(file))
