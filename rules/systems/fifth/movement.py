"""How fast the party goes, and what its pace does to its checks."""

from collections.abc import Sequence

from rules.core.checks import Cause, Edge, Reason
from rules.core.dice import Purpose
from rules.core.units import MILE
from rules.party.exhaustion import is_at_half_speed, speed_of
from rules.party.hauling import bearers, share_of_speed
from rules.party.load import FEET_LOST, Load
from rules.party.roles import guides
from rules.state.character import Character
from rules.state.choices import Pace
from rules.state.conveyances import paddling_speed
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import TRAVEL_HOURS, Edition, Ruleset
from rules.systems.answers import Manner
from rules.systems.fifth.ground import ground

GALLOP_FACTOR = 2
SPEED_FOR_A_MILE_AN_HOUR = 10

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


def speed_under(character: Character, load: Load, ruleset: Ruleset) -> int:
    speed = speed_of(character, ruleset)
    return max(0, min(speed - FEET_LOST[load.encumbrance], int(speed * load.share)))


def slowed_by(party: Party, leg: Leg, ruleset: Ruleset) -> list[Character]:
    """Those who hold the party back, by being carried or too exhausted. No rider does."""
    if leg.river:
        return []
    riders = leg.ride.riders if leg.ride else ()
    slow = [
        each
        for each in party.characters
        if each.number in leg.carried
        or (each.exhaustion and ruleset.exhaustion_slows and is_at_half_speed(each, ruleset))
    ]
    return [each for each in slow if each.is_active and each.number not in riders]


def pace_in_force(party: Party, leg: Leg, ruleset: Ruleset) -> Pace:
    pace = Pace.NORMAL if leg.ride and leg.ride.is_drawn and leg.pace is Pace.FAST else leg.pace
    if not ruleset.terrain_caps_pace or leg.is_off_the_ground:
        return pace
    if slowed_by(party, leg, ruleset):
        return Pace.SLOW
    return min(pace, ground(party, leg, ruleset).fastest, key=Pace.rank)


def feet_in_hour(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> int:
    if leg.is_off_the_ground:
        return round(_off_the_ground(party, leg, ruleset) * share_of_speed(party, leg, ruleset))
    pace = pace_in_force(party, leg, ruleset)
    is_usual = hour <= TRAVEL_HOURS
    feet = ruleset.feet_a_day(pace) / TRAVEL_HOURS if is_usual else ruleset.feet_an_hour(pace)
    if ride := leg.ride:
        if hour == ride.gallop_hour:
            feet = galloping_speed(pace_in_force(party, leg.but(pace=Pace.FAST), ruleset), ruleset)
        paced = None if ride.factor is None else feet * ride.factor
        feet = min(each for each in (paced, ride.feet_an_hour) if each is not None)
    if party.today.conditions.sky.halves_miles:
        feet /= 2
    share = share_of_speed(party, leg, ruleset)
    if ruleset.terrain_caps_pace:
        return round(feet * share)
    # Whoever is carried is part of the load too, and must not count twice.
    share = min(share, 0.5) if slowed_by(party, leg, ruleset) else share
    return round(feet * share * (0.5 if ground(party, leg, ruleset).difficult else 1))


def top_speed(party: Party, ruleset: Ruleset) -> float:
    return max(max(ruleset.feet_an_hour(e), ruleset.feet_a_day(e) / TRAVEL_HOURS) for e in Pace)


def top_gallop(ruleset: Ruleset) -> int:
    return galloping_speed(Pace.FAST, ruleset)


def flying_speed(animal: Character, ruleset: Ruleset) -> int:
    return animal.speed * MILE // SPEED_FOR_A_MILE_AN_HOUR


def movement_at(feet_an_hour: int, ruleset: Ruleset) -> int | None:
    return None


def manner(party: Party, leg: Leg, crossed: Sequence[Leg], ruleset: Ruleset) -> Manner:
    paces = sorted({pace_in_force(party, each, ruleset) for each in crossed}, key=Pace.rank)
    return Manner(
        fastest=paces[-1],
        slowest=paces[0],
        slowed_by=tuple({e.who: None for each in crossed for e in slowed_by(party, each, ruleset)}),
        guides=tuple({e.who: None for each in crossed for e in guides(party, each)}),
        is_sneaking=is_sneaking(party, leg, ruleset),
        laden=_most_laden(party, crossed, ruleset),
    )


def _most_laden(
    party: Party, crossed: Sequence[Leg], ruleset: Ruleset
) -> tuple[tuple[int, Load], ...]:
    loads = [pair for each in crossed for pair in bearers(party, each, ruleset).items()]
    least = min((load.share for _, load in loads), default=1)
    if least >= 1:
        return ()
    return tuple({number: load for number, load in loads if load.share == least}.items())


def galloping_speed(fastest: Pace, ruleset: Ruleset) -> int:
    return GALLOP_FACTOR * ruleset.feet_an_hour(fastest)


def _off_the_ground(party: Party, leg: Leg, ruleset: Ruleset) -> int:
    """Pace and ground count for nothing, but a weary flying mount is half as fast."""
    if leg.ride is None or leg.ride.feet_an_hour is None:
        return paddling_speed(ruleset.river_feet_an_hour, upstream=leg.upstream)
    return leg.ride.feet_an_hour // (2 if slowed_by(party, leg, ruleset) else 1)


def pace_reasons(party: Party, leg: Leg, ruleset: Ruleset, purpose: Purpose) -> list[Reason]:
    pace = pace_in_force(party, leg, ruleset)
    effect = None if leg.is_off_the_ground else EFFECTS[ruleset.pace_effects][pace].get(purpose)
    return [effect.but(name=pace)] if effect else []


def allows_foraging(pace: Pace, ruleset: Ruleset) -> bool:
    return pace is not Pace.FAST or ruleset.fast_foraging


def allows_stealth(pace: Pace, ruleset: Ruleset) -> bool:
    return pace is Pace.SLOW or ruleset.pace_effects is Edition.OF_2024


def is_sneaking(party: Party, leg: Leg, ruleset: Ruleset) -> bool:
    afoot = leg.stealth and not leg.is_off_the_ground
    return afoot and allows_stealth(pace_in_force(party, leg, ruleset), ruleset)
