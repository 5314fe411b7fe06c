"""Who and what is in a passage."""

from rules.caving.caves import Passage
from rules.state.character import Character
from rules.state.gear import Gear
from rules.state.party import Party


def occupant(party: Party, passage: Passage) -> Character | None:
    """A passage has room for one, and a body or someone left behind still fills it."""
    return next((each for each in party.roster if each.spot.place == passage.number), None)


def rigged_ropes(party: Party, passage: Passage) -> list[Gear]:
    return [line for line in party.gear if line.lies == passage.at(None)]
