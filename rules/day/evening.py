"""The end of a day: the meal, the night, the rest, and the turn of the calendar."""

from rules.core import limits
from rules.core.dice import Dice
from rules.core.errors import BadValue, Refused
from rules.custom.drinking import with_drinking_noted
from rules.custom.passing_days import pass_days, require_no_date_within
from rules.day.phases import Day, Phase, custom_rules
from rules.party.health import expire_effects
from rules.state.clock import shake_off_weariness
from rules.state.custom_rules import When
from rules.state.events.evening import DayEnded, DaysSkipped, Spoiled
from rules.state.left_behind import require_ready_for_night
from rules.state.lights import douse_all
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Evening
from rules.state.ruleset import Ruleset
from rules.state.today import Today
from rules.survival.crews import lose_hands
from rules.survival.rationing import serve
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.systems.games import system_of
from rules.travel.encounter_checks import check_before_meal, check_night
from rules.travel.encounters import require_no_encounter


def _look_around(party: Party, day: Day) -> Outcome:
    if party.today.has_eaten:
        return Outcome(party)
    return check_before_meal(party, day.plan.evening, day.ruleset, day.dice)


def meal(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    outcome, ate = serve(party, evening, ruleset)
    outcome = outcome.then(system_of(ruleset).privation.after_meal, ate, ruleset, dice)
    return outcome.then(lose_hands, ate, ruleset)


def _eat(party: Party, day: Day) -> Outcome:
    if party.today.has_eaten:
        return Outcome(party)
    eaten = meal(party, day.plan.evening, day.ruleset, day.dice)
    return with_drinking_noted(eaten, party) if day.ruleset.custom_rules else eaten


def _keep_watch(party: Party, day: Day) -> Outcome:
    return check_night(party, day.plan.evening, day.ruleset, day.dice)


def _rest(party: Party, day: Day) -> Outcome:
    """Hours that are lost after this are tomorrow's."""
    rested = system_of(day.ruleset).rest.overnight(party, day.plan.evening, day.ruleset, day.dice)
    return rested.but(party=rested.party.with_today(delay=0)) if party.today.delay else rested


def _turn_the_calendar(party: Party, day: Day) -> Outcome:
    return _let_days_pass(party, 1, day.ruleset).then(_close_day, day.ruleset)


EVENING: tuple[Phase, ...] = (
    _look_around,
    custom_rules(When.BEFORE_MEAL),
    _eat,
    custom_rules(When.AFTER_MEAL),
    _keep_watch,
    _rest,
    custom_rules(When.NIGHT),
    _turn_the_calendar,
)


def skip_days(party: Party, days: int, ruleset: Ruleset, *, resting: bool) -> Outcome:
    """Let days pass with no rolls and no supplies used. If `resting`, each is a fed night."""
    if not 1 <= days <= limits.DAYS_SKIPPED:
        raise BadValue("days", f"Skip from 1 to {limits.DAYS_SKIPPED:,} days at a time.")
    require_no_encounter(party)
    if party.active and (party.today.hours or party.today.camped or party.today.has_eaten):
        raise Refused("Today is under way. Finish it first, then skip the days that follow.")
    require_ready_for_night(party)
    require_no_date_within(party, days, ruleset)
    party = party.with_today(toil=party.today.toil.but(marched=False))
    outcome = Outcome(party)
    if resting:
        outcome = system_of(ruleset).rest.for_days(party, days, ruleset)
    outcome = outcome.then(_let_days_pass, days, ruleset).noting(DaysSkipped(days))
    return outcome.but(party=_advance_days(outcome.party, days))


def _let_days_pass(party: Party, days: int, ruleset: Ruleset) -> Outcome:
    last_day = party.day + days - 1
    stale = [e for e in party.gear if e.keeps_until is not None and e.keeps_until <= last_day]
    spoiled = tuple(Spoiled(line.name, line.food_left) for line in stale if line.quantity)
    outcome = Outcome(party.without_gear(*stale), spoiled)
    outcome = outcome.then(douse_all).then(shake_off_weariness)
    return outcome.then(pass_days, days, ruleset).then(expire_effects, last_day)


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
    today = party.today
    tomorrow = Today(terrain=today.terrain, region=today.region, toil=today.toil)
    if days == 1:
        tomorrow = tomorrow.but(
            yesterdays_weather=today.conditions.name, delay=today.delay, site=today.site
        )
    return party.but(day=party.day + days, today=tomorrow)
