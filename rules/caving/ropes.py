"""Rigging a line through a passage, and having enough rope to haul a pack."""

from rules.caving.caves import Passage
from rules.caving.contents import rigged_ropes
from rules.caving.packs import pick_up
from rules.core.errors import Refused
from rules.core.units import counted, divided_up
from rules.party.inventory import move
from rules.state.events.caving import RopeRigged
from rules.state.gear import Use
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.reach import able_people_at, things_at

COIL_FEET = 50


def coils_for(passage: Passage) -> int:
    return divided_up(passage.feet, COIL_FEET)


def _lack_of_rope(party: Party, passage: Passage) -> str:
    """Empty when there is enough."""
    coils = sum(line.quantity for line in things_at(party, passage.ends, Use.ROPE))
    if coils >= coils_for(passage):
        return ""
    needed = f"{counted(coils_for(passage), 'coil')} of rope, at {COIL_FEET} ft each"
    return f"That takes {needed}, with {coils or 'none'} within reach."


def obstacle_to_hauling(party: Party, passage: Passage) -> str:
    """The same rope serves everyone in turn, passed back from the far end."""
    return "" if rigged_ropes(party, passage) else _lack_of_rope(party, passage)


def obstacle_to_rigging(party: Party, passage: Passage) -> str:
    if rigged_ropes(party, passage):
        return "A rope is rigged already."
    if not all(able_people_at(party, [end]) for end in passage.ends):
        return "A rope can be rigged once there is someone at each end."
    return _lack_of_rope(party, passage)


def rig_rope(party: Party, passage: Passage) -> Outcome:
    if obstacle := obstacle_to_rigging(party, passage):
        raise Refused(obstacle)
    wanted = coils_for(passage)
    while wanted:
        line = things_at(party, passage.ends, Use.ROPE)[0]
        coils = min(wanted, line.quantity)
        party = move(party, line, coils, holder=None, lies=passage.at(None), to_take_up=True)
        wanted -= coils
    return Outcome(party, (RopeRigged(passage.title, coils_for(passage)),))


def take_rope_up(party: Party, passage: Passage, *, onward: bool) -> Outcome:
    """It goes to someone on the side that the party is heading for, if anyone is there."""
    far = passage.spot_of(passage.ahead(onward=onward))
    takers = able_people_at(party, [far]) or able_people_at(party, passage.ends)
    if not takers or not rigged_ropes(party, passage):
        raise Refused("There is no rope here, or nobody at either end to take it up.")
    return pick_up(party, takers[0].number, rigged_ropes(party, passage))
