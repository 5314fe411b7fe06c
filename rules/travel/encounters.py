"""When an encounter comes, and how it finds the party."""

from collections.abc import Sequence

from rules.core.checks import D20, Check, roll_checks
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.errors import Refused
from rules.core.units import MILE
from rules.state.events.travel import (
    EncounterBegan,
    EncounterChecked,
    EncounterChoice,
    EncounterSettled,
    EncounterShown,
    EncounterTimed,
    ThreatNamed,
)
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Encounters, Evening, Leg
from rules.state.ruleset import HOURS_A_DAY, REST_HOURS, Ruleset
from rules.state.today import Encounter, Moment, Threat
from rules.survival.watches import able_to_watch, watches
from rules.systems.games import system_of

D100 = 100


def require_no_encounter(party: Party) -> None:
    if party.today.encounter:
        raise Refused("An encounter has stopped the day. Go on, camp there or ignore it first.")


def waiting_encounter(party: Party) -> Encounter:
    if party.today.encounter is None:
        raise Refused("No encounter is waiting.")
    return party.today.encounter


def chance_in(terrain: str, ruleset: Ruleset) -> int:
    own = ruleset.terrain(terrain).encounter_chance
    return ruleset.encounter_chance if own is None else own


def milestones(feet_before: int, feet_after: int, ruleset: Ruleset) -> range:
    """The miles of the day, between two distances, at which a check is due."""
    step = ruleset.encounter_miles
    return range((feet_before // (step * MILE) + 1) * step, feet_after // MILE + 1, step)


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
        """A leg whose encounters the GM has decided stands for the day's check."""
        if self._leg.encounters is not Encounters.ROLLED:
            party = party.with_today(checked_by_day=True)
        return Outcome(party, (self._timing,) if self._timing else ())

    def hours_until_a_check(self, party: Party) -> int:
        """How many hours can pass before `after_hour` has anything to do."""
        if self._leg.encounters is Encounters.ROLLED:
            return 1
        return (self._forced_hour or HOURS_A_DAY) - party.today.hours

    def after_hour(self, party: Party, feet_before: int, here: Leg) -> Outcome:
        """`here` is the leg on the ground where the hour ended."""
        if party.today.hours == self._forced_hour:
            return self._meet(party, here)
        outcome = Outcome(party)
        if self._leg.encounters is not Encounters.ROLLED:
            return outcome
        for mile in milestones(feet_before, party.today.feet, self._ruleset):
            scope = DiceScope(self._dice, party.day, f"mile {mile}")
            checked, met = _check(party, Moment.LEG, self._ruleset, scope)
            outcome = Outcome(party.with_today(checked_by_day=True), outcome.events + checked)
            if met:
                return outcome.then(self._meet, here)
        return outcome

    def _meet(self, party: Party, here: Leg) -> Outcome:
        hour, surprise = party.today.hours, system_of(self._ruleset).surprise
        sentry = surprise.leg_sentry(self._party, here, self._ruleset)
        sneaking = surprise.stealth_checks(party, here, self._ruleset)
        scope = DiceScope(self._dice, party.day, f"hour {hour}")
        hours_left = self._start + here.hours - hour
        return _begin(party, Moment.LEG, hour, sentry, scope, sneaking, hours_left)


def check_before_meal(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    if party.today.checked_by_day or not _rolls(party, evening):
        return Outcome(party)
    scope = DiceScope(dice, party.day, "before the meal")
    checked, met = _check(party, Moment.CAMP, ruleset, scope)
    outcome = Outcome(party.with_today(checked_by_day=True), checked)
    if not met:
        return outcome
    sentry = system_of(ruleset).surprise.camp_sentry(
        party, able_to_watch(party), ruleset, night=False
    )
    return outcome.then(_begin, Moment.CAMP, party.today.hours, sentry, scope)


def check_night(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    forced = evening.encounters is Encounters.FORCED
    if party.today.checked_by_night or not party.active or not (forced or _rolls(party, evening)):
        return Outcome(party)
    scope = DiceScope(dice, party.day, "night")
    checked, met = ((), True) if forced else _check(party, Moment.NIGHT, ruleset, scope)
    outcome = Outcome(party.with_today(checked_by_night=True), checked)
    if not met:
        return outcome
    hour = scope.one(Purpose.ENCOUNTER_HOUR, REST_HOURS)
    sentry = system_of(ruleset).surprise.camp_sentry(
        party, watches(party, evening)[hour.value - 1], ruleset, night=True
    )
    return outcome.noting(EncounterTimed(hour)).then(
        _begin, Moment.NIGHT, hour.value, sentry, scope
    )


def name_threat(party: Party, threat: Threat) -> Outcome:
    encounter = waiting_encounter(party).against(threat)
    return Outcome(party.with_today(encounter=encounter), (ThreatNamed(encounter),))


def show(party: Party, moment: Moment, hour: int) -> Outcome:
    """Tell the players of the encounter, noticed or not. A changed die may have brought another."""
    encounter = waiting_encounter(party)
    if (encounter.moment, encounter.hour) != (moment, hour):
        raise Refused("The encounter now comes at another time, and players do not know of it.")
    return Outcome(party.with_today(encounter=encounter.but(shown=True)), (EncounterShown(),))


def settle(party: Party, choice: EncounterChoice) -> Outcome:
    settled = EncounterSettled(waiting_encounter(party).moment, choice)
    return Outcome(party.with_today(encounter=None), (settled,))


def _rolls(party: Party, evening: Evening) -> bool:
    return party.today.kind.is_wild and evening.encounters is not Encounters.SUPPRESSED


def _check(
    party: Party, moment: Moment, ruleset: Ruleset, scope: DiceScope
) -> tuple[tuple[EncounterChecked, ...], bool]:
    chance = chance_in(party.today.terrain, ruleset)
    if not chance:
        return (), False
    face = scope.one(Purpose.ENCOUNTER, D100)
    return (EncounterChecked(moment, party.today.hours, face, chance),), face.value <= chance


def _begin(
    party: Party,
    moment: Moment,
    hour: int,
    sentry: Check | None,
    scope: DiceScope,
    sneaking: Sequence[Check] = (),
    hours_left: int = 0,
) -> Outcome:
    face = scope.one(Purpose.THREAT, D20)
    sneaks = roll_checks(sneaking, scope)
    encounter = Encounter(moment, hour, face, sentry, sneaks, hours_left=hours_left)
    return Outcome(party.with_today(encounter=encounter), (EncounterBegan(encounter),))
