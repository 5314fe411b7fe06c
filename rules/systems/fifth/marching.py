"""The forced march."""

from collections.abc import Sequence

from rules.core.abilities import CONSTITUTION_SAVE
from rules.core.checks import Check
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.rolls import roll_checks
from rules.party.catalog import ACCLIMATED
from rules.party.health import exhaust
from rules.party.tagged import tags_of
from rules.state.events.party import ExhaustionCause
from rules.state.events.travel import Marched
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.survival.toil import has_thin_air, marchers
from rules.systems.answers import Strain
from rules.systems.fifth.checks import check_for


def require_fit(party: Party, crossed: Sequence[Leg], planned: Leg, ruleset: Ruleset) -> None:
    """Any march may be tried. The saves are its price."""


def set_out(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome:
    return Outcome(party)


def strains(party: Party, tiring_hours: int, ruleset: Ruleset) -> list[Strain]:
    return []


def saves(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> list[Check]:
    """At the end of that hour of the day, if any hours until then are spent on this stage."""
    today = party.today
    hours, thin_hours = hour - today.hours_aboard, today.thin_hours
    if hour > today.hours and has_thin_air(leg, ruleset):
        thin_hours += hour - today.hours
    stamina = dict(leg.ride.stamina) if leg.ride else {}
    if not stamina and hours + thin_hours <= ruleset.march_after_hours:
        return []
    checks = []
    for each in marchers(party, leg):
        extra = thin_hours if thin_hours and ACCLIMATED not in tags_of(party, each) else 0
        hours_past = hours + extra - stamina.get(each.number, ruleset.march_after_hours)
        if hours_past > 0:
            dc = ruleset.march_base_dc + hours_past
            checks.append(check_for(party, each, Purpose.MARCH, CONSTITUTION_SAVE, dc, ruleset))
    return checks


def after_hour(party: Party, leg: Leg, ruleset: Ruleset, dice: Dice) -> Outcome:
    """The saves at the end of the hour just traveled. `leg` is the stage that it was spent on."""
    checks = saves(party, leg, ruleset, party.today.hours)
    if not checks:
        return Outcome(party)
    rolls = roll_checks(checks, DiceScope(dice, party.day, f"hour {party.today.hours}"))
    outcome = Outcome(party, (Marched(party.today.hours, rolls),))
    for roll in rolls:
        if not roll.passed:
            outcome = outcome.then(exhaust, roll.who.number, 1, ExhaustionCause.MARCH, ruleset)
    return outcome
