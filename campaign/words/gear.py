from collections.abc import Iterable

from campaign.words.lines import Line, Told, Tone, describe, sentence
from rules.core.units import coins, counted, gallons, listed, pounds, rations
from rules.core.value import Who
from rules.state.events import gear
from rules.state.events.gear import Supply
from rules.state.gear import HANDS, Armor, Gear, Stowage

_GOODS_LISTED = 6


def amount_of(supply: Supply, amount: int, *, in_rations: bool = False) -> str:
    """A table that weighs things in coins counts its food `in_rations`."""
    if supply is Supply.WATER:
        return gallons(amount)
    return rations(amount) if in_rations else pounds(amount)


def _holder(who: Who | None) -> str:
    return who.name if who else "the stores"


def _purse(who: Who | None) -> str:
    return f"{who.name if who else 'the party'}’s purse"


def goods(things: Iterable[tuple[str, int]]) -> str:
    named = [name if count == 1 else f"{name} × {count:,}" for name, count in things]
    if len(named) > _GOODS_LISTED:
        named[_GOODS_LISTED - 1 :] = [f"{len(named) - _GOODS_LISTED + 1} other things"]
    return listed(named)


def too_much_at_once(lines: Iterable[Gear]) -> list[str]:
    """Warnings about what one member wears and holds. Like a load, it is never a block."""
    on_them = [line for line in lines if line.lies is None]
    worn = (line for line in on_them if line.stowage is Stowage.WORN)
    suits = sum(line.quantity for line in worn if line.armor is not Armor.NONE)
    hands = sum(line.hands * line.quantity for line in on_them if line.stowage is Stowage.HELD)
    warnings = [f"Wearing {suits:,} suits of armor"] if suits > 1 else []
    if hands > HANDS:
        warnings.append(f"Holding gear that needs {hands:,} hands")
    return warnings


def _noted(text: str) -> Line:
    return Line(sentence(text), Tone.BOOKKEEPING)


@describe.register
def _(event: gear.GearAdded) -> Told:
    holders = listed(map(_holder, event.holders))
    each = " each" if len(event.holders) > 1 else ""
    paid = f", paid for with {coins(event.cost)}" if event.cost else ""
    yield _noted(f"{goods([(event.name, event.quantity)])}{each} for {holders}{paid}")


@describe.register
def _(event: gear.GearCounted) -> Told:
    yield _noted(f"{event.name} ({_holder(event.holder)}): {event.before:,} → {event.after:,}")


@describe.register
def _(event: gear.GearRevised) -> Told:
    change = {None: "edited", True: "now private", False: "no longer private"}[event.private]
    yield _noted(f"{event.name} ({_holder(event.holder)}) is {change}")


@describe.register
def _(event: gear.GearPutBack) -> Told:
    yield _noted(f"{event.name} ({_holder(event.holder)}) is put back")


@describe.register
def _(event: gear.GearRemoved) -> Told:
    yield _noted(f"{event.name} ({_holder(event.holder)}) is removed")


@describe.register
def _(event: gear.GearStowed) -> Told:
    yield _noted(f"{event.name} ({event.holder.name}) is now {event.stowage}")


@describe.register
def _(event: gear.HandedOver) -> Told:
    yield _noted(f"{goods(event.goods)}: from {_holder(event.giver)} to {_holder(event.taker)}")


@describe.register
def _(event: gear.Restocked) -> Told:
    yield Line(sentence(f"The party restocks: {goods(event.goods)}"))


@describe.register
def _(event: gear.StockedUp) -> Told:
    amounts = ((Supply.FOOD, event.food), (Supply.WATER, event.water))
    supplies = (f"{amount_of(s, amount)} of {s}" for s, amount in amounts if amount)
    stock = listed([*supplies, *(goods([each]) for each in event.gear)])
    yield Line(f"The party stocks up for {counted(event.days, 'day')}: {stock}.")


@describe.register
def _(event: gear.WentWithout) -> Told:
    yield Line("The party will make do with what it finds.")


@describe.register
def _(event: gear.Filled) -> Told:
    near = " within reach" if event.leaves_some else ""
    yield Line(f"Every container{near} is filled, which adds {gallons(event.pints)}.")


@describe.register
def _(event: gear.SupplyAdjusted) -> Told:
    before, after = (amount_of(event.supply, amount) for amount in (event.before, event.after))
    yield Line(f"The party’s {event.supply} goes from {before} to {after}.")


@describe.register
def _(event: gear.Paid) -> Told:
    yield _noted(f"{coins(event.copper)} is paid from {_purse(event.purse)}")


@describe.register
def _(event: gear.PurseAdjusted) -> Told:
    yield _noted(f"{_purse(event.purse)} goes from {coins(event.before)} to {coins(event.after)}")


@describe.register
def _(event: gear.CoinsShared) -> Told:
    takers = listed(who.name if who else "the party" for who in event.takers)
    each = " each" if len(event.takers) > 1 else ""
    yield _noted(f"{coins(event.each)}{each} from {_purse(event.giver)} to {takers}")


@describe.register
def _(event: gear.CoinsCounted) -> Told:
    yield _noted(f"{_purse(event.purse)} has {counted(event.count, 'coin')}")


@describe.register
def _(event: gear.LoadsEvened) -> Told:
    yield _noted("The party evens its loads")
