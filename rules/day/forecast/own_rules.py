"""What custom rules did on one journey that its food, water and exhaustion would not show."""

from collections.abc import Sequence

from rules.core import limits
from rules.core.errors import Refused
from rules.state.choices import Pace
from rules.state.events import Event
from rules.state.events.custom import EffectCaught, GearUsedUp
from rules.state.events.party import EffectBegan
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def caught(events: Sequence[Event]) -> set[str]:
    """The effects that anyone was given, even those that had yet to begin at the end."""
    at_once = {each.effect.name for each in events if type(each) is EffectBegan}
    return at_once | {each.name for each in events if type(each) is EffectCaught}


def used_up(events: Sequence[Event], at_the_end: Party) -> set[str]:
    """The gear that rules drew on, and left none of."""
    left = {line.name for line in at_the_end.gear_at_hand if line.quantity}
    return {each.name for each in events if type(each) is GearUsedUp} - left


def require_bounded(members: int, days: int, hours: int, ruleset: Ruleset) -> None:
    """A run is never cut short, so even the longest must be within a forecast's work."""
    moments = [rule.when for rule in ruleset.custom_rules if rule.is_on]
    a_day = sum(hours if when.is_in_travel else when.is_daily for when in moments)
    if members * a_day * days * len(Pace) > limits.FORECAST_WORK:
        raise Refused(
            "So many members and custom rules would take too long to forecast. "
            "Ask for fewer days, or turn some rules off."
        )
