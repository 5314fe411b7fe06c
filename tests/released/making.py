import lzma
import random
from importlib.metadata import version
from pathlib import Path

from PIL import Image

from campaign.campaigns.actions.sample import start_sample
from campaign.hosting import backups
from campaign.world.actions import maps
from campaign.world.drawing.pictures import encoded
from tests.factories import GMFactory, prepare
from tests.history.caving_moves import CavingMoves
from tests.posts.copying import Dialog
from tests.released import playing_on
from tests.table import Table


def add_picture(campaign):
    jpeg = encoded(Image.radial_gradient("L").resize((64, 64)), "JPEG")
    prepare(campaign, maps.set_picture, jpeg, (64, 64))
    prepare(campaign, maps.line_up, campaign.map.atlas.grid, (0, 0, 900, 700))


def store():
    """The sample, played on with every kind of action, and posted."""
    gm = GMFactory(username="Morgan")
    table, rng = Table(gm, start_sample(gm)), random.Random(1)
    add_picture(table.campaign)
    for move in [*CavingMoves(table, rng.choice).by_route().values()] * 2:
        move()
    Dialog(table).copy()
    folder = Path(__file__).with_name(version("hardtack"))
    folder.mkdir()
    (folder / "campaign.hardtack").write_bytes(table.get("campaign_file").content)
    (folder / "hardtack.sqlite3.xz").write_bytes(lzma.compress(backups.back_up().read_bytes()))
    playing_on.store(folder.with_name(f"{folder.name}-played-on"))
