"""Money. An owner of None is the party."""

from collections.abc import Iterable

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.core.units import coins, counted
from rules.core.value import Adjustment, Value
from rules.party.coinage import coins_gone, poorer, richer, with_coins
from rules.state.character import Character
from rules.state.events.gear import CoinsCounted, CoinsShared, Paid, PurseAdjusted
from rules.state.outcome import Outcome
from rules.state.party import Party, owner
from rules.state.reach import obstacle_between


class Payment(Value, frozen=True):
    """Whose purse pays. Goods that were found have no payment at all."""

    purse: int | None = None


def holder_of(party: Party, number: int | None) -> Party | Character:
    return party if number is None else party.character(number)


def balance(party: Party, number: int | None) -> int:
    return holder_of(party, number).purse


def adjust_purse(
    party: Party, number: int | None, adjustment: Adjustment, count: int | None = None
) -> Outcome:
    """`count` is how many coins the adjustment is in, if that is known."""
    before = balance(party, number)
    after = adjustment.applied_to(before)
    adjusted = PurseAdjusted(owner(party, number), before, after)
    party = _deposit(party, number, after - before, count if adjustment.relative else None)
    if count is not None and not adjustment.relative:
        party = _recounted(party, number, count)
    return Outcome(party, (adjusted,))


def count_coins(party: Party, number: int | None, count: int) -> Outcome:
    if count > (held := balance(party, number)):
        raise BadValue("coins", f"Even in copper, {coins(held)} is only {counted(held, 'coin')}.")
    return Outcome(_recounted(party, number, count), (CoinsCounted(owner(party, number), count),))


def pay(party: Party, payment: Payment | None, copper: int) -> Outcome:
    if payment is None or not copper:
        return Outcome(party)
    if copper > (held := balance(party, payment.purse)):
        raise BadValue(
            "payment",
            f"That costs {coins(copper)}, and the purse holds {coins(held)}. "
            "Pay from another purse, or count it as found.",
        )
    paid = Paid(owner(party, payment.purse), copper)
    return Outcome(_deposit(party, payment.purse, -copper), (paid,))


def require_in_reach(
    party: Party, field: str, purse: int | None, others: Iterable[int | None]
) -> None:
    """That coins can pass between a purse and each of the others."""
    for other in others:
        if obstacle := obstacle_between(party, purse, other):
            raise BadValue(field, obstacle)


def share_coins(
    party: Party,
    giver: int | None,
    takers: tuple[int | None, ...],
    copper: int,
    count: int | None = None,
) -> Outcome:
    """Split evenly. Coppers that do not divide stay with the giver. `count` is of its coins."""
    if not takers or takers == (giver,):
        raise BadValue("takers", "Choose who gets a share.")
    each = copper // len(takers)
    if not each:
        raise BadValue("amount", f"{coins(copper)} does not go round.")
    before, party = party, _deposit(party, giver, -each * len(takers), count)
    gone = coins_gone(holder_of(before, giver), holder_of(party, giver))
    for place, taker in enumerate(takers):
        # Coins that do not divide go one each to the last takers.
        received = None if gone is None else (gone + place) // len(takers)
        party = _deposit(party, taker, each, received)
    shared = CoinsShared(owner(party, giver), tuple(owner(party, n) for n in takers), each)
    return Outcome(party, (shared,))


def _deposit(party: Party, number: int | None, copper: int, count: int | None = None) -> Party:
    held = balance(party, number)
    if held + copper < 0:
        raise BadValue("amount", f"That purse holds only {coins(held)}.")
    if held + copper > limits.COPPER:
        raise Refused(f"A purse holds at most {coins(limits.COPPER)}.")
    change = richer if copper > 0 else poorer
    if number is None:
        return change(party, abs(copper), count)
    return party.with_characters(change(party.character(number), abs(copper), count))


def _recounted(party: Party, number: int | None, count: int) -> Party:
    if number is None:
        return with_coins(party, count)
    return party.with_characters(with_coins(party.character(number), count))
