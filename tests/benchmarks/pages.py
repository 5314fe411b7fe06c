"""Each figure beside its budget. docs/speed.md has the method."""

from itertools import count

from django.db import connection
from django.http import QueryDict
from django.test.utils import CaptureQueriesContext

from campaign.forecast.forms import ForecastForm
from campaign.forecast.worker import dice_for
from rules.day.forecast.journey import play
from rules.state.plan import Evening, Leg
from tests.benchmarks import load, served
from tests.benchmarks.campaigns import played
from tests.benchmarks.timing import medians, seconds, show
from tests.factories import GMFactory, set_plan
from tests.table import Table


def viewing(table, route):
    return lambda: seconds(lambda: table.get(route))


def polling(table, visitor):
    table.campaign.refresh_from_db()
    address = f"{table.url('poll')}?revision={table.campaign.revision}"
    assert "HX-Trigger" not in visitor.client.get(address)
    return lambda: seconds(lambda: visitor.client.get(address))


def resolving(table):
    """The click, and the dashboard that the browser then fetches."""

    def trial():
        drawn, day = table.plan(step="day"), table.party.day
        address = table.url("take_step")
        taken = seconds(lambda: (table.client.post(address, drawn), table.get("dashboard")))
        assert table.party.day == day + 1
        table.undo(table.campaign.entries.last())
        return taken

    return trial


def forecasting(table, question):
    form = ForecastForm.asked(table.game, QueryDict(f"{question}&fresh_water=on"))
    assert form.is_valid()
    journey, runs = form.journey(), count()

    def trial():
        results = []
        taken = seconds(lambda: results.append(play(journey, dice_for(next(runs)))))
        return taken / results[0].days

    return trial


def queries(table, route):
    with CaptureQueriesContext(connection) as captured:
        table.get(route)
    return len(captured)


def report():
    gm = GMFactory()
    usual, long, tenfold = (
        Table(gm, played(gm, days=days, lines=lines, side=side))
        for days, lines, side in ((100, 120, 30), (1000, 120, 30), (1000, 1200, 95))
    )

    def floor():
        return seconds(lambda: usual.client.get("/floor/"))

    for what, trial, budget in (
        ("Dashboard", lambda table: viewing(table, "dashboard"), 19),
        ("Player page", lambda table: viewing(table.seat(1), "play"), 10),
        ("An unchanged poll, by a player", lambda table: polling(table, table.seat(1)), 1.75),
        ("An unchanged poll, by the GM", lambda table: polling(table, table), 1.75),
        ("Resolving a day, saved and rendered", resolving, 40),
        ("A page of the journal", lambda table: viewing(table, "journal"), None),
    ):
        times = medians(floor=floor, usual=trial(usual), long=trial(long), tenfold=trial(tenfold))
        milliseconds = f"({1000 * times['usual']:.0f} ms; F is {1000 * times['floor']:.2f})"
        show(f"{what} {milliseconds}", times["usual"] / times["floor"], budget, "F")
        show("  with ten times the days", times["long"] / times["usual"], 1.25, "× usual")
        show(
            "  and ten times the gear and the map",
            times["tenfold"] / times["usual"],
            None,
            "× usual",
        )
    times = medians(floor=floor, usual=viewing(usual, "map"), tenfold=viewing(tenfold, "map"))
    show("The map", times["usual"] / times["floor"], 20, "F")
    show("  with ten times the hexes", times["tenfold"] / times["usual"], 10, "× usual")
    for what, question in (("in one terrain", "days=10"), ("along a route", "hex=3030")):
        times = medians(
            floor=floor, usual=forecasting(usual, question), tenfold=forecasting(tenfold, question)
        )
        show(f"A forecast's party-day, {what}", times["usual"] / times["floor"], 0.25, "F")
        show("  at ten times", times["tenfold"] / times["floor"], None, "F")
    for what, count_of in (
        ("Dashboard", lambda table: queries(table, "dashboard")),
        ("Player page", lambda table: queries(table.seat(1), "play")),
    ):
        show(f"{what}'s queries", count_of(usual), 12, "")
        show("  at ten times", count_of(tenfold), count_of(usual), "")
    kilobytes, megabytes = served.weigh()
    show("Script and style, compressed", kilobytes, 65, "KB")
    show("The server's memory", megabytes, 120, "MB")
    report_load(usual)


def report_load(table):
    set_plan(table.campaign, leg=Leg(known_way=True, hours=1), evening=Evening(provided=True))
    for players, run, megabytes in load.under_load(table.get("campaign_file").content, (300, 60)):
        print(f"{players} players and {load.GMS} GMs for {load.SECONDS} s, 95th percentiles:")
        for kind, (requests, milliseconds) in run.slowest.items():
            show(f"  {kind} ({requests:,} of them)", milliseconds, None, "ms")
        show("  errors", run.errors.total(), 0, " ".join(run.errors))
        show("  the server's memory afterward", megabytes, 120, "MB")
