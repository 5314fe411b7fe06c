import random
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
import requests

from campaign.journal.changes import rewound
from campaign.journal.writing import new_token
from rules.core.units import MILE
from rules.state.events.evening import DayEnded
from rules.state.party import Party
from tests.hosting.conftest import on_postgresql, on_sqlite
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import text, values


def at_once(*deeds):
    gate = Barrier(len(deeds))

    def when_all_are_ready(deed):
        gate.wait()
        return deed()

    with ThreadPoolExecutor(len(deeds)) as threads:
        return list(threads.map(when_all_are_ready, deeds))


def whole_days(saved):
    """How many days were played. The party, the entries and their stories must all agree."""
    steps = [each for each in saved.entries if each.is_step]
    ended = [
        e for each in steps for log in each.logs for e in log.events if isinstance(e, DayEnded)
    ]
    assert [each.day for each in steps] == list(range(1, saved.party.day))
    assert [each.total_feet for each in ended] == [24 * MILE * each.day for each in steps]
    assert saved.party.feet == 24 * MILE * len(steps)
    changes = [change for each in saved.entries for change in each.changes]
    assert rewound(saved.party, changes).but(next_number=1) == Party()
    return len(steps)


def resolve_until_cut_off(gm, plan, day):
    """With no pause between, so that the server is often in a transaction."""
    acknowledged = 0
    try:
        while True:
            fresh = {"token": new_token(), "day_and_step": f"{day + acknowledged}.0"}
            assert gm.resolve(plan | fresh).status_code == 200
            acknowledged += 1
    except requests.RequestException:
        return acknowledged


@pytest.mark.parametrize("kills", [2, pytest.param(8, marks=pytest.mark.long)])
def test_killed_again_and_again_it_keeps_each_acknowledged_day_and_no_half_of_one(
    site, host, kills
):
    rng, days, plan = random.Random(7), 0, host.plan()
    for _ in range(kills):
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(resolve_until_cut_off, host, plan, days + 1)
            time.sleep(rng.uniform(0.5, 0.9))
            site.server.process.kill()
        acknowledged = days + playing.result()
        host = host.at(site.serve().address)
        days = whole_days(host.saved())
        assert days in (acknowledged, acknowledged + 1)
    assert days > 0


@pytest.mark.parametrize("servers", [1, 2])
def test_twenty_resolves_of_one_day_make_one_day(site, host, servers):
    addresses = [site.server.address, *(site.serve().address for _ in range(servers - 1))]
    tabs = [host.at(addresses[n % servers]) for n in range(20)]
    for day in (1, 2, 3):
        plan = host.plan()
        sent = (
            lambda tab=tab, plan=plan: tab.resolve(plan | {"token": new_token()}) for tab in tabs
        )
        assert sorted(reply.status_code for reply in at_once(*sent)) == [200] + 19 * [204]
        assert whole_days(host.saved()) == day


def test_two_servers_take_turns_at_one_campaign(site, host):
    player, other = host.seat(ASH), site.serve().address
    for gm in (host, host.at(other)) * 3:
        revision = values(player.get(), "body")["revision"]
        gm.resolve()
        poll = player.at(other).get("../../poll/", revision=revision)
        assert "changed-elsewhere" in poll.headers["HX-Trigger"]
    assert whole_days(host.at(other).saved()) == 6


def test_two_players_handing_over_the_last_ration_leave_one(host):
    rations = next(each for each in host.saved().party.gear if each.food and each.holder == ASH)
    host.submit(f"gear/{rations.number}/count/", amount="1")
    before = sum(each.food_left for each in host.saved().party.gear)
    address, players = f"gear/{rations.number}/hand-over/", [host.seat(ASH), host.seat(ASH)]
    drawn = [
        values(each.get(address)) | {"taker": to}
        for each, to in zip(players, (BRYN, CORA), strict=True)
    ]
    at_once(*(lambda p=p, d=d: p.post(address, **d) for p, d in zip(players, drawn, strict=True)))
    saved = host.saved()
    assert sum(each.food_left for each in saved.party.gear) == before
    assert not any(each.food for each in saved.party.held_by(ASH))
    assert sum(each.by_player for each in saved.entries) == 1


def refused_then_resumed(host, mend):
    reply = host.resolve()
    assert reply.status_code == 503
    assert text(reply, "h1") == "That was not saved. The server’s disk is full or read-only."
    assert whole_days(host.saved()) == 1
    mend()
    host.resolve()
    assert whole_days(host.saved()) == 2


@on_sqlite
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
@pytest.mark.parametrize("room", [2000, None], ids=["part of a day", "nothing"])
def test_a_disk_with_no_room_is_explained_and_loses_nothing(site, host, room):
    def allow(size):
        resource.prlimit(site.server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    host.resolve()
    allow((site.folder / "hardtack.sqlite3-wal").stat().st_size + room if room else 500)
    refused_then_resumed(host, lambda: allow(resource.RLIM_INFINITY))
    assert "Traceback" not in site.server.log


@on_postgresql
def test_a_read_only_postgresql_is_explained_and_loses_nothing(site, host):
    def set_read_only(setting):
        site.administer(f"ALTER DATABASE {site.name} SET default_transaction_read_only = {setting}")
        theirs = f"FROM pg_stat_activity WHERE datname = '{site.name}'"
        site.administer(f"SELECT pg_terminate_backend(pid, 5000) {theirs}")

    host.resolve()
    set_read_only("on")
    refused_then_resumed(host, lambda: set_read_only("off"))


@on_postgresql
def test_the_health_check_follows_the_database(site, host):
    assert host.get("/health/").text == "ok\n"
    site.administer(f"ALTER DATABASE {site.name} ALLOW_CONNECTIONS false")
    theirs = f"FROM pg_stat_activity WHERE datname = '{site.name}'"
    site.administer(f"SELECT pg_terminate_backend(pid, 5000) {theirs}")
    assert host.get("/health/").status_code == 503
    assert "The database cannot be reached" in text(host.get())
