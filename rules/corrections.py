"""Putting an older day right without undoing the days since."""

from rules import limits
from rules.errors import BadValue
from rules.events.gear import Supply
from rules.events.party import Corrected, MilesAdjusted
from rules.health import adjust_exhaustion, adjust_hit_points
from rules.outcome import Outcome
from rules.party import Party
from rules.provisions import adjust_supply
from rules.ruleset import Ruleset
from rules.units import MILE, miles
from rules.value import Adjustment, Value


class Correction(Value, frozen=True):
    """A note for `day`, and what it means for the party as it stands today."""

    day: int
    note: str
    feet: Adjustment | None = None
    supplies: dict[Supply, Adjustment] = {}
    hit_points: dict[int, Adjustment] = {}
    exhaustion: dict[int, Adjustment] = {}


def correct(party: Party, correction: Correction, ruleset: Ruleset) -> Outcome:
    if correction.day > party.day:
        raise BadValue("day", f"It is only day {party.day}.")
    outcome = Outcome(party, (Corrected(correction.day, party.day, correction.note),))
    if correction.feet:
        outcome = outcome.then(_adjust_distance, correction.feet)
    for supply, adjustment in correction.supplies.items():
        outcome = outcome.then(adjust_supply, supply, adjustment)
    for number, adjustment in correction.exhaustion.items():
        outcome = outcome.then(adjust_exhaustion, number, adjustment, ruleset)
    for number, adjustment in correction.hit_points.items():
        outcome = outcome.then(adjust_hit_points, number, adjustment, ruleset)
    return outcome


def _adjust_distance(party: Party, adjustment: Adjustment) -> Outcome:
    feet = adjustment.applied_to(party.feet)
    if not 0 <= feet <= limits.MILES * MILE:
        raise BadValue("feet", f"The party has come {miles(party.feet)}, so that cannot be.")
    return Outcome(party.but(feet=feet), (MilesAdjusted(party.feet, feet),))
