"""Coming up: dates, rules that come every so many days, and effects that have yet to begin."""

from dataclasses import dataclass

from campaign.web.game import Game
from rules.core.units import coins, counted
from rules.custom import wages
from rules.custom.coming_up import Coming, coming_up
from rules.state.custom_rules import PayWages

_NEAR_DAYS = 7


@dataclass(frozen=True)
class ComingShown:
    """`cost` is the wages that will be due, which the purse may be `is_short` of."""

    coming: Coming
    when: str
    date: str
    cost: str = ""
    is_short: bool = False


def read_coming(game: Game) -> list[ComingShown]:
    """A player's game has nothing secret in it. A pay day with nobody to pay is left out."""
    shown = []
    for each in coming_up(game.party, game.ruleset):
        calendar, days = game.campaign.calendar, each.day - game.party.day
        when, date = _when(each.day, days), calendar.date(each.day) if calendar else ""
        results = each.rule.results if each.rule else ()
        if PayWages() not in results:
            shown.append(ComingShown(each, when, date))
        elif (due := wages.due_after(game.party, days)) or results[1:]:
            shown.append(ComingShown(each, when, date, coins(due), due > game.party.purse))
    return shown


def _when(day: int, days: int) -> str:
    if days > _NEAR_DAYS:
        return f"day {day:,}"
    return ("today", "tomorrow")[days] if 0 <= days <= 1 else f"in {counted(days, 'day')}"
