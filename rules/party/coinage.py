"""How many coins a purse has, and what becomes of that as money comes and goes."""

from typing import TypeVar

from rules.core.units import COINS
from rules.state.character import Character
from rules.state.party import Party

Holder = TypeVar("Holder", Party, Character)
_GOLD = COINS["gp"]


def coins_in(holder: Party | Character) -> int:
    return holder.purse // _GOLD if holder.coin_count is None else holder.coin_count


def with_coins(holder: Holder, count: int | None) -> Holder:
    """No coin is worth less than a copper piece. None is one for each gold piece."""
    count = count and min(count, holder.purse)
    return holder.but(coin_count=None if count == holder.purse // _GOLD else count)


def richer(holder: Holder, copper: int, coins: int | None = None) -> Holder:
    """The money comes as so many `coins`, or else in gold with silver and copper for the change."""
    after = holder.but(purse=holder.purse + copper)
    if coins is None and holder.coin_count is None:
        return after
    gold, change = divmod(copper, _GOLD)
    usual = gold + sum(divmod(change, COINS["sp"]))
    return with_coins(after, coins_in(holder) + (usual if coins is None else coins))


def poorer(holder: Holder, copper: int, coins: int | None = None) -> Holder:
    """A counted purse loses its coins in proportion, unless the money goes as so many `coins`.

    Those may have been had as change, so they never leave it lighter than gold would be.
    """
    after = holder.but(purse=holder.purse - copper)
    if holder.coin_count is None or not copper:
        return after
    left = round(holder.coin_count * after.purse / holder.purse)
    if coins is not None and coins > copper // _GOLD:
        left = max(holder.coin_count - coins, min(left, after.purse // _GOLD))
    return with_coins(after, left)


def coins_gone(before: Party | Character, after: Party | Character) -> int | None:
    """Those that left a counted purse. None if it was not counted."""
    return None if before.coin_count is None else before.coin_count - coins_in(after)
