"""Putting an older day right without undoing the days since."""

from rules.core import limits
from rules.core.errors import BadValue
from rules.core.units import MILE, miles
from rules.core.value import Adjustment, Value
from rules.party.health import adjust_exhaustion, adjust_hit_points
from rules.state.events.gear import Supply
from rules.state.events.party import Corrected, MilesAdjusted
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.survival.restocking import adjust_supply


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
