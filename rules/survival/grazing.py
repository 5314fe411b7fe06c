"""Where nothing grows, animals eat their feed, and then the party's food."""

from rules.core.units import POUND, divided_up
from rules.party.catalog import FEED
from rules.party.tagged import tagged
from rules.state.choices import DayKind
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.ruleset import Ruleset

# A unit of feed is a day's food for a Large animal, or for four Medium ones.
FOOD_IN_FEED = 4 * POUND


def has_grazing(party: Party, ruleset: Ruleset) -> bool:
    today = party.today
    if not ruleset.animals_need_feed or today.kind is DayKind.TOWN:
        return True
    return ruleset.terrain(today.terrain).grazing


def feed_among(lines: list[Gear]) -> list[Gear]:
    """What is food as well is served as food."""
    return [line for line in tagged(lines, (FEED,)) if not line.food]


def units_of_feed(eighths: int) -> int:
    return divided_up(eighths, FOOD_IN_FEED)


def use_feed(party: Party, lines: list[Gear], units: int) -> Party:
    """That in the stores goes first."""
    for line in sorted(lines, key=lambda each: each.holder is not None):
        if used := min(units, line.quantity):
            party, units = party.with_gear(line.but(quantity=line.quantity - used)), units - used
    return party
