"""Who and what can be got at from a place. Whatever the party shares, it shares by this.

A holder of None is the party's stores, which stay outside with its purse.
"""

from collections import defaultdict
from collections.abc import Collection

from rules.state.character import Character, Presence
from rules.state.gear import Gear, Use
from rules.state.party import Party
from rules.state.places import OUTSIDE, Spot


def groups(party: Party) -> dict[Spot, list[Character]]:
    """Those who are alive and with the party, by where they are."""
    by_spot = defaultdict(list)
    for each in party.active:
        by_spot[each.spot].append(each)
    return dict(by_spot)


def is_split(party: Party) -> bool:
    return len(groups(party)) > 1


def main_camp(party: Party) -> Spot:
    """Outside if any of the party's people is there, or else where most of them are."""
    spots = [e.spot for e in party.active if not e.is_animal] or [e.spot for e in party.active]
    return OUTSIDE if OUTSIDE in spots else max(spots, key=spots.count, default=OUTSIDE)


def able_at(party: Party, spots: Collection[Spot]) -> list[Character]:
    """Those who are there, conscious and free."""
    return [each for each in party.active if each.spot in spots and each.hp and not each.is_stuck]


def able_people_at(party: Party, spots: Collection[Spot]) -> list[Character]:
    return [each for each in able_at(party, spots) if not each.is_animal]


def gear_at(party: Party, spots: Collection[Spot]) -> list[Gear]:
    """What is carried there, or lies there and has an owner, but for what a mishap keeps shut."""
    holders: set[int | None] = {None} if OUTSIDE in spots else set()
    holders |= {e.number for e in party.characters if e.spot in spots and not e.gear_is_locked}
    return [e for e in party.gear_at_hand if (e.lies in spots if e.lies else e.holder in holders)]


def things_at(party: Party, spots: Collection[Spot], use: Use) -> list[Gear]:
    return [line for line in gear_at(party, spots) if line.use is use and line.quantity]


def obstacle_between(party: Party, giver: int | None, taker: int | None) -> str:
    """Why nothing can pass from one holder to another, gear or coins. Empty if it can."""
    return _obstacle(party, giver, party.spot_of(giver), taker)


def obstacle_to_taking(party: Party, line: Gear, taker: int | None) -> str:
    """The same for one line, which may lie apart from its holder."""
    if line.cache:
        return "It is in a cache. Take it up first."
    return _obstacle(party, line.holder, party.where(line), taker)


def _obstacle(party: Party, giver: int | None, spot: Spot, taker: int | None) -> str:
    for each in (party.character(number) for number in (giver, taker) if number is not None):
        if each.waits_at:
            return f"{each.name} is waiting for the party, and must rejoin it first."
        if each.presence is not Presence.HERE:
            return f"{each.name} is {each.presence}, and their gear is with them."
    if spot == party.spot_of(taker):
        return ""
    who = "The stores stay outside," if taker is None else f"{party.character(taker).name} is"
    return f"{who} out of reach while the party is split."
