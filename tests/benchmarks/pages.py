"""The pages of play, in process. docs/speed.md has the method."""

from statistics import fmean

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.benchmarks import campaigns, served
from tests.benchmarks.tabs import Tab
from tests.benchmarks.timing import floor_of, medians, show, show_in_floors, show_tenfold


class Sitting:
    """A GM and six players, each with their page open. Every round is a new day on a route."""

    def __init__(self, table):
        self.table = table
        self.gm = Tab.in_process(table, "dashboard")
        seats = [table.seat(each.number) for each in table.party.characters]
        self.players = [Tab.in_process(each, "play") for each in seats]

    def resolve(self):
        if not self.table.party.position.route:
            campaigns.head_for_a_corner(self.table)
        if self.gm.poll() and self.gm.is_stale:
            self.gm.refresh()
        return self.gm.resolve()

    def follow(self):
        for player in self.players:
            player.poll()
            assert player.is_stale
        return fmean(player.refresh() for player in self.players)

    def trials(self):
        """In the order of play."""
        journal = Tab.in_process(self.table, "journal")
        return {
            "resolve": self.resolve,
            "follow": self.follow,
            "reload": self.gm.load,
            "player's poll": lambda: unchanged_poll(self.players[0]),
            "GM's poll": lambda: unchanged_poll(self.gm),
            "journal": journal.load,
        }


def unchanged_poll(tab):
    seconds = tab.poll()
    assert not tab.is_stale
    return seconds


def queries(request):
    with CaptureQueriesContext(connection) as captured:
        request()
    return len(captured)


ROWS = (
    ("Dashboard, loaded with nothing changed", "reload", 8),
    ("Resolving a day, until the GM's page is up to date", "resolve", 22),
    ("A player's page after a day, averaged over six", "follow", 5),
    ("An unchanged poll, by a player", "player's poll", 1.2),
    ("An unchanged poll, by the GM", "GM's poll", 1.2),
    ("A page of the journal", "journal", None),
)


def report_beside(usual, other, how, budget):
    times = medians(
        {(e, name): trial for e in (usual, other) for name, trial in e.trials().items()}
    )
    for what, name, _ in ROWS:
        show(f"{what}, {how}", times[other, name] / times[usual, name], budget, "×")


def report():
    usual, long, large = map(Sitting, (campaigns.usual(), campaigns.long(), campaigns.large()))
    trials = {}
    for sitting in (usual, long, large):
        for name, trial in sitting.trials().items():
            trials |= {(sitting, name): trial, (sitting, name, "floor"): floor_of(usual.table)}
    times = medians(trials)
    for what, name, budget in ROWS:
        of = {e: times[e, name] for e in (usual, long, large)}
        show_in_floors(what, of[usual], times[usual, name, "floor"], budget)
        show_tenfold(of[long] / of[usual])
        show("  with ten times the gear and the map too", of[large] / of[usual], None, "×")
    report_beside(usual, Sitting(campaigns.with_custom_rules()), "with five custom rules", 1.25)
    report_beside(usual, Sitting(campaigns.in_old_school()), "in old school", None)
    show("The dashboard's queries, with nothing changed", queries(usual.gm.load), 8, "")
    show("  at ten times", queries(large.gm.load), queries(usual.gm.load), "")
    maps = {each: Tab.in_process(each.table, "map").load for each in (usual, large)}
    times = medians(maps | {"floor": floor_of(usual.table)})
    show_in_floors("The map", times[usual], times["floor"], 20)
    show("  with ten times the hexes", times[large] / times[usual], 10, "×")
    kilobytes, megabytes = served.weigh()
    show("Script and style of Today, compressed", kilobytes, 70, "KB")
    show("The server's memory after 200 pages", megabytes, 150, "MB")
