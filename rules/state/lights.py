"""Lights that are burning, above ground or below."""

from rules.state.events.caving import LightOut
from rules.state.gear import Stowage, Use
from rules.state.outcome import Outcome
from rules.state.party import Party, owner


def douse_all(party: Party) -> Outcome:
    """Nobody tends a light on the road or through the night."""
    flames = [line for line in party.gear if line.lit]
    return Outcome(party.with_gear(*(e.but(lit=False, stowage=Stowage.PACKED) for e in flames)))


def burn(party: Party, minutes: int) -> Outcome:
    flames = [line.but(fuel=max(0, line.fuel - minutes)) for line in party.gear if line.lit]
    spent = [line for line in flames if not line.fuel]
    burned = party.with_gear(*(line.clamped() for line in flames))
    burned = burned.without_gear(*(line for line in spent if line.use is Use.TORCH))
    return Outcome(burned, tuple(LightOut(owner(party, e.holder), e.name) for e in spent))
