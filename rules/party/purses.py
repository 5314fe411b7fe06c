"""Money. An owner of None is the party."""

from collections.abc import Iterable

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.core.units import COINS, coins
from rules.core.value import Adjustment, Value
from rules.state.character import Character
from rules.state.events.gear import CoinsShared, Paid, PurseAdjusted
from rules.state.outcome import Outcome
from rules.state.party import Party, owner
from rules.state.reach import obstacle_between


class Payment(Value, frozen=True):
    """Whose purse pays. Goods that were found have no payment at all."""

    purse: int | None = None


def balance(party: Party, number: int | None) -> int:
    return party.purse if number is None else party.character(number).purse


def coins_in(holder: Party | Character) -> int:
    """How many coins their purse has."""
    return holder.purse // COINS["gp"] if holder.coin_count is None else holder.coin_count


def adjust_purse(party: Party, number: int | None, adjustment: Adjustment) -> Outcome:
    before = balance(party, number)
    after = adjustment.applied_to(before)
    adjusted = PurseAdjusted(owner(party, number), before, after)
    return Outcome(_deposit(party, number, after - before), (adjusted,))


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
    party: Party, giver: int | None, takers: tuple[int | None, ...], copper: int
) -> Outcome:
    """Split evenly. Coppers that do not divide stay with the giver."""
    if not takers or takers == (giver,):
        raise BadValue("takers", "Choose who gets a share.")
    each = copper // len(takers)
    if not each:
        raise BadValue("amount", f"{coins(copper)} does not go round.")
    party = _deposit(party, giver, -each * len(takers))
    for taker in takers:
        party = _deposit(party, taker, each)
    shared = CoinsShared(owner(party, giver), tuple(owner(party, n) for n in takers), each)
    return Outcome(party, (shared,))


def _deposit(party: Party, number: int | None, copper: int) -> Party:
    held = balance(party, number)
    if held + copper < 0:
        raise BadValue("amount", f"That purse holds only {coins(held)}.")
    if held + copper > limits.COPPER:
        raise Refused(f"A purse holds at most {coins(limits.COPPER)}.")
    if number is None:
        return party.but(purse=held + copper)
    return party.with_characters(party.character(number).but(purse=held + copper))
