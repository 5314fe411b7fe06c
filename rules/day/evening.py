"""The end of a day: the meal, the night, the rest, and the turn of the calendar."""

from rules.core import limits
from rules.core.dice import Dice
from rules.core.errors import BadValue, Refused
from rules.party.exhaustion import without_locks
from rules.party.health import expire_effects
from rules.state.events.evening import DayEnded, DaysSkipped, Recovery, Rested, Spoiled
from rules.state.events.party import ExhaustionCause, ExhaustionChanged
from rules.state.left_behind import require_ready_for_night
from rules.state.lights import douse_all
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Evening
from rules.state.ruleset import Ruleset
from rules.state.today import Today
from rules.survival.meal import meal
from rules.survival.rest import long_rest
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.travel.encounters import check_before_meal, check_night, require_no_encounter


def spend_evening(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    """Do whatever is left of the evening. An encounter stops it, and a later call goes on."""
    require_no_encounter(party)
    outcome = Outcome(party)
    if not party.today.has_eaten:
        outcome = outcome.then(check_before_meal, evening, ruleset, dice)
        if outcome.interrupted:
            return outcome
        outcome = outcome.then(meal, evening, ruleset, dice)
    outcome = outcome.then(check_night, evening, ruleset, dice)
    if outcome.interrupted:
        return outcome
    return (
        outcome.then(long_rest, evening, ruleset)
        .then(_expire_with_time, party.day)
        .then(_close_day, ruleset)
    )


def skip_days(party: Party, days: int, ruleset: Ruleset, *, resting: bool) -> Outcome:
    """Let days pass with no rolls and no supplies used. If `resting`, each is a fed night."""
    if not 1 <= days <= limits.DAYS_SKIPPED:
        raise BadValue("days", f"Skip from 1 to {limits.DAYS_SKIPPED:,} days at a time.")
    require_no_encounter(party)
    if party.active and (party.today.hours or party.today.camped or party.today.has_eaten):
        raise Refused("Today is under way. Finish it first, then skip the days that follow.")
    require_ready_for_night(party)
    outcome = Outcome(party)
    if resting:
        outcome = _rest_for_days(party, days, ruleset)
    outcome = outcome.then(_expire_with_time, party.day + days - 1).noting(DaysSkipped(days))
    return outcome.but(party=_advance_days(outcome.party, days))


def _rest_for_days(party: Party, days: int, ruleset: Ruleset) -> Outcome:
    """Rest night after night, and report only where each character ends up."""
    after = party.with_characters(*(without_locks(each).but(hunger=0) for each in party.active))
    after = after.but(today=Today(nourished=tuple(each.number for each in party.active)))
    for day in range(party.day, party.day + days):
        after = long_rest(after, Evening(haven=True), ruleset).then(expire_effects, day).party
    pairs = list(zip(party.active, after.active, strict=True))
    recoveries = tuple(
        Recovery(old.who, new.hp - old.hp, new.hit_dice - old.hit_dice)
        for old, new in pairs
        if (old.hp, old.hit_dice) != (new.hp, new.hit_dice)
    )
    eased = [
        ExhaustionChanged(old.who, old.exhaustion, new.exhaustion, ExhaustionCause.REST)
        for old, new in pairs
        if old.exhaustion != new.exhaustion
    ]
    rested = party.with_characters(*(new.but(effects=old.effects) for old, new in pairs))
    return Outcome(rested, (Rested(recoveries), *eased))


def _expire_with_time(party: Party, last_day: int) -> Outcome:
    stale = [e for e in party.gear if e.keeps_until is not None and e.keeps_until <= last_day]
    spoiled = tuple(Spoiled(line.name, line.food_left) for line in stale if line.quantity)
    outcome = Outcome(party.without_gear(*stale), spoiled)
    return outcome.then(douse_all).then(expire_effects, last_day)


def _close_day(party: Party, ruleset: Ruleset) -> Outcome:
    ended = DayEnded(
        kind=party.today.kind,
        feet=party.today.feet,
        total_feet=party.feet,
        food=food_at_hand(party) if ruleset.tracks_supplies else None,
        water=water_at_hand(party) if ruleset.tracks_supplies else None,
        exhaustion={each.number: each.exhaustion for each in party.active},
    )
    return Outcome(_advance_days(party, 1), (ended,))


def _advance_days(party: Party, days: int) -> Party:
    tomorrow = Today(terrain=party.today.terrain, region=party.today.region)
    if days == 1:
        tomorrow = tomorrow.but(yesterdays_weather=party.today.conditions.name)
    return party.but(day=party.day + days, today=tomorrow)
