import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.hosting.conftest import on_sqlite
from tests.hosting.test_faults import whole_days

RECORD = "from django.db.migrations.recorder import MigrationRecorder as M; M.Migration.objects"


def backups(site, kind):
    return sorted(site.folder.glob(f"backups/*-{kind}.*"))


def test_a_backup_made_during_play_is_whole_and_restoring_keeps_what_it_replaces(site, host):
    host.resolve()
    with ThreadPoolExecutor(1) as thread:
        backing_up = thread.submit(site.run, "backup")
        while not backing_up.done():
            host.resolve()
    host.resolve()
    latest, backup = whole_days(host.saved()), Path(backing_up.result().stdout.strip())
    assert backup.stat().st_mode & 0o077 == 0
    assert site.run("restore", backup.name).returncode == 0
    assert 1 <= whole_days(host.saved()) < latest
    site.run("restore", *backups(site, "replaced"))
    assert whole_days(host.saved()) == latest


def test_a_file_that_is_no_whole_backup_is_refused_and_nothing_changes(site, host, tmp_path):
    site.run("backup", cut := tmp_path / "cut")
    assert "is there already" in site.run("backup", cut).stderr
    cut.write_bytes(cut.read_bytes()[:-3000])
    (other := tmp_path / "other").write_text("Dear diary" * 100)
    host.resolve()
    for file in (cut, other, tmp_path / "missing"):
        done = site.run("restore", file)
        assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert whole_days(host.saved()) == 1


@on_sqlite
def test_a_damaged_database_is_named_and_can_be_replaced(site, host):
    host.resolve()
    backup = site.run("backup").stdout.strip()
    site.stop()
    for file in site.folder.glob("hardtack.sqlite3*"):
        if file.is_file():
            file.write_bytes(b"ruin" * 2000)
    assert "hardtack restore" in site.run("serve", "--port", 0).stderr
    site.run("restore", backup)
    assert whole_days(host.at(site.serve().address).saved()) == 1
    assert backups(site, "replaced")[0].read_bytes().startswith(b"ruin")


def test_serve_backs_up_before_it_migrates_and_that_backup_can_be_put_back(site):
    site.run("migrate", "campaign", "0004")
    printed = site.serve().printed
    (backup,) = backups(site, "before-upgrade")
    assert str(backup) in printed
    assert site.run("restore", backup).returncode == 0
    assert site.run("migrate", "--check").returncode == 0


def test_a_database_or_backup_from_a_newer_release_is_refused(site):
    site.run("migrate")
    done = site.run("shell", "-c", f"{RECORD}.create(app='campaign', name='9999_later')")
    assert done.stderr == ""
    backup = site.run("backup").stdout.strip()
    for command in (("serve", "--port", 0), ("restore", backup)):
        assert "from a newer release" in site.run(*command).stderr


def test_serve_backs_up_once_a_day_and_keeps_fourteen(site, host):
    by_hand = Path(site.run("backup").stdout.strip())
    site.stop()
    for each in backups(site, "daily"):
        each.unlink()
    for day in range(10, 30):
        by_hand.with_stem(f"hardtack-2020-01-{day}-000000.000Z-daily").touch()
    site.serve()
    while len(backups(site, "daily")) != 14 or not backups(site, "daily")[-1].stat().st_size:
        assert "failed" not in site.server.log
        time.sleep(0.1)
    kept = backups(site, "daily")
    due = "from campaign.hosting import daily; daily.back_up_if_due()"
    assert site.run("shell", "-c", due).returncode == 0
    assert (backups(site, "daily"), by_hand.exists()) == (kept, True)
    assert "2020-01-17" in kept[0].name


LOOKS_AT_THE_CLOCK = """
from datetime import UTC, datetime, timedelta
from campaign.hosting import backups, daily

class Clock(datetime):
    now = staticmethod(lambda zone: datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=hour))

backups.datetime = daily.datetime = Clock
for hour in {hours}:
    daily.back_up_if_due()
"""


@pytest.mark.parametrize(
    ("wrong_by", "wrong_day", "oldest"), [(366, "2021-01-14", 2), (-365, "2019-01-14", 1)]
)
def test_a_clock_that_was_once_wrong_costs_no_more_than_the_backup_it_made(
    site, host, wrong_by, wrong_day, oldest
):
    def days_kept_after(hours):
        done = site.run("shell", "-c", LOOKS_AT_THE_CLOCK.format(hours=list(hours)))
        assert done.stderr == ""
        return [each.name[9:19] for each in backups(site, "daily")]

    def january(first, last):
        return [f"2020-01-{day:02}" for day in range(first, last + 1)]

    example = Path(site.run("backup").stdout.strip())
    site.stop()
    for each in backups(site, "daily"):
        each.unlink()
    for day in january(1, 14):
        example.with_stem(f"hardtack-{day}-000000.000Z-daily").touch()
    today = 13 * 24
    wrong = [today + wrong_by * 24 + hour for hour in range(3)]
    kept = days_kept_after([*wrong, *range(today + 1, today + 24)])
    assert kept == sorted([wrong_day, *january(oldest, 14)])
    assert days_kept_after(range(today + 24, today + 3 * 24)) == january(3, 16)
