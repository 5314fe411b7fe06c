"""Torches and lanterns."""

from rules.caving.caves import Impediment, Passage
from rules.caving.reach import things_at
from rules.core.errors import Refused
from rules.core.units import HOUR
from rules.party.inventory import move, put, require_gear_in_reach
from rules.state.character import Character
from rules.state.events.caving import Doused, Lit
from rules.state.gear import HANDS, Gear, Stowage, Use
from rules.state.outcome import Outcome
from rules.state.party import Party

BURNS_FOR = {Use.TORCH: HOUR, Use.LANTERN: 6 * HOUR}
SHINES_FEET = {Use.TORCH: 40, Use.LANTERN: 60}


def unlit_at_hand(party: Party, bearer: Character, use: Use) -> Gear | None:
    """Their own before another's, and one that is part burned before a fresh one."""
    unlit = [line for line in things_at(party, [bearer.spot], use) if not line.lit]
    return min(unlit, key=lambda line: (line.holder != bearer.number, not line.fuel), default=None)


def kindle(party: Party, number: int, use: Use) -> Outcome:
    """Take a torch or a lantern in hand and light it. An empty lantern takes a flask of oil."""
    bearer = party.character(number)
    require_gear_in_reach(party, number)
    line = unlit_at_hand(party, bearer, use)
    if line is None:
        raise Refused(f"There is no {use} within {bearer.name}’s reach.")
    in_hand = line.holder == number and line.stowage is Stowage.HELD
    if not in_hand and party.hands_full(number) >= HANDS:
        raise Refused(f"{bearer.name} has no free hand. Put something away first.")
    if use is Use.LANTERN and not line.fuel:
        flasks = things_at(party, [bearer.spot], Use.OIL)
        if not flasks:
            raise Refused(f"There is no oil within {bearer.name}’s reach.")
        party = use_one(party, flasks[0])
    flame = {"holder": number, "lies": None, "stowage": Stowage.HELD, "lit": True}
    fuel = line.fuel or BURNS_FOR[use]
    if use is Use.TORCH and not line.fuel:
        # The stack keeps its usual quantity, so that restocking replaces the torch.
        party = put(use_one(party, line), line.but(quantity=1, usual=0, fuel=fuel, **flame))
    else:
        party = move(party, line, 1, fuel=fuel, **flame)
    return Outcome(party, (Lit(bearer.who, line.name, fuel),))


def use_one(party: Party, line: Gear) -> Party:
    return party.with_gear(line.but(quantity=line.quantity - 1))


def douse(party: Party, number: int) -> Outcome:
    """Put out and put away what one character has burning. It keeps its fuel."""
    flames = [line for line in party.held_by(number) if line.lit]
    stowed = party.with_gear(*(line.but(lit=False, stowage=Stowage.PACKED) for line in flames))
    return Outcome(stowed, tuple(Doused(party.character(number).who, e.name) for e in flames))


def is_lit(party: Party, passage: Passage, mover: Character, between: tuple[int, int]) -> bool:
    """By the mover's own light, or by one that shines on the whole stretch."""
    if passage.impediment is Impediment.UNDERWATER:
        return False
    for line in party.gear:
        if not line.lit:
            continue
        if line.holder == mover.number and not line.lies:
            return True
        feet = passage.feet_to(party.where(line))
        if feet is not None and all(abs(feet - end) <= SHINES_FEET[line.use] for end in between):
            return True
    return False
