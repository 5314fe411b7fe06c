"""Gaining, moving and handing over gear. A holder of None is the party's stores."""

from collections.abc import Sequence
from typing import Any

from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.core.units import POUND
from rules.core.value import Value
from rules.party.purses import Payment, pay
from rules.state.character import Presence
from rules.state.conveyances import Crew
from rules.state.events.gear import GearAdded, GearStowed, HandedOver
from rules.state.gear import Armor, Gear, Stowage
from rules.state.outcome import Outcome
from rules.state.party import Party, owner
from rules.state.reach import obstacle_between, obstacle_to_taking


class Goods(Value, frozen=True):
    """Something to be had for one price: a single thing, or a kit that unpacks into several."""

    name: str
    price: int
    contents: tuple[Gear, ...]

    @classmethod
    def single(cls, line: Gear) -> "Goods":
        return cls(line.name, line.price, (line,))


def put(party: Party, *lines: Gear) -> Party:
    """Give each line to its holder, onto a stack of the same thing if they have one."""
    names = {line.name for line in lines}
    stacks = {e.without_amounts: e for e in reversed(party.gear) if e.name in names}
    placed = []
    for line in map(Gear.clamped, lines):
        stack = stacks.get(line.without_amounts)
        if stack and stack.stacks_with(line):
            stack = stack.stacked_with(line)
        else:
            party, stack = party.numbered(line)
        stacks[line.without_amounts] = stack
        placed.append(within_limit(stack))
    fuller = party.with_gear(*placed)
    require_room(party, fuller, limits.GEAR_LINES_IN_PLAY)
    return fuller


def require_room(before: Party, after: Party, most: int = limits.GEAR_LINES) -> None:
    if len(after.gear) > max(most, len(before.gear)):
        raise Refused(f"A party can have at most {limits.GEAR_LINES:,} lines of gear.")


def store_food(party: Party, name: str, eighths: int, holder: int | None = None) -> Party:
    """Loose food, by the pound."""
    loose = Gear(0, name, holder, weight=1, food=POUND)
    return put(party, loose.with_food(eighths)) if eighths else party


def acquire(
    party: Party, goods: Goods, count: int, holders: Sequence[int | None], payment: Payment | None
) -> Outcome:
    """Give `count` to each holder. Containers come full."""
    cost = goods.price * count * len(holders) if payment else 0
    takers = tuple(owner(party, holder) for holder in holders)
    outcome = Outcome(party, (GearAdded(takers, goods.name, count, cost),))
    for holder in holders:
        for line in goods.contents:
            quantity = line.quantity * count
            water = quantity * line.capacity
            new = line.but(holder=holder, quantity=quantity, usual=quantity, water=water)
            new = _as_received(outcome.party, new)
            outcome = outcome.but(party=put(_ready_to_stack(outcome.party, new), new))
    require_room(party, outcome.party)
    return outcome.then(pay, payment, cost)


def stow(party: Party, number: int, stowage: Stowage) -> Outcome:
    """One unit of a stack is worn or taken in hand; the others stay where they are."""
    line = party.line(number)
    if line.holder is None:
        raise Refused("Gear in the stores stays packed. Hand it to someone first.")
    if not line.quantity:
        raise Refused(f"There is no {line.name} left.")
    if line.stowage is stowage:
        return Outcome(party)
    if line.lies:
        raise Refused(f"{line.name} has been left behind.")
    require_gear_in_reach(party, line.holder)
    moved = line.quantity if stowage is Stowage.PACKED else 1
    stowed = GearStowed(party.character(line.holder).who, line.name, stowage)
    return Outcome(move(party, line, moved, stowage=stowage), (stowed,))


def hand_over(
    party: Party,
    number: int,
    quantity: int | None,
    taker: int | None,
    *,
    from_retired: bool = False,
) -> Outcome:
    """A quantity of None is all of it."""
    line = party.line(number)
    quantity = require_some(line, quantity)
    if not (from_retired and _is_retired(party, line.holder)):
        _require_passage(line.holder, taker, obstacle_to_taking(party, line, taker))
    handed = HandedOver(owner(party, line.holder), owner(party, taker), ((line.name, quantity),))
    return Outcome(move(party, line, quantity, **_given_to(taker, line)), (handed,))


def require_some(line: Gear, quantity: int | None) -> int:
    """How many are meant, if the line has that many. None is all of it."""
    quantity = line.quantity if quantity is None else quantity
    if not 1 <= quantity <= line.quantity:
        left = f"are only {line.quantity:,}" if line.quantity > 1 else "is only 1"
        raise BadValue("quantity", f"There {left if line.quantity else 'is none left'}.")
    return quantity


def hand_over_all(
    party: Party, giver: int | None, taker: int | None, *, from_retired: bool = False
) -> Outcome:
    if not (from_retired and _is_retired(party, giver)):
        _require_passage(giver, taker, obstacle_between(party, giver, taker))
    lines = party.held_by(giver)
    if not lines:
        raise Refused("There is nothing to hand over.")
    party = move_whole(party, [line.but(**_given_to(taker, line)) for line in lines])
    goods = tuple((line.name, line.quantity) for line in lines)
    return Outcome(party, (HandedOver(owner(party, giver), owner(party, taker), goods),))


def _as_received(party: Party, line: Gear) -> Gear:
    """Armor and packs are put on, unless the holder already wears one."""
    worn = [each for each in party.held_by(line.holder) if each.stowage is Stowage.WORN]
    doubled = any(
        each.armor is not Armor.NONE if line.armor is not Armor.NONE else each.name == line.name
        for each in worn
    )
    return line.but(stowage=Stowage.PACKED) if doubled or line.quantity > 1 else line


def _ready_to_stack(party: Party, line: Gear) -> Party:
    """A stack of the same thing from before it had tags takes them, and so stays one stack."""
    untagged = line.but(tags=(), covers=1).clamped()
    older = (each for each in party.gear if line.tags and each.stacks_with(untagged))
    return party.with_gear(*(each.but(tags=line.tags, covers=line.covers) for each in older))


def _given_to(taker: int | None, line: Gear) -> dict[str, Any]:
    stowage = Stowage.HELD if line.lit else Stowage.PACKED
    return {"holder": taker, "lies": None, "stowage": stowage, "private": False}


def move(party: Party, line: Gear, quantity: int, **destination: Any) -> Party:
    """Move some units of a line. Water goes with its containers. An opened ration or crew stays."""
    if quantity == line.quantity:
        return move_whole(party, [line.but(**destination)])
    water = min(line.water, quantity * line.capacity)
    usual = min(line.usual, quantity)
    rest = line.but(
        quantity=line.quantity - quantity, usual=line.usual - usual, water=line.water - water
    )
    part = line.but(quantity=quantity, usual=usual, water=water, eaten=0, **destination)
    return put(party.with_gear(rest), part.with_crew(Crew()))


def move_whole(party: Party, moved: Sequence[Gear]) -> Party:
    """Lines as they are in their new places. Each keeps its number, unless it joins a stack."""
    names, numbers = {line.name for line in moved}, {line.number for line in moved}
    namesakes = (e for e in reversed(party.gear) if e.name in names and e.number not in numbers)
    stacks = {each.without_amounts: each for each in namesakes}
    gear = {line.number: line for line in party.gear}
    for line in map(Gear.clamped, moved):
        stack = stacks.get(line.without_amounts)
        if stack and stack.stacks_with(line):
            del gear[line.number]
            stack = within_limit(stack.stacked_with(line))
        else:
            stack = line
        gear[stack.number] = stacks[line.without_amounts] = stack
    return party.but(gear=tuple(gear.values()))


def require_gear_in_reach(party: Party, holder: int) -> None:
    if (character := party.character(holder)).gear_is_locked:
        raise Refused(f"{character.name} cannot reach any gear until they leave the passage.")


def _is_retired(party: Party, holder: int | None) -> bool:
    return holder is not None and party.character(holder).presence is Presence.RETIRED


def _require_passage(giver: int | None, taker: int | None, obstacle: str) -> None:
    if giver == taker:
        raise BadValue("taker", "It is there already. Choose someone else.")
    if obstacle:
        raise BadValue("taker", obstacle)


def within_limit(line: Gear) -> Gear:
    if line.quantity > limits.QUANTITY:
        raise BadValue("quantity", f"A line of gear holds at most {limits.QUANTITY:,}.")
    return line
