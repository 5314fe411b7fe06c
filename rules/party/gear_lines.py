"""Changing one line of gear where it is."""

from typing import Any

from rules.core import limits
from rules.core.errors import Refused
from rules.core.value import Adjustment
from rules.party.inventory import require_room, within_limit
from rules.state.events.gear import GearCounted, GearPutBack, GearRemoved, GearRevised
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party, owner


def with_quantity(line: Gear, quantity: int, *, filled: bool) -> Gear:
    """If `filled`, any containers that this adds come full."""
    added = max(0, quantity - line.quantity) if filled else 0
    return line.but(quantity=quantity, water=line.water + added * line.capacity)


def count_gear(
    party: Party, number: int, adjustment: Adjustment, *, filled: bool = True
) -> Outcome:
    line = party.line(number)
    quantity = adjustment.applied_to(line.quantity)
    if quantity < 0:
        raise Refused(f"There are only {line.quantity:,} to take away.")
    counted = within_limit(with_quantity(line, quantity, filled=filled))
    counted = counted.but(usual=max(line.usual, quantity))
    event = GearCounted(owner(party, line.holder), line.name, line.quantity, quantity)
    return Outcome(party.with_gear(counted.clamped()), (event,))


def revise_gear(party: Party, number: int, changes: dict[str, Any]) -> Outcome:
    line = party.line(number).revised(changes).clamped()
    private = line.private if changes.keys() == {"private"} else None
    revised = GearRevised(owner(party, line.holder), line.name, private)
    return Outcome(party.with_gear(line), (revised,))


def remove_gear(party: Party, number: int) -> Outcome:
    line = party.line(number)
    return Outcome(party.without_gear(line), (GearRemoved(owner(party, line.holder), line.name),))


def put_back(party: Party, line: Gear) -> Outcome:
    """A line as it was when it was removed, but that a light has gone out."""
    if any(each.number == line.number for each in party.gear):
        raise Refused(f"{line.name} has been put back already.")
    if line.keeps_until is not None and line.keeps_until < party.day:
        raise Refused(f"{line.name} has spoiled since.")
    restored = party.with_gear(line.but(lit=False))
    require_room(party, restored, limits.GEAR_LINES_IN_PLAY)
    return Outcome(restored, (GearPutBack(owner(party, line.holder), line.name),))
