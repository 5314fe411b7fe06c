"""A database that goes from under a server, or is not there when one starts."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.conftest import POSTGRESQL, on_postgresql, on_sqlite
from tests.hosting.test_faults import whole_days
from tests.server import WSGI, environment
from tests.table import soup, text

GONE = "The database was deleted, moved or replaced while the server ran."
LOSSES = {
    "folder deleted": lambda file, backup: shutil.rmtree(file.parent),
    "folder moved": lambda file, backup: file.parent.rename(file.parent.with_name("moved")),
    "file deleted": lambda file, backup: file.unlink(),
    "file replaced": lambda file, backup: backup.replace(file),
    "log deleted": lambda file, backup: Path(f"{file}-wal").unlink(),
}


@pytest.fixture(autouse=True)
def rescued_into_the_tests_own_folder(site, tmp_path):
    site.settings["TMPDIR"] = str(tmp_path)


@pytest.fixture
def database(site):
    return site.folder / "hardtack.sqlite3"


def days_rescued(site, host):
    *_, rescued = re.findall(r'restore "(.+)"', site.server.log)
    assert site.run("restore", rescued).returncode == 0
    gm = host.at(site.serve().address)
    gm.sign_in()
    return whole_days(gm.saved())


@on_sqlite
@pytest.mark.parametrize("loss", LOSSES)
def test_a_server_that_loses_its_database_says_so_and_rescues_what_it_held(
    site, host, database, loss
):
    backup = Path(site.run("backup").stdout.strip())
    host.resolve()
    plan, style = host.plan(), soup(host.get()).select_one("[rel=stylesheet]")["href"]
    LOSSES[loss](database, backup)
    assert host.get(style).status_code in (200, 503)
    is_there = database.exists()
    for reply, said in ((host.resolve(plan), f"That was not saved. {GONE}"), (host.get(), GONE)):
        assert (reply.status_code, text(reply, "h1")) == (503, said)
    assert host.get("poll/").status_code == 503
    assert host.get("/health/").status_code == 503
    site.stop()
    assert (database.exists(), "Traceback" in site.server.log) == (is_there, False)
    assert days_rescued(site, host) == 1


@on_sqlite
def test_a_server_that_is_stopped_before_any_request_still_rescues_it(site, host):
    host.resolve()
    shutil.rmtree(site.folder)
    site.stop()
    assert days_rescued(site, host) == 1


@on_sqlite
def test_while_it_is_away_commands_refuse_and_once_it_is_back_play_goes_on(site, host, database):
    backup = site.run("backup").stdout.strip()
    host.resolve()
    gm = host.at(site.serve(program=WSGI).address)
    assert gm.get("/health/").status_code == 200
    away = database.rename(site.folder / "away")
    assert gm.get("/health/").status_code == 503
    for command in (("restore", backup), ("backup",), ("serve", "--port", 0)):
        assert "Stop the server" in site.run(*command).stderr
    assert not database.exists()
    away.rename(database)
    gm.resolve()
    assert whole_days(host.saved()) == 2


@on_sqlite
def test_a_second_loss_is_rescued_too(site, host, database):
    away = database.rename(site.folder / "away")
    assert host.get("/health/").status_code == 503
    away.rename(database)
    host.resolve()
    database.unlink()
    site.stop()
    assert days_rescued(site, host) == 1


@on_sqlite
def test_a_link_to_the_database_that_is_pointed_elsewhere_is_noticed(site, host, database):
    backup = site.run("backup").stdout.strip()
    site.stop()
    database.symlink_to(database.rename(site.folder / "real"))
    host = host.at(site.serve().address)
    assert host.get("/health/").status_code == 200
    database.unlink()
    database.symlink_to(backup)
    assert host.get("/health/").status_code == 503


@on_sqlite
def test_another_programs_reading_neither_stops_a_start_nor_raises_an_alarm(site, host, database):
    site.stop()
    with closing(sqlite3.connect(database)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM campaign_campaign")
        host = host.at(site.serve().address)
        host.resolve()
        reader.rollback()
        reader.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    host.resolve()
    assert (whole_days(host.saved()), site.run("backup").returncode) == (2, 0)


@on_sqlite
def test_a_file_that_is_moved_into_place_is_not_mixed_with_the_old_one(site, host, database):
    backup = Path(site.run("backup").stdout.strip())
    host.resolve()
    backup.replace(database)
    site.stop()
    assert whole_days(host.at(site.serve().address).saved()) == 0


@on_sqlite
@pytest.mark.parametrize("copied", ["a backup", "an earlier copy"])
def test_a_database_that_is_copied_over_is_noticed(site, host, database, tmp_path, copied):
    site.stop()
    copy = shutil.copy(database, tmp_path)
    host = host.at(site.serve().address)
    if copied == "a backup":
        copy = site.run("backup").stdout.strip()
    plan = host.plan()
    shutil.copyfile(copy, database)
    assert "was overwritten" in text(host.resolve(plan), "h1")
    assert host.get("/health/").status_code == 503


def empty(site):
    if POSTGRESQL:
        site.administer(f"DROP DATABASE {site.name} WITH (FORCE)")
        site.administer(f"CREATE DATABASE {site.name}")
    else:
        (site.folder / "hardtack.sqlite3").write_bytes(b"")


@on_postgresql
def test_a_postgresql_that_is_emptied_says_so_until_it_is_restored(site, host):
    backup, plan = site.run("backup").stdout.strip(), host.plan()
    empty(site)
    assert "The database lacks its tables" in text(host.resolve(plan), "h1")
    assert host.get("/health/").status_code == 503
    site.run("restore", backup)
    assert host.resolve().status_code == 200


@pytest.mark.parametrize("lost", ["empty", pytest.param("missing", marks=on_sqlite)])
def test_a_start_with_backups_and_no_database_names_the_latest(site, host, database, lost):
    site.run("backup")
    host.resolve()
    latest = Path(site.run("backup").stdout.strip())
    site.run("restore", latest)
    site.stop()
    for daily in latest.parent.glob("*-daily.*"):
        daily.unlink()
    database.unlink() if lost == "missing" else empty(site)
    settings = environment(site.folder, **site.settings)
    for refused in (
        site.run("serve", "--port", 0),
        subprocess.run(WSGI, env=settings, capture_output=True, text=True, timeout=60),
    ):
        assert f'hardtack restore "{latest}"' in refused.stderr
        assert (refused.returncode, "hardtack serve --start-afresh" in refused.stderr) == (1, True)
    assert database.exists() == (lost == "empty" and not POSTGRESQL)
    assert site.run("restore", latest).stdout.startswith("Restored.\n")
    assert whole_days(host.at(site.serve().address).saved()) == 1


def test_a_server_can_start_afresh_on_purpose(site, host):
    backup = Path(site.run("backup").stdout.strip())
    site.stop()
    empty(site)
    assert "Make the first account" in site.serve(flags=["--start-afresh"]).printed
    assert backup.exists()
