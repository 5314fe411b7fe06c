"""A long campaign on the largest map: its size, and keeping and moving it."""

import sqlite3
from contextlib import closing
from itertools import cycle
from threading import Event, Thread
from time import sleep, thread_time

from django.db import connection

from campaign.today.actions import steps
from campaign.world.actions.edits import SetRoute
from rules.core import limits
from rules.state.hexes import Hex
from tests.benchmarks.campaigns import played, quiet_plan
from tests.benchmarks.files import unpacked_size
from tests.benchmarks.timing import MOST_SECONDS, seconds, show
from tests.factories import CampaignFactory, GMFactory, party_of, perform
from tests.table import Table
from tests.transfer.test_archives import loaded

DAYS = 3000
SIDE = limits.MAP_SIDE


def crisscross(campaign):
    """Along routes of five crossings each, which open new land every day."""
    rows, columns = cycle(range(2, SIDE, 3)), cycle((2, SIDE - 1))
    plan = quiet_plan(party_of(campaign))
    plan = plan.but(leg=plan.leg.but(to_destination=True))
    for _ in range(DAYS):
        if not party_of(campaign).position.stops:
            perform(campaign, SetRoute([Hex(next(columns), next(rows)) for _ in range(5)]))
        perform(campaign, steps.ResolveDay(plan))


def database_size():
    with connection.cursor() as cursor:
        used = "page_size * (page_count - freelist_count)"
        cursor.execute(
            f"SELECT {used} FROM pragma_page_size, pragma_page_count, pragma_freelist_count"
        )
        return cursor.fetchone()[0]


def with_longest_wait(deed):
    """Its processor time, and the longest that another writer had to wait meanwhile."""
    waits, done = [0], Event()

    def write_now_and_then():
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=60)) as other:
            while not done.is_set():
                waits.append(seconds(lambda: other.executescript("BEGIN IMMEDIATE; COMMIT")))
                sleep(0.02)

    (writer := Thread(target=write_now_and_then)).start()
    start = thread_time()
    deed()
    taken = thread_time() - start
    done.set()
    writer.join()
    return taken, max(waits)


def report():
    gm = GMFactory()
    table = Table(gm, played(gm, days=0, lines=120, side=SIDE))
    empty, copies = database_size(), []
    crisscross(table.campaign)
    assert table.party.day == DAYS + 1
    print(f"{DAYS:,} days on a map of {SIDE} × {SIDE}:")
    show("  in the database", (database_size() - empty) / DAYS / 1000, 10, "KB a day")
    file = table.get("campaign_file").content
    show("  in the file, unpacked", unpacked_size(file) / DAYS / 1000, 10, "KB a day")
    show("  in the file", len(file) / DAYS / 1000, None, "KB a day")
    gear = "Item,Quantity,Weight\n" + "".join(f"Thing {n},2,1\n" for n in range(limits.GEAR_LINES))
    bare = Table(gm, CampaignFactory(gm=gm, stocked=False))
    first = table.campaign.entries.filter(is_step=True).first()
    for what, deed in (
        ("downloading it", lambda: table.get("campaign_file")),
        ("exporting the days", lambda: table.get("export_days")),
        ("loading it", lambda: copies.append(loaded(file))),
        ("going back to day 1", lambda: table.agreeing(table.post("undo", first.number, day=1))),
        ("redoing that", table.redo),
        (f"importing {limits.GEAR_LINES:,} lines of gear", lambda: bare.import_party(gear)),
    ):
        taken, wait = with_longest_wait(deed)
        show(f"  {what}", taken, MOST_SECONDS, "s")
        show("    another writer's longest wait", wait, None, "s")
    assert copies[0].party == table.party
    assert len(bare.party.gear) == limits.GEAR_LINES
