"""A map's picture on the real server: six players looking at it, the PNG, and a large upload."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from time import sleep

import pyvips

from campaign.world.actions import maps
from campaign.world.actions.edits import Reveal
from campaign.world.drawing import pictures
from campaign.world.drawing.shapes import MapDrawing
from rules.core import limits
from rules.state.plan import Evening, Leg
from tests.benchmarks import served
from tests.benchmarks.campaigns import played
from tests.benchmarks.timing import seconds, show
from tests.factories import GMFactory, perform, prepare, set_plan
from tests.server import serving
from tests.table import Table
from tests.visitor import Visitor

PLAYERS, DAYS = 6, 4


def clouds(side):
    """Colored, and about as hard to compress as a painted map."""
    bands = [
        pyvips.Image.perlin(side // 4, side // 4, cell_size=20 + 7 * n, uchar=True, seed=n)
        for n in range(3)
    ]
    small = bands[0].bandjoin(bands[1:]).copy(interpretation="srgb").copy_memory()
    return small.resize(4, kernel="linear")


def pictured(side):
    """The file of a campaign on the largest picture that is kept, with all but a column known."""
    gm = GMFactory()
    table = Table(gm, played(gm, days=0, lines=120, side=side))
    game, kept = table.game, pictures.KEPT_SIDE
    grainy = clouds(kept) + pyvips.Image.gaussnoise(kept, kept, sigma=6, mean=0, seed=1)
    prepare(table.campaign, maps.set_picture, pictures.as_jpeg(grainy), (kept, kept))
    sheet = MapDrawing(game.atlas, game.party, game.ruleset)
    prepare(table.campaign, maps.line_up, sheet.grid, sheet.box)
    perform(table.campaign, Reveal(list(sheet.grid)[side:]))
    set_plan(table.campaign, leg=Leg(known_way=True, hours=1), evening=Evening(provided=True))
    return table.get("campaign_file").content


@contextmanager
def hosting(file):
    """A server that has just started, with its GM and players."""
    with TemporaryDirectory() as folder:
        with serving("serve", folder) as server:
            gm = Visitor(server.address).make_account(server.link).load(file)
            players = [gm.seat(1 + n) for n in range(PLAYERS)]
        with serving("serve", folder) as server:
            yield server, gm.at(server.address), [each.at(server.address) for each in players]


def look(player):
    for page in ("", "map/"):
        address = re.search(r'<image href="([^"]+)"', player.get(page).text)[1]
        assert player.get(html.unescape(address)).content.startswith(b"\xff\xd8")


def download(player):
    assert player.get("map/download/").content.startswith(b"\x89PNG")


def at_once(server, deed, visitors):
    """The server's processor time for it, and the longest that anyone else waited meanwhile."""
    before, other, waits = served.processor_seconds(server), Visitor(server.address), []
    with ThreadPoolExecutor(len(visitors)) as threads:
        doing = [threads.submit(deed, each) for each in visitors]
        while not waits or not all(each.done() for each in doing):
            waits.append(seconds(lambda: other.get("health/")))
            sleep(0.1)
        for each in doing:
            each.result()
    return served.processor_seconds(server) - before, max(waits)


def show_cost(what, server, cost, megabytes=500):
    show(what, cost[0], None, "s")
    show("  another table's longest wait", cost[1], None, "s")
    show("  the server's memory at its highest", served.peak_megabytes(server), megabytes, "MB")


def report():
    with hosting(pictured(30)) as (server, gm, players):
        for day in range(1, DAYS + 1):
            assert gm.resolve().status_code == 204
            assert gm.post("map/party/", hex=f"02{4 * day:02}").status_code == 204
            cost = at_once(server, look, players)
        show_cost(f"{PLAYERS} players' pages, maps and pictures", server, cost, 150)
    with hosting(pictured(limits.MAP_SIDE)) as (server, gm, players):
        cost = at_once(server, download, players)
        show_cost(f"{PLAYERS} players' PNGs of the largest map", server, cost)
        largest = clouds(int(pictures.MOST_PIXELS**0.5)) & 0xE0
        file = largest.bandjoin(200).pngsave_buffer(compression=2)

        def upload(gm):
            assert gm.post("map/picture/upload/", files={"picture": file}).status_code == 204

        show_cost("Uploading a PNG of 50 million pixels", server, at_once(server, upload, [gm]))
