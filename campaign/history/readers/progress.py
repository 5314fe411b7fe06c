"""The expedition so far, as charts."""

import msgspec

from campaign.web.charts import Chart
from campaign.web.game import Game
from rules.core.units import GALLON, MILE, POUND
from rules.party.exhaustion import Exhaustion
from rules.state.events.evening import DayEnded
from rules.systems.system import Feature


def read_closings(game: Game) -> dict[int, DayEnded]:
    """By day. Days that were skipped have none."""
    logs = game.campaign.logs.standing().filter(closing__isnull=False).order_by("day")
    return msgspec.convert(
        dict(logs.values_list("day", "closing")), dict[int, DayEnded], str_keys=True, strict=False
    )


def read_charts(game: Game) -> list[Chart]:
    days = read_closings(game)
    food = "Food, in rations" if game.ruleset.weights_in_coins else "Food, in pounds"
    figures = {
        "Miles so far": {n: day.total_feet / MILE for n, day in days.items()},
        food: {n: day.food / POUND for n, day in days.items() if day.food is not None},
        "Water, in gallons": {n: e.water / GALLON for n, e in days.items() if e.water is not None},
    }
    charts = [
        Chart(title, list(by_day), list(by_day.values()))
        for title, by_day in figures.items()
        if by_day
    ]
    if days and game.system.has(Feature.EXHAUSTION):
        worst = [max(day.exhaustion.values(), default=0) for day in days.values()]
        charts.append(Chart("Worst exhaustion", list(days), worst, most=Exhaustion.KILLS))
    return charts
