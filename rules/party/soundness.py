"""What no rule would leave in a party, though taking back part of its history might."""

from collections import Counter

from rules.core import limits
from rules.party.exhaustion import clamped
from rules.state.character import Presence
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def faults_of(party: Party, ruleset: Ruleset) -> set[str]:
    names = Counter(each.name.casefold() for each in party.roster)
    holders = {None, *(each.number for each in party.characters)}
    faults = {f"two members named {name}" for name, count in names.items() if count > 1}
    faults |= {f"member {e.number}'s figures" for e in party.characters if clamped(e, ruleset) != e}
    faults |= {f"line {e.number}'s figures" for e in party.gear if e.clamped() != e}
    faults |= {f"line {e.number}'s holder" for e in party.gear if e.holder not in holders}
    waiting = (each for each in party.characters if each.waits_at)
    faults |= {f"member {e.number}'s place" for e in waiting if e.presence is not Presence.AWAY}
    finds = Counter(each.location for each in party.leads if each.location is not None)
    faults |= {f"two leads to location {number}" for number, count in finds.items() if count > 1}
    if len(party.roster) > limits.CHARACTERS:
        faults.add("too many members")
    if len(party.gear) > limits.GEAR_LINES_IN_PLAY:
        faults.add("too much gear")
    return faults
