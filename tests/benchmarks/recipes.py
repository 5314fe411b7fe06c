"""What a day of a forecast costs in the recipes that have conveyances and custom rules."""

from time import process_time

from django.http import QueryDict

from campaign.forecast.forms import ForecastForm
from rules.core.dice import SeededDice
from rules.day.forecast.journey import play
from tests.benchmarks.timing import show
from tests.expeditions import test_arctic, test_jungle, test_voyage
from tests.factories import GMFactory

RUNS = 20


def journeys():
    ship = test_voyage.charted(test_voyage.fitted_out(GMFactory()))
    ship.post("turn_on_ready_made", key="wages")
    ship.submit("purse", 0, amount="1000 gp")
    return {
        "the sled trek, for 14 days": _asked(test_arctic.set_up(GMFactory()), "days=14"),
        "the jungle, by canoe and on foot": _asked(test_jungle.set_up(GMFactory()), ""),
        "the voyage, from port to port": _asked(ship, "hex=4006"),
    }


def _asked(table, question):
    form = ForecastForm.asked(table.game, QueryDict(question))
    assert form.is_valid(), form.errors
    return form.journey()


def report():
    for what, journey in journeys().items():
        start = process_time()
        results = [
            play(journey.at(pace), SeededDice(number.to_bytes(4)))
            for pace in journey.paces
            for number in range(RUNS)
        ]
        spent = process_time() - start
        days = sum(each.days_played for each in results)
        show(f"Processor time for a forecast's day of {what}", 1000 * spent / days, None, "ms")
        show(f"  for 1,000 at each pace, going by {RUNS}", 1000 * spent / RUNS, None, "s")
