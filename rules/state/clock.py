"""The day's minutes: what is left for camp, and what has been spent."""

from collections.abc import Mapping

from rules.core.units import HOUR
from rules.state.lights import burn
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import WAKING_HOURS


def camp_minutes(party: Party) -> int:
    return max(0, WAKING_HOURS - party.today.tiring_hours - party.today.delay) * HOUR


def minutes_free(party: Party, number: int) -> int:
    """The camp time that a character has left; below zero when they have gone over."""
    return camp_minutes(party) - party.today.busy.get(number, 0)


def spend_time(party: Party, minutes: Mapping[int, int]) -> Party:
    busy = party.today.busy
    return party.with_today(busy=busy | {n: busy.get(n, 0) + more for n, more in minutes.items()})


def let_burn(party: Party, minutes: int) -> Outcome:
    """Time that the whole party spends otherwise, such as in a short rest."""
    clocks, caves = party.today.cave_minutes, {each.spot.cave for each in party.active} - {0}
    later = {cave: clocks.get(cave, 0) + minutes for cave in caves}
    return burn(party.with_today(cave_minutes=clocks | later), minutes)
