"""A restore while servers run."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.hosting.conftest import Site, on_sqlite
from tests.hosting.pausing import Pause, until
from tests.hosting.test_backups import backups
from tests.hosting.test_faults import whole_days
from tests.server import HARDTACK, WSGI, environment
from tests.table import soup, text, values

HELD_OFF = "That was not saved. The database is being restored or upgraded. Try again in a moment."
KEPT = "campaign.hosting.backups.keep_replaced"
MIGRATED = "campaign.hosting.restoring._update"


@pytest.fixture
def backup(site, host):
    return site.run("backup").stdout.strip()


def begin_restore(site, backup, program=HARDTACK):
    settings = environment(site.folder, **site.settings)
    process = site.stack.enter_context(
        subprocess.Popen([*program, "restore", backup], env=settings)
    )
    site.stack.callback(process.kill)
    return process


def campaigns(gm):
    return [each.text.strip() for each in soup(gm.get("/")).select(".campaigns a")]


def test_each_write_that_servers_acknowledge_around_a_restore_is_in_one_database(
    site, host, backup
):
    drawn, done, acknowledged = values(host.get("/"), "main"), Event(), []
    addresses = [site.server.address, site.serve(program=WSGI).address]

    def write(tab):
        gm = host.at(addresses[tab % 2])
        gm.session.get_redirect_target = lambda reply: None
        while not done.is_set():
            name = f"Tab {tab} of {len(acknowledged)}"
            reply = gm.post("/", **drawn | {"name": name})
            if reply.status_code == 302:
                acknowledged.append(name)
            else:
                assert (reply.status_code, text(reply, "h1")) == (503, HELD_OFF)

    with ThreadPoolExecutor(3) as threads:
        writing = threads.map(write, range(3))
        try:
            assert site.run("restore", backup).returncode == 0
            so_far = len(acknowledged)
            until(lambda: len(acknowledged) > so_far + 3)
        finally:
            done.set()
            list(writing)
    restored = set(campaigns(host)) & set(acknowledged)
    site.run("restore", *backups(site, "replaced"))
    replaced = set(campaigns(host)) & set(acknowledged)
    assert restored
    assert replaced
    assert sorted([*restored, *replaced]) == sorted(acknowledged)


def test_during_a_restore_a_change_is_refused_and_a_page_waits(site, host, backup, tmp_path):
    host.resolve()
    plan, pause = host.plan(), Pause(tmp_path, KEPT)
    restoring = begin_restore(site, backup, pause.program)
    pause.wait()
    with ThreadPoolExecutor(1) as thread:
        reading = thread.submit(host.at(site.server.address).saved)
        for reply in (host.resolve(plan), host.post("/sign-out/")):
            assert (reply.status_code, text(reply, "h1")) == (503, HELD_OFF)
        pause.resume()
        assert whole_days(reading.result()) == 0
    assert restoring.wait() == 0


def test_a_request_that_was_let_in_before_a_restore_ends_in_the_old_database(
    site, host, backup, tmp_path
):
    file, pause = (
        host.get("download/").content,
        Pause(tmp_path, "campaign.transfer.actions.archives.unpack"),
    )
    slow = host.at(site.serve(program=pause.program).address)
    slow.session.get_redirect_target = lambda reply: None
    with ThreadPoolExecutor(1) as thread:
        loading = thread.submit(slow.post, "/load/", files={"file": ("saved.hardtack", file)})
        pause.wait()
        restoring = begin_restore(site, backup)
        until(lambda: restoring.poll() is not None or host.post("/load/").status_code == 503)
        pause.resume()
        assert loading.result().status_code == 302
    assert (restoring.wait(), len(campaigns(host))) == (0, 1)
    site.run("restore", *backups(site, "replaced"))
    assert len(campaigns(host)) == 2


def test_an_open_page_notices_each_restore(site, host, backup):
    held = []
    for _ in range(2):
        held.append(values(host.get(), "body")["gm_revision"])
        site.run("restore", backup)
        for revision in held:
            for audience in ("revision", "gm_revision"):
                poll = host.get("poll/", **{audience: revision})
                assert "changed-elsewhere" in poll.headers["HX-Trigger"]


def test_a_server_never_sees_an_older_backup_before_it_is_migrated(site, host, tmp_path):
    older = Site(tmp_path / "older", site.stack)
    older.run("migrate", "campaign", "0001")
    older_backup = older.run("backup").stdout.strip()
    gm, done, statuses = host.at(site.server.address), Event(), set()

    def look():
        while not done.is_set():
            statuses.update(gm.get(each).status_code for each in ("", "poll/", "/health/"))

    with ThreadPoolExecutor(1) as thread:
        looking = thread.submit(look)
        restored = site.run("restore", older_backup)
        done.set()
        looking.result()
    assert (restored.stderr, max(statuses) < 500) == ("", True)
    assert "no account yet" in text(host.get())
    assert site.run("migrate", "--check").returncode == 0


@pytest.mark.parametrize("after", [KEPT, MIGRATED], ids=["kept", "migrated"])
def test_a_restore_that_is_killed_changes_nothing_and_holds_nobody_off(
    site, host, backup, tmp_path, after
):
    host.resolve()
    pause = Pause(tmp_path, after)
    restoring = begin_restore(site, backup, pause.program)
    pause.wait()
    restoring.kill()
    restoring.wait()
    host.resolve()
    assert whole_days(host.saved()) == 2
    assert site.run("restore", backup).returncode == 0
    assert whole_days(host.saved()) == 0


@on_sqlite
@pytest.mark.parametrize("offset", [0, 8192], ids=["header", "tables"])
def test_over_a_damaged_database_it_says_to_stop_the_server(site, host, backup, offset):
    def stored():
        database = site.folder.glob("hardtack.sqlite3*")
        return {
            each: each.read_bytes() for each in database if not each.name.endswith(("shm", "locks"))
        }

    with (site.folder / "hardtack.sqlite3").open("r+b") as file:
        file.seek(offset)
        file.write(b"ruin" * 20_000)
    before, refused = stored(), site.run("restore", backup)
    assert (refused.returncode, "Stop the server" in refused.stderr) == (1, True)
    assert (stored(), backups(site, "replaced")) == (before, [])
    site.stop()
    assert site.run("restore", backup).returncode == 0
    assert whole_days(host.at(site.serve().address).saved()) == 0


def test_a_password_prompt_that_is_left_open_keeps_no_restore_waiting(site, host, backup):
    settings = environment(site.folder, PYTHONUNBUFFERED="1", **site.settings)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [*HARDTACK, "changepassword", "Morgan"]
    with subprocess.Popen(command, env=settings, start_new_session=True, **pipes) as prompt:
        assert "Changing password" in prompt.stdout.readline()
        assert site.run("restore", backup).returncode == 0
        prompt.communicate("weevils and rum\n" * 2)
    assert "Your campaigns" in text(host.sign_in("weevils and rum"), "h1")
