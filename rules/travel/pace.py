"""How fast the party goes, and what its pace does to its checks."""

from rules.core.checks import Cause, Edge, Reason
from rules.core.dice import Purpose
from rules.party.exhaustion import is_at_half_speed
from rules.state.character import Character
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import TRAVEL_HOURS, Edition, Pace, Ruleset
from rules.travel.ground import ground

_UP, _DOWN = Reason(Cause.PACE, Edge.ADVANTAGE), Reason(Cause.PACE, Edge.DISADVANTAGE)
_PLUS, _MINUS = Reason(Cause.PACE, bonus=5), Reason(Cause.PACE, bonus=-5)
_SURVIVAL_AND_PERCEPTION = (Purpose.NAVIGATE, Purpose.FORAGE, Purpose.TRACK, Purpose.NOTICE)

EFFECTS: dict[Edition, dict[Pace, dict[Purpose, Reason]]] = {
    Edition.EXPEDITION: {
        Pace.SLOW: {Purpose.NAVIGATE: _UP},
        Pace.NORMAL: {},
        Pace.FAST: {Purpose.NAVIGATE: _DOWN, Purpose.NOTICE: _MINUS},
    },
    Edition.OF_2014: {
        Pace.SLOW: {Purpose.NAVIGATE: _PLUS},
        Pace.NORMAL: {},
        Pace.FAST: {Purpose.NAVIGATE: _MINUS, Purpose.NOTICE: _MINUS},
    },
    Edition.OF_2024: {
        Pace.SLOW: dict.fromkeys(_SURVIVAL_AND_PERCEPTION, _UP),
        Pace.NORMAL: {Purpose.SNEAK: _DOWN},
        Pace.FAST: dict.fromkeys((*_SURVIVAL_AND_PERCEPTION, Purpose.SNEAK), _DOWN),
    },
}


def slowed_by(party: Party, leg: Leg, ruleset: Ruleset) -> list[Character]:
    """Those who hold the party back, by being carried or too exhausted."""
    if leg.river:
        return []
    return [
        each
        for each in party.characters
        if each.exhaustion or leg.carried
        if each.number in leg.carried
        or (ruleset.exhaustion_slows and is_at_half_speed(each, ruleset))
        if each.is_active
    ]


def pace_in_force(party: Party, leg: Leg, ruleset: Ruleset) -> Pace:
    if not ruleset.terrain_caps_pace or leg.river:
        return leg.pace
    if slowed_by(party, leg, ruleset):
        return Pace.SLOW
    return min(leg.pace, ground(party, leg, ruleset).fastest, key=Pace.rank)


def feet_in_hour(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> int:
    if leg.river:
        return ruleset.river_feet_an_hour
    pace = pace_in_force(party, leg, ruleset)
    is_usual = hour <= TRAVEL_HOURS
    feet = ruleset.feet_a_day(pace) / TRAVEL_HOURS if is_usual else ruleset.feet_an_hour(pace)
    if party.today.conditions.sky.halves_miles:
        feet /= 2
    if ruleset.terrain_caps_pace:
        return round(feet)
    halvings = ground(party, leg, ruleset).difficult + bool(slowed_by(party, leg, ruleset))
    return round(feet * 0.5**halvings)


def pace_reasons(party: Party, leg: Leg, ruleset: Ruleset, purpose: Purpose) -> list[Reason]:
    pace = pace_in_force(party, leg, ruleset)
    effect = None if leg.river else EFFECTS[ruleset.pace_effects][pace].get(purpose)
    return [effect.but(name=pace)] if effect else []


def allows_foraging(pace: Pace, ruleset: Ruleset) -> bool:
    return pace is not Pace.FAST or ruleset.fast_foraging


def allows_stealth(pace: Pace, ruleset: Ruleset) -> bool:
    return pace is Pace.SLOW or ruleset.pace_effects is Edition.OF_2024


def is_sneaking(party: Party, leg: Leg, ruleset: Ruleset) -> bool:
    afoot = leg.stealth and not leg.river
    return afoot and allows_stealth(pace_in_force(party, leg, ruleset), ruleset)
