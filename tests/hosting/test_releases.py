import lzma
import sqlite3
from contextlib import closing
from importlib.metadata import version

import psycopg
import pytest

from campaign.models.decoded import plain
from campaign.transfer.files.archive import unpack
from campaign.versions import VERSION
from rules.state.party import Party
from tests.hosting.conftest import on_postgresql
from tests.released.reading import EACH_RELEASE, RELEASES, comparable, contents, file_of
from tests.server import FORKED, hardtack, serving
from tests.table import soup
from tests.visitor import Visitor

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


def database_of(release):
    return lzma.decompress((RELEASES[release] / "hardtack.sqlite3.xz").read_bytes())


def signed_in(server):
    gm = Visitor(server.address)
    link = soup(gm.sign_in()).select_one(".campaigns a")["href"]
    return gm.arrive(gm.get(link))


def opens_whole_undoes_and_redoes(gm, release):
    """That reading the released file loses nothing is tested without a server."""
    opened = unpack(gm.get("download/").content)
    assert opened == unpack(file_of(release))
    assert {gm.get(page).status_code for page in PAGES} == {200}
    gm.press_while_it_is_there("#undo")
    assert gm.saved().party.but(next_number=1) == Party()
    gm.press_while_it_is_there("#redo")
    before, after = opened[0], gm.saved()
    assert comparable(plain(after.party)) == comparable(plain(before.party))
    assert after.but(party=before.party) == before


def test_a_release_has_stored_its_campaign():
    if ".dev" not in version("hardtack"):
        assert contents(file_of(version("hardtack")))["version"] == VERSION
    assert max(contents(file_of(each))["version"] for each in RELEASES) <= VERSION


@pytest.mark.parametrize("release", EACH_RELEASE)
def test_a_released_campaign_file_opens_whole_undoes_and_redoes(host, release):
    assert host.submit("delete/", name="Isle of Thorns").ok  # Or the file's would be a copy.
    opens_whole_undoes_and_redoes(host.load(file_of(release)), release)


@pytest.mark.parametrize("release", EACH_RELEASE)
def test_a_released_database_opens_whole_undoes_and_redoes(tmp_path, release):
    (tmp_path / "hardtack.sqlite3").write_bytes(database_of(release))
    (tmp_path / "backup").write_bytes(database_of(release))
    assert hardtack(tmp_path / "other", "restore", tmp_path / "backup").returncode == 0
    with serving("serve", tmp_path, program=FORKED) as server:
        opens_whole_undoes_and_redoes(signed_in(server), release)


@on_postgresql
@pytest.mark.parametrize("release", RELEASES)
def test_the_same_rows_in_postgresql_are_upgraded_alike(site, tmp_path, release):
    (file := tmp_path / "released").write_bytes(database_of(release))
    with closing(sqlite3.connect(file)) as released:
        ours = "SELECT max(name) FROM django_migrations WHERE app = 'campaign'"
        site.run("migrate", "campaign", *released.execute(ours).fetchone())
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'campaign%'"
        with psycopg.connect(site.settings["DATABASE_URL"]) as database:
            for (table,) in released.execute(tables).fetchall():
                copy_rows(released.execute(f"SELECT * FROM {table}"), database, table)
    opens_whole_undoes_and_redoes(signed_in(site.serve()), release)


def copy_rows(rows, database, table):
    columns = ", ".join(f'"{name}"' for name, *_ in rows.description)
    with database.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    if '"id"' in columns:  # COPY leaves the next id at 1, as no database in use would have it.
        database.execute(
            f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}"
        )
