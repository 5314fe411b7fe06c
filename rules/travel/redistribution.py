"""Evening the loads: handing packed gear over, so that the party goes as fast as it can.

Whatever is worn, held or private stays with its owner. So do purses, unless they are pooled.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from rules.core.errors import Refused
from rules.party.coinage import coins_in
from rules.party.hauling import bearers
from rules.party.inventory import hand_over
from rules.party.purses import share_coins
from rules.state.events.gear import HandedOver, LoadsEvened
from rules.state.left_behind import underground
from rules.state.outcome import Outcome
from rules.state.party import Party, owner
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.travel.repacking import Move, Repacking

_LOT = 100


def even_loads(party: Party, leg: Leg, ruleset: Ruleset, *, pooling: bool = False) -> Outcome:
    """For that stage of a leg, with its riders."""
    if outcome := evened(party, leg, ruleset, pooling=pooling):
        return outcome
    raise Refused("Evening the loads would not make the party any faster.")


def evened(party: Party, leg: Leg, ruleset: Ruleset, *, pooling: bool = False) -> Outcome | None:
    """None if it would gain nothing, or with `pooling` nothing that gear alone would not."""
    if not ruleset.load_slows or leg.is_off_the_ground or underground(party):
        return None
    if pooling and not _heavy_purses(party, leg, ruleset):
        return None
    before = Outcome(party, (LoadsEvened(),))
    after = before.then(_repacked, leg, ruleset)
    if pooling:
        before, after = after, before.then(_pooled, leg, ruleset).then(_repacked, leg, ruleset)
    return after if _speed(after.party, leg, ruleset) > _speed(before.party, leg, ruleset) else None


def lightened(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome | None:
    """With the fewest hundreds of coins out of its purse that make it faster, and its loads evened.

    None if leaving them all would not.
    """
    coins = coins_in(party)
    if not (coins and ruleset.load_slows) or leg.is_off_the_ground or underground(party):
        return None
    speed, amounts = _speed(party, leg, ruleset), range(_LOT, coins + _LOT, _LOT)

    @cache
    def leaving(fewer: int) -> Outcome:
        return _repacked(party.but(coin_count=max(0, coins - fewer)), leg, ruleset)

    def is_faster(fewer: int) -> bool:
        return _speed(leaving(fewer).party, leg, ruleset) > speed

    if not is_faster(amounts[-1]):
        return None
    return leaving(amounts[bisect_left(amounts, True, key=is_faster)])


def _speed(party: Party, leg: Leg, ruleset: Ruleset) -> int:
    return system_of(ruleset).movement.feet_in_hour(party, leg, ruleset, 1)


def _repacked(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome:
    """No more is moved than the gain calls for."""
    options, repacking = [Outcome(party)], Repacking(party, leg, ruleset)
    for share in repacking.shares_to_aim_for():
        if (moves := repacking.moves_for(share)) is None:
            break
        options.append(_made(party, moves))
    return max(options, key=lambda each: _speed(each.party, leg, ruleset))


def _heavy_purses(party: Party, leg: Leg, ruleset: Ruleset) -> list[int]:
    """The owners of more than pocket money who are slowed, or whose mounts are."""
    if not (rich := [e.number for e in party.active if coins_in(e) > ruleset.pocket_coins]):
        return []
    slowed = {number for number, load in bearers(party, leg, ruleset).items() if load.share < 1}
    seats = dict(leg.ride.seats) if leg.ride else {}
    return [number for number in rich if seats.get(number, number) in slowed]


def _pooled(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome:
    """Into the party's purse, for as long as that can hold them."""
    outcome = Outcome(party)
    for number in _heavy_purses(party, leg, ruleset):
        with suppress(Refused):
            outcome = outcome.then(share_coins, number, (None,), party.character(number).purse)
    return outcome


def _made(party: Party, moves: Sequence[Move]) -> Outcome:
    """With one event for each giver and taker."""
    goods: dict[tuple[int | None, int | None], list[tuple[str, int]]] = defaultdict(list)
    for each in moves:
        party = hand_over(party, each.line.number, each.quantity, each.taker).party
        goods[each.line.holder, each.taker].append((each.line.name, each.quantity))
    handed = (
        HandedOver(owner(party, giver), owner(party, taker), tuple(things))
        for (giver, taker), things in goods.items()
    )
    return Outcome(party, tuple(handed))
