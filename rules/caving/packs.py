"""Putting gear down and picking it up. A dropped pack keeps its owner; a lost thing has none."""

from collections.abc import Sequence

from rules.party.inventory import move
from rules.state.character import Character
from rules.state.events.caving import PackLeft, PickedUp
from rules.state.gear import Gear, Stowage, Use
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Spot


def pack_of(party: Party, number: int) -> list[Gear]:
    """A worn pack, with everything that is packed. Without one, things are in pockets."""
    gear = party.held_by(number)
    packs = [line for line in gear if line.use is Use.PACK and line.stowage is Stowage.WORN]
    return [*packs, *(line for line in gear if line.stowage is Stowage.PACKED)] if packs else []


def set_pack_down(party: Party, bearer: Character, *, to_haul: bool) -> Outcome:
    for line in pack_of(party, bearer.number):
        party = move(party, line, line.quantity, lies=bearer.spot)
    return Outcome(party, (PackLeft(bearer.who, to_haul),))


def take_pack_up(party: Party, number: int, spot: Spot) -> Party:
    for line in [each for each in party.gear if (each.holder, each.lies) == (number, spot)]:
        party = move(party, line, line.quantity, lies=None)
    return party


def pick_up(party: Party, number: int, lines: Sequence[Gear]) -> Outcome:
    for line in lines:
        stowage = Stowage.HELD if line.lit else Stowage.PACKED
        if line.use is Use.PACK and line.quantity == 1 and not pack_of(party, number):
            stowage = Stowage.WORN
        party = move(party, line, line.quantity, holder=number, lies=None, stowage=stowage)
    goods = tuple((line.name, line.quantity) for line in lines)
    return Outcome(party, (PickedUp(party.character(number).who, goods),) if lines else ())
