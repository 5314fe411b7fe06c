"""A forecast of 1,000 five-day journeys at each pace, on the real server."""

from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks import campaigns, recipes, served
from tests.benchmarks.tabs import Tab
from tests.benchmarks.timing import floor_among_pages, show, show_in_floors, show_tenfold
from tests.server import serving
from tests.visitor import Visitor

ROUNDS = 3
# The route takes five days at a normal pace, as a rule.
QUESTIONS = {
    "in one terrain": "over=days&days=5",
    "along a route": "over=route&hex=0404&fresh_water=on",
}


def first_and_last(gm, file, question):
    """The seconds to its first figures and to its last. A new campaign has no forecast kept."""
    visitor = gm.at(gm.page).load(file)
    assert visitor.post("map/party/", hex="1515").status_code == 204
    start = perf_counter()
    tab = Tab.over_http(visitor, f"map/forecast/?{question}")
    tab.next_batch()
    first = perf_counter() - start
    assert tab.page.css_first("#figures table")
    while tab.next_batch():
        pass
    assert "1,000 journeys" in tab.page.text()
    return first, perf_counter() - start


def report():
    recipes.report()
    usual, long = campaigns.usual_file(), campaigns.long_file()
    ruled = campaigns.with_custom_rules().get("campaign_file").content
    old_school = campaigns.in_old_school().get("campaign_file").content
    with TemporaryDirectory() as folder, serving("serve", folder) as server:
        gm = Visitor(server.address).make_account(server.link)
        cold, _ = first_and_last(gm, usual, "over=days&days=1")
        floor = floor_among_pages(campaigns.usual())
        show_in_floors("A server's first forecast, to its first figures", cold, floor, 300)
        workers = served.workers_of(server)
        for what, question in QUESTIONS.items():
            before = sum(map(served.processor_seconds, workers))
            rounds = [
                (
                    *first_and_last(gm, usual, question),
                    floor_among_pages(campaigns.usual()),
                    first_and_last(gm, long, question)[1],
                    first_and_last(gm, ruled, question)[1],
                    first_and_last(gm, old_school, question)[1],
                )
                for _ in range(ROUNDS)
            ]
            first, last, floor, longer, with_rules, older = map(median, zip(*rounds, strict=True))
            show_in_floors(f"A forecast {what}, from asking to done", last, floor, 2000)
            show_in_floors("  its first figures", first, floor, 300)
            show_tenfold(longer / last)
            show("  with five custom rules", with_rules / last, 1.25, "×")
            show("  in old school, which has one pace", older / last, None, "×")
            spent = sum(map(served.processor_seconds, workers)) - before
            show("  the workers' processor time", spent / (4 * ROUNDS), None, "s")
        show("The workers' memory", sum(map(served.megabytes, workers)), None, "MB")
