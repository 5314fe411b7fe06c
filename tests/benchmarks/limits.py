"""The processor time of the largest things that the limits allow."""

from time import process_time

from campaign.campaigns.actions.sample_party import COMPANY
from campaign.today.actions import steps
from campaign.world.actions import maps
from campaign.world.actions.edits import Reveal
from rules.core import limits
from rules.world.atlas import Location, Prominence
from tests.benchmarks.campaigns import charted, played, quiet_plan
from tests.benchmarks.timing import show
from tests.factories import CampaignFactory, GMFactory, perform, prepare
from tests.table import Table


def show_time(what, deed):
    start = process_time()
    deed()
    show(what, process_time() - start, 3, "s")


def crowded_map(gm):
    """All of it known, with the longest names side by side."""
    table, atlas = Table(gm, played(gm, days=0, lines=120, side=30)), charted(limits.MAP_SIDE)
    hexes = list(atlas.grid)
    places = (
        Location(0, hex, f"{hex} ".ljust(limits.NAME_LENGTH, "n"), prominence=Prominence.LANDMARK)
        for hex in hexes[: limits.LOCATIONS]
    )
    prepare(table.campaign, maps.import_map, atlas.but(locations=tuple(places)))
    perform(table.campaign, Reveal(hexes))
    return table


def full_party(gm):
    members = [COMPANY[n % 4].but(name=f"Member {n}") for n in range(limits.CHARACTERS)]
    return Table(gm, CampaignFactory(gm=gm, members=members))


def report():
    gm = GMFactory()
    table = crowded_map(gm)
    player = table.seat(1)
    show_time("The largest map's page", lambda: table.get("map"))
    show_time("  a player's", lambda: player.get("play_map"))
    show_time("  as a PNG", lambda: table.get("map_for_a_post"))
    table = full_party(gm)
    plan = quiet_plan(table.party)
    run = steps.GoOn(plan.but(evening=plan.evening.but(provided=True)), limits.DAYS_IN_A_RUN)
    show_time("The longest run, with the largest party", lambda: perform(table.campaign, run))
    show_time("  the dashboard after it", lambda: table.get("dashboard"))
    skip = steps.SkipDays(limits.DAYS_SKIPPED, resting=True)
    show_time("  skipping the most days", lambda: perform(table.campaign, skip))
    assert table.party.day == 1 + limits.DAYS_IN_A_RUN + limits.DAYS_SKIPPED
