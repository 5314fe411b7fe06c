"""Putting gear down and picking it up. A dropped pack keeps its owner; a lost thing has none."""

from collections.abc import Sequence
from typing import Any

from rules.party.inventory import move_whole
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


def moved(party: Party, lines: Sequence[Gear], **destination: Any) -> Party:
    return move_whole(party, [line.but(**destination) for line in lines]) if lines else party


def set_pack_down(party: Party, bearer: Character, *, to_haul: bool) -> Outcome:
    party = moved(party, pack_of(party, bearer.number), lies=bearer.spot)
    return Outcome(party, (PackLeft(bearer.who, to_haul),))


def take_pack_up(party: Party, number: int, spot: Spot) -> Party:
    return moved(party, [e for e in party.gear if (e.holder, e.lies) == (number, spot)], lies=None)


def pick_up(party: Party, number: int, lines: Sequence[Gear]) -> Outcome:
    """Someone who has no pack puts on the first that they find."""
    packs = (line for line in lines if line.use is Use.PACK and line.quantity == 1)
    to_wear = None if pack_of(party, number) else next(packs, None)

    def taken(line: Gear) -> Gear:
        stowage = Stowage.HELD if line.lit else Stowage.PACKED
        stowage = Stowage.WORN if line is to_wear else stowage
        return line.but(holder=number, lies=None, stowage=stowage)

    goods = tuple((line.name, line.quantity) for line in lines)
    picked = (PickedUp(party.character(number).who, goods),) if lines else ()
    return Outcome(move_whole(party, list(map(taken, lines))), picked)
