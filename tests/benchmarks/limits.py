"""The largest party on the largest map: the longest run, and skipping the most days."""

from campaign.campaigns.actions.sample_party import COMPANY
from campaign.party.actions.members import Join
from campaign.world.actions.edits import SetRoute
from rules.core import limits
from rules.state.hexes import Hex
from tests.benchmarks.campaigns import played, quiet_plan
from tests.benchmarks.costs import hosting
from tests.factories import GMFactory, perform, set_plan
from tests.table import Table


def full_party(lines):
    """Setting out to cross the map, with food and water provided so that no run stops early."""
    gm, side = GMFactory(), limits.MAP_SIDE
    table = Table(gm, played(gm, days=0, lines=lines, side=side))
    for n in range(len(COMPANY), limits.CHARACTERS):
        perform(table.campaign, Join(COMPANY[n % 4].but(name=f"Member {n}")))
    perform(table.campaign, SetRoute([Hex(side, side), Hex(1, side), Hex(side, 1)]))
    plan = quiet_plan(table.party)
    leg, evening = plan.leg.but(to_destination=True), plan.evening.but(provided=True)
    set_plan(table.campaign, leg=leg, evening=evening)
    return table


def go_on(gm):
    assert gm.resolve(gm.plan() | {"step": "days", "days": limits.DAYS_IN_A_RUN}).status_code == 200
    assert f"Day {1 + limits.DAYS_IN_A_RUN}" in gm.get().text


def skip(gm):
    assert gm.submit("skip/", days=limits.DAYS_SKIPPED).status_code == 204
    assert f"Day {1 + limits.DAYS_IN_A_RUN + limits.DAYS_SKIPPED:,}" in gm.get().text


def report():
    for lines in (120, limits.GEAR_LINES):
        print(f"{limits.CHARACTERS} members with {lines:,} lines of gear:")
        with hosting(full_party(lines).get("campaign_file").content) as host:
            host.measure(f"Going on for {limits.DAYS_IN_A_RUN} days", go_on)
            host.measure(f"Skipping {limits.DAYS_SKIPPED:,} days", skip)
