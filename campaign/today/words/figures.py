"""The figures that head the plan's outlook."""

from campaign.words import checks
from campaign.words.checks import percent
from rules.core.value import Value
from rules.systems.answers import ForageCheck


class Figure(Value, frozen=True):
    """Such as "30%" "to get lost", with the reckoning behind it."""

    amount: str
    label: str
    reckoning: str = ""
    is_bad: bool = False


def forage_figure(search: ForageCheck, *, named: bool) -> Figure:
    label = f"for {search.check.who.name} to find food" if named else "to find food"
    assured = f" {search.wanderer.name} is a Wanderer, and cannot fail." if search.wanderer else ""
    return Figure(percent(search.chance), label, checks.foreseen(search.check) + assured)
