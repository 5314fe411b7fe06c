"""Who is slowing the party, and by how much."""

from collections.abc import Sequence

from campaign.words.lines import doing, names
from campaign.words.loads import burden_in_brief
from rules.core.units import coins, counted, listed
from rules.party.load import Load
from rules.state.events import Event
from rules.state.events.gear import CoinsShared
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.systems.answers import Manner

_MOST_NAMED = 4


def slowing(manner: Manner, party: Party, ruleset: Ruleset) -> str:
    """Such as "Bryn (610 coins) slows the party to movement 60", with its period."""
    if not manner.laden:
        slow = manner.slowed_by if manner.movement is not None else ()
        if len(slow) > _MOST_NAMED:
            return (
                f"{names(slow[:1])} and {len(slow) - 1} others hold the party to {_speed(manner)}."
            )
        return f"{doing(slow, 'holds', 'hold')} the party to {_speed(manner)}." if slow else ""
    bearers = [_bearer(party, *each, ruleset) for each in manner.laden]
    if len(bearers) > _MOST_NAMED:
        bearers[_MOST_NAMED - 1 :] = [f"{len(bearers) - _MOST_NAMED + 1} others"]
    if not all(load.share for _, load in manner.laden):
        return f"{listed(bearers)} cannot move."
    slows = "slows" if len(bearers) == 1 else "slow"
    return f"{listed(bearers)} {slows} the party to {_speed(manner)}."


def offer_to_even(manner: Manner) -> str:
    """`manner` is as it would then be."""
    return f"Even the loads, for {_speed(manner)}"


def offer_to_pool(events: Sequence[Event], manner: Manner) -> str:
    """It says whose money it is, since that then belongs to the party."""
    pooled = [each for each in events if isinstance(each, CoinsShared)]
    total = coins(sum(each.each for each in pooled))
    owners = [each.giver.name for each in pooled if each.giver]
    whose = listed(owners) if len(owners) <= _MOST_NAMED else f"{len(owners)} members"
    return (
        f"Move {total} from {whose} to the party’s purse and even the loads, for {_speed(manner)}"
    )


def if_lightened(fewer: int, manner: Manner, *, evening: bool) -> str:
    leaving = f"Leaving {counted(fewer, 'coin')} of the party’s purse"
    return f"{leaving}{' and evening the loads' if evening else ''} would give {_speed(manner)}."


def _speed(manner: Manner) -> str:
    if manner.movement is not None:
        return f"movement {manner.movement}"
    share = min((load.share for _, load in manner.laden), default=1)
    return "full speed" if share == 1 else f"{share:.0%} of its miles"


def _bearer(party: Party, number: int, load: Load, ruleset: Ruleset) -> str:
    name = next(row.name for row in party.rows if row.number == number)
    return f"{name} ({burden_in_brief(load, ruleset)})"
