"""When an encounter comes: by the miles that are traveled, or at so many hours of a day."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod

from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.units import MILE
from rules.state.encounter import Encounter, Moment
from rules.state.events.travel import ChecksTimed, EncounterChecked, EncounterTimed
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Encounters, Evening, Leg
from rules.state.ruleset import HOURS_A_DAY, REST_HOURS, WAKING_HOURS, Ruleset
from rules.state.today import Today
from rules.survival.watches import able_to_watch, watches
from rules.systems.games import system_of
from rules.travel.course import Course
from rules.travel.encounters import begin, begin_among


def chance_in(terrain: str, ruleset: Ruleset) -> Fraction:
    """Of one check."""
    surprise = system_of(ruleset).surprise
    return Fraction(surprise.chance_in(ruleset.terrain(terrain), ruleset), surprise.CHECK_DIE)


def milestones(feet_before: int, feet_after: int, ruleset: Ruleset) -> range:
    """The miles of the day, between two distances, at which a check is due."""
    step = ruleset.encounter_miles
    return range((feet_before // (step * MILE) + 1) * step, feet_after // MILE + 1, step)


def spans(hours: int, checks: int) -> list[range]:
    """The hours shared evenly among the checks, each of which falls in one hour of its own."""
    edges = [1 + nth * hours // checks for nth in range(checks + 1)] if checks else []
    return [range(start, stop) for start, stop in pairwise(edges)]


def chance_on_the_way(
    today: Today, course: Course, feet_by_hour: Sequence[int], ruleset: Ruleset, *, until_dusk: bool
) -> Fraction:
    """`feet_by_hour` starts with 0, and has each hour of the leg, moving or not.

    Checks by the hour may also be counted `until_dusk`, in camp where the leg ends.
    """
    if course.leg.encounters is not Encounters.ROLLED:
        return Fraction(course.leg.encounters is Encounters.FORCED)

    def chance_at(feet: int) -> Fraction:
        return chance_in(course.leg_at(feet).terrain, ruleset)

    if ruleset.checks_by_miles:
        chances = [
            chance_at(after)
            for before, after in pairwise(feet_by_hour)
            for _ in milestones(today.feet + before, today.feet + after, ruleset)
        ]
    else:
        in_camp = [feet_by_hour[-1]] * (WAKING_HOURS if until_dusk else 0)
        reached = dict(enumerate([*feet_by_hour[1:], *in_camp], today.hours + 1))
        chances = [
            Fraction(sum(chance_at(reached[hour]) for hour in span if hour in reached), len(span))
            for span in _spans_to_come(today, ruleset)
        ]
    return 1 - Fraction(prod(1 - each for each in chances))


def _spans_to_come(today: Today, ruleset: Ruleset) -> Iterator[range]:
    """The hours in which each check may yet fall, for all that anyone at the table knows."""
    every, due = spans(WAKING_HOURS, ruleset.day_checks), today.day_checks_due
    for span in every:
        is_to_come = not today.checked_by_day if due is None else any(e in span for e in due)
        if is_to_come and (left := range(max(span.start, today.hours + 1), span.stop)):
            yield left


class LegLookout:
    """Watches one leg for encounters. Its sentries are as they were when the leg began."""

    def __init__(self, party: Party, leg: Leg, ruleset: Ruleset, dice: Dice) -> None:
        self._party, self._leg, self._ruleset, self._dice = party, leg, ruleset, dice
        self._start = party.today.hours
        self._timing = None
        self._forced_hour = None
        if leg.encounters is Encounters.FORCED:
            if (hour := leg.encounter_hour) is None:
                scope = DiceScope(dice, party.day, f"hour {self._start + 1}")
                self._timing = EncounterTimed(scope.one(Purpose.ENCOUNTER_HOUR, leg.hours))
                hour = self._timing.face.value
            self._forced_hour = self._start + min(hour, leg.hours)

    def prepare(self, party: Party) -> Outcome:
        """A leg whose encounters the GM has decided stands for the day's checks."""
        if self._leg.encounters is not Encounters.ROLLED:
            party = party.with_today(checked_by_day=True, day_checks_due=None)
        elif not self._ruleset.checks_by_miles:
            return _time_the_day(party, self._ruleset, self._dice)
        return Outcome(party, (self._timing,) if self._timing else ())

    def hours_until_a_check(self, party: Party) -> int:
        """How many hours can pass before `after_hour` has anything to do."""
        if self._leg.encounters is Encounters.ROLLED:
            return 1
        return (self._forced_hour or HOURS_A_DAY) - party.today.hours

    def hours_to_forced(self, party: Party) -> int | None:
        """None unless a forced encounter is still to come."""
        return max(0, (self._forced_hour or 0) - party.today.hours) or None

    def after_hour(self, party: Party, feet_before: int, here: Leg) -> Outcome:
        """`here` is the leg on the ground where the hour ended."""
        hour = party.today.hours
        if hour == self._forced_hour:
            return self._meet(party, here)
        outcome = Outcome(party)
        if self._leg.encounters is not Encounters.ROLLED:
            return outcome
        for place in self._checks_due(party.today, feet_before):
            scope = DiceScope(self._dice, party.day, place)
            checked, met = _check(party, Moment.LEG, hour, self._ruleset, scope)
            outcome = Outcome(_checked_to(party, hour), outcome.events + checked)
            if met:
                return outcome.then(self._meet, here)
        return outcome

    def _checks_due(self, today: Today, feet_before: int) -> list[str]:
        """The place of each one's die."""
        if self._ruleset.checks_by_miles:
            return [f"mile {mile}" for mile in milestones(feet_before, today.feet, self._ruleset)]
        return [f"hour {hour}" for hour in today.day_checks_due or () if hour <= today.hours]

    def _meet(self, party: Party, here: Leg) -> Outcome:
        hour, surprise = party.today.hours, system_of(self._ruleset).surprise
        met = Encounter(
            Moment.LEG,
            hour,
            sentry=surprise.leg_sentry(self._party, here, self._ruleset),
            hours_left=self._start + here.hours - hour,
        )
        sneaking = surprise.stealth_checks(party, here, self._ruleset)
        scope = DiceScope(self._dice, party.day, f"hour {hour}")
        return begin(party, met, self._ruleset, scope, sneaking)


def check_before_meal(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    """Whatever checks of the day did not fall on the way."""
    if not _rolls(party, evening):
        return Outcome(party)
    if ruleset.checks_by_miles:
        if party.today.checked_by_day:
            return Outcome(party)
        scope = DiceScope(dice, party.day, "before the meal")
        return _check_in_camp(party, Moment.CAMP, party.today.hours, ruleset, scope)
    outcome = _time_the_day(party, ruleset, dice)
    for hour in outcome.party.today.day_checks_due or ():
        scope = DiceScope(dice, party.day, f"hour {hour}")
        outcome = outcome.then(_check_in_camp, Moment.CAMP_HOUR, hour, ruleset, scope)
        if outcome.party.today.encounter:
            break
    return outcome


def check_night(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    """A forced encounter stands for the night's checks."""
    forced = evening.encounters is Encounters.FORCED
    if party.today.checked_by_night or not party.active or not (forced or _rolls(party, evening)):
        return Outcome(party)
    made = party.today.night_checks_made
    if forced:
        scope, all_night = _night_dice(party, made + 1, dice), range(1, REST_HOURS + 1)
        party = party.with_today(checked_by_night=True)
        return _meet_by_night(party, all_night, evening, ruleset, scope)
    checks = spans(REST_HOURS, 1 if ruleset.checks_by_miles else ruleset.night_checks)
    outcome = Outcome(party)
    for nth, span in enumerate(checks[made:], made + 1):
        scope = _night_dice(party, nth, dice)
        checked, met = _check(party, Moment.NIGHT, party.today.hours, ruleset, scope)
        party = party.with_today(night_checks_made=nth, checked_by_night=nth == len(checks))
        outcome = Outcome(party, outcome.events + checked)
        if met:
            return outcome.then(_meet_by_night, span, evening, ruleset, scope)
    return outcome


def _night_dice(party: Party, nth: int, dice: Dice) -> DiceScope:
    return DiceScope(dice, party.day, "night" if nth == 1 else f"night check {nth}")


def _meet_by_night(
    party: Party, span: range, evening: Evening, ruleset: Ruleset, scope: DiceScope
) -> Outcome:
    face = scope.one(Purpose.ENCOUNTER_HOUR, len(span))
    hour = span[face.value - 1]
    awake = watches(party, evening)[hour - 1]
    met = Encounter(Moment.NIGHT, hour, on_watch=tuple(each.who for each in awake))
    timed = EncounterTimed(face, hours_before=span.start - 1)
    return Outcome(party, (timed,)).then(begin_among, met, awake, ruleset, scope)


def _time_the_day(party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
    """Once in a day. The hours are kept, since the GM may change their dice."""
    today = party.today
    if today.day_checks_due is not None or today.checked_by_day or not ruleset.day_checks:
        return Outcome(party)
    faces, hours = [], []
    for nth, span in enumerate(spans(WAKING_HOURS, ruleset.day_checks), 1):
        face = DiceScope(dice, party.day, f"day check {nth}").one(Purpose.CHECK_HOUR, len(span))
        faces.append(face)
        hours.append(span[face.value - 1])
    timed = ChecksTimed(tuple(faces), tuple(hours))
    return Outcome(party.with_today(day_checks_due=timed.hours), (timed,))


def _checked_to(party: Party, hour: int) -> Party:
    due = party.today.day_checks_due
    later = due and tuple(each for each in due if each > hour)
    return party.with_today(checked_by_day=True, day_checks_due=later)


def _check_in_camp(
    party: Party, moment: Moment, hour: int, ruleset: Ruleset, scope: DiceScope
) -> Outcome:
    checked, met = _check(party, moment, hour, ruleset, scope)
    outcome = Outcome(_checked_to(party, hour), checked)
    if not met:
        return outcome
    return outcome.then(begin_among, Encounter(moment, hour), able_to_watch(party), ruleset, scope)


def _rolls(party: Party, evening: Evening) -> bool:
    return party.today.kind.is_wild and evening.encounters is not Encounters.SUPPRESSED


def _check(
    party: Party, moment: Moment, hour: int, ruleset: Ruleset, scope: DiceScope
) -> tuple[tuple[EncounterChecked, ...], bool]:
    surprise = system_of(ruleset).surprise
    chance = surprise.chance_in(ruleset.terrain(party.today.terrain), ruleset)
    if not chance:
        return (), False
    face = scope.one(Purpose.ENCOUNTER, surprise.CHECK_DIE)
    return (EncounterChecked(moment, hour, face, chance),), face.value <= chance
