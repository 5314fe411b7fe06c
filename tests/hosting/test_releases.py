import io
import json
import lzma
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest

from rules.party import Party
from tests.server import hardtack, serving
from tests.table import soup
from tests.visitor import Visitor

STORED = Path(__file__).parents[1] / "released"
RELEASES = {each.parent.name: each.parent for each in STORED.glob("*/*.hardtack")}
PAGES = (
    "",
    "journal/",
    "party/",
    "gear/",
    "map/",
    "map/picture/",
    "caves/",
    "settings/",
    "players/",
)


def contents(file):
    bundle = zipfile.ZipFile(io.BytesIO(file))
    return json.loads(bundle.read("campaign.json")) | {
        "version": 0,
        "map.jpg": bundle.read("map.jpg"),
    }


def losses(then, now, place=""):
    """A later release may have added fields, and may have changed or dropped none."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in losses(then[key], now.get(key), f"{place}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [each for pair in zip(then, now, strict=True) for each in losses(*pair, place)]
    return [] if then == now else [place]


def opens_whole_and_undoes(gm, release):
    stored = contents((RELEASES[release] / "campaign.hardtack").read_bytes())
    assert losses(stored, contents(gm.get("download/").content)) == []
    assert {gm.get(page).status_code for page in PAGES} == {200}
    gm.undo_everything()
    assert gm.saved().party.but(next_number=1) == Party()


def test_this_release_has_stored_its_campaign():
    assert version("hardtack") in RELEASES


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_campaign_file_opens_whole_and_undoes_to_its_start(site, release):
    server = site.serve()
    gm = Visitor(server.address).make_account(server.link)
    opens_whole_and_undoes(gm.load((RELEASES[release] / "campaign.hardtack").read_bytes()), release)


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_database_opens_whole_and_undoes_to_its_start(tmp_path, release):
    database = lzma.decompress((RELEASES[release] / "hardtack.sqlite3.xz").read_bytes())
    (tmp_path / "hardtack.sqlite3").write_bytes(database)
    (tmp_path / "backup").write_bytes(database)
    assert hardtack(tmp_path / "other", "restore", tmp_path / "backup").returncode == 0
    with serving("serve", tmp_path) as server:
        gm = Visitor(server.address)
        link = soup(gm.sign_in()).select_one(".campaigns a")["href"]
        opens_whole_and_undoes(gm.arrive(gm.get(link)), release)
