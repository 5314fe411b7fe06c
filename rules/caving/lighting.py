"""Torches and lanterns."""

from rules.caving.caves import Impediment, Passage
from rules.caving.clock import TURN
from rules.core.errors import Refused
from rules.party.inventory import move, put, require_gear_in_reach
from rules.state.character import Character
from rules.state.events.caving import Doused, Lit
from rules.state.gear import HANDS, Gear, Stowage, Use
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.reach import things_at
from rules.state.ruleset import Ruleset

SHINES_FEET = {Use.TORCH: 40, Use.LANTERN: 60}


def burns_for(use: Use, ruleset: Ruleset) -> int:
    """The minutes in a torch, or in a flask of oil."""
    return ruleset.torch_minutes if use is Use.TORCH else ruleset.lantern_minutes


def unlit_at_hand(party: Party, bearer: Character, use: Use) -> Gear | None:
    """Their own before another's: the one in hand, or else one that is part burned."""

    def rank(line: Gear) -> tuple[bool, ...]:
        return not _is_in_hand(line, bearer), line.holder != bearer.number, not line.fuel

    unlit = (line for line in things_at(party, [bearer.spot], use) if not line.lit)
    return min(unlit, key=rank, default=None)


def is_underwater(bearer: Character, passage: Passage) -> bool:
    return bearer.spot.place == passage.number and passage.impediment is Impediment.UNDERWATER


def kindle(
    party: Party, number: int, use: Use, ruleset: Ruleset, passage: Passage | None = None
) -> Outcome:
    """Take a torch or a lantern in hand and light it. An empty lantern takes a flask of oil."""
    bearer = party.character(number)
    if passage and is_underwater(bearer, passage):
        raise Refused(f"{bearer.name} is underwater, where no flame burns.")
    require_gear_in_reach(party, number)
    line = unlit_at_hand(party, bearer, use)
    if line is None:
        raise Refused(f"There is no {use} within {bearer.name}’s reach.")
    if not _is_in_hand(line, bearer) and party.hands_full(number) >= HANDS:
        raise Refused(f"{bearer.name} has no free hand. Put something away first.")
    if use is Use.LANTERN and not line.fuel:
        flasks = things_at(party, [bearer.spot], Use.OIL)
        if not flasks:
            raise Refused(f"There is no oil within {bearer.name}’s reach.")
        party = use_one(party, flasks[0])
    flame = {"holder": number, "lies": None, "stowage": Stowage.HELD, "lit": True}
    fuel = line.fuel or burns_for(use, ruleset)
    if use is Use.TORCH and not line.fuel:
        party = put(_use_torch(party, line), line.but(quantity=1, usual=0, fuel=fuel, **flame))
    else:
        party = move(party, line, 1, fuel=fuel, **flame)
    return Outcome(party, (Lit(bearer.who, line.name, fuel),))


def _is_in_hand(line: Gear, bearer: Character) -> bool:
    return line.holder == bearer.number and line.stowage is Stowage.HELD and not line.lies


def _use_torch(party: Party, line: Gear) -> Party:
    """Its stack keeps its usual quantity, so that restocking replaces the torch in the pack."""
    party = use_one(party, line)
    if line.quantity > 1:
        return party
    return move(party, party.line(line.number), 0, stowage=Stowage.PACKED)


def use_one(party: Party, line: Gear) -> Party:
    return party.with_gear(line.but(quantity=line.quantity - 1))


def douse(party: Party, number: int) -> Outcome:
    """Put out and put away what one character has burning. It keeps its fuel."""
    flames = [line for line in party.held_by(number) if line.lit]
    stowed = party.with_gear(*(line.but(lit=False, stowage=Stowage.PACKED) for line in flames))
    return Outcome(stowed, tuple(Doused(party.character(number).who, e.name) for e in flames))


def is_lit(
    party: Party, passage: Passage, mover: Character, between: tuple[int, int], minutes: int = 0
) -> bool:
    """By the mover's own light, or by one that shines the whole way.

    It must still be burning as the last turn of those minutes begins.
    """
    last_turn = (minutes - 1) // TURN * TURN
    if passage.impediment is Impediment.UNDERWATER:
        return False
    for line in party.gear:
        if not line.lit or line.fuel <= last_turn:
            continue
        if line.holder == mover.number and not line.lies:
            return True
        feet = passage.feet_to(party.where(line))
        if feet is not None and all(abs(feet - end) <= SHINES_FEET[line.use] for end in between):
            return True
    return False
