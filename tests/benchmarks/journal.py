"""A long campaign on the largest map: its size, and keeping and moving it."""

import io
import sqlite3
import zipfile
from contextlib import closing
from itertools import cycle
from threading import Event, Thread
from time import sleep

from django.db import connection

from campaign.today.actions import steps
from campaign.world.actions.edits import SetRoute
from rules.core import limits
from rules.state.hexes import Hex
from tests.benchmarks.campaigns import played, quiet_plan
from tests.benchmarks.timing import seconds, show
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
    """The seconds that it takes, and the longest that another writer had to wait meanwhile."""
    waits, done = [0], Event()

    def write_now_and_then():
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=60)) as other:
            while not done.is_set():
                waits.append(seconds(lambda: other.executescript("BEGIN IMMEDIATE; COMMIT")))
                sleep(0.02)

    (writer := Thread(target=write_now_and_then)).start()
    taken = seconds(deed)
    done.set()
    writer.join()
    return taken, max(waits)


def report():
    gm = GMFactory()
    table = Table(gm, played(gm, days=0, lines=120, side=SIDE))
    empty, files, copies = database_size(), [], []
    crisscross(table.campaign)
    assert table.party.day == DAYS + 1
    print(f"{DAYS:,} days on a map of {SIDE} × {SIDE}:")
    show("  in the database", (database_size() - empty) / DAYS / 1000, 10, "KB a day")
    show(
        "  downloading",
        seconds(lambda: files.append(table.get("campaign_file").content)),
        None,
        "s",
    )
    show("  exporting the days", seconds(lambda: table.get("export_days")), None, "s")
    unpacked = zipfile.ZipFile(io.BytesIO(files[0])).getinfo("campaign.json").file_size
    show("  in the file, unpacked", unpacked / DAYS / 1000, 10, "KB a day")
    show("  in the file", len(files[0]) / DAYS / 1000, None, "KB a day")
    gear = "Item,Quantity,Weight\n" + "".join(f"Thing {n},2,1\n" for n in range(limits.GEAR_LINES))
    bare = Table(gm, CampaignFactory(gm=gm, stocked=False))
    first = table.campaign.entries.filter(is_step=True).first()
    for what, deed in (
        ("loading it", lambda: copies.append(loaded(files[0]))),
        ("going back to day 1", lambda: table.agreeing(table.post("undo", first.number, day=1))),
        ("redoing that", table.redo),
        (f"importing {limits.GEAR_LINES:,} lines of gear", lambda: bare.import_party(gear)),
    ):
        taken, wait = with_longest_wait(deed)
        show(f"  {what}", taken, None, "s")
        show("    another writer's longest wait", wait, None, "s")
    assert copies[0].party == table.party
    assert len(bare.party.gear) == limits.GEAR_LINES
