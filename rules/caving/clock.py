"""A cave has one clock. Its minutes burn lights, run effects down and come out of camp time."""

from rules.caving.orders import Orders
from rules.core.errors import Refused
from rules.core.units import HOUR, divided_up
from rules.state.character import Character
from rules.state.clock import spend_time, wear_off
from rules.state.events.caving import Waited
from rules.state.lights import burn
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE, Gait
from rules.state.ruleset import HOURS_A_DAY

TURN = 10
MOST_TURNS = HOURS_A_DAY * HOUR // TURN
FEET_A_TURN = {Gait.CREEP: 60, Gait.HALF_SPEED: 120}


def minutes_for(feet: int, gait: Gait) -> int:
    return divided_up(TURN * feet, FEET_A_TURN[gait])


def turns_spent(party: Party, cave: int) -> int:
    """Those that have ended today."""
    return party.today.cave_minutes.get(cave, 0) // TURN


def turns_settled(party: Party, cave: int) -> int:
    """Those whose rules have been asked and whose checks have been made."""
    return turns_spent(party, cave) - party.today.turns_owed.get(cave, 0)


def in_or_entering(party: Party, cave: int, orders: Orders) -> list[Character]:
    """Those in the cave, and those outside who wait to go in."""
    return [
        each
        for each in party.active
        if each.spot.cave == cave or (each.spot == OUTSIDE and orders.goes(each))
    ]


def pass_time(party: Party, cave: int, minutes: int, orders: Orders) -> Outcome:
    clocks = party.today.cave_minutes
    party = party.with_today(cave_minutes=clocks | {cave: clocks.get(cave, 0) + minutes})
    party = spend_time(
        party, {each.number: minutes for each in in_or_entering(party, cave, orders)}
    )
    return burn(party.with_today(staying_apart=False), minutes).then(wear_off, minutes)


def pass_time_without_dice(party: Party, cave: int, minutes: int, orders: Orders) -> Outcome:
    """A turn that ends meanwhile is settled by the next step that passes time."""
    passed = pass_time(party, cave, minutes, orders)
    if owed := turns_spent(passed.party, cave) - turns_settled(party, cave):
        turns_owed = party.today.turns_owed | {cave: owed}
        return passed.but(party=passed.party.with_today(turns_owed=turns_owed))
    return passed


def require_time_left(party: Party, cave: int, minutes: int) -> None:
    if party.today.cave_minutes.get(cave, 0) + minutes > MOST_TURNS * TURN:
        raise Refused(
            f"That would take the cave’s clock past {HOURS_A_DAY} hours. End the day first."
        )


def wait(party: Party, cave: int, minutes: int, orders: Orders) -> Outcome:
    require_time_left(party, cave, minutes)
    return Outcome(party, (Waited(minutes),)).then(pass_time, cave, minutes, orders)
