"""The forced march."""

from rules.core.abilities import CONSTITUTION_SAVE
from rules.core.checks import Check, roll_checks
from rules.core.dice import Dice, DiceScope, Purpose
from rules.party.health import exhaust
from rules.party.member_checks import check_for
from rules.state.events.party import ExhaustionCause
from rules.state.events.travel import Marched
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.travel.roles import walkers


def march_saves(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> list[Check]:
    hours_past = hour - ruleset.march_after_hours
    if hours_past <= 0:
        return []
    dc = ruleset.march_base_dc + hours_past
    return [
        check_for(party, each, Purpose.MARCH, CONSTITUTION_SAVE, dc, ruleset)
        for each in walkers(party, leg)
    ]


def force_march(party: Party, leg: Leg, ruleset: Ruleset, dice: Dice) -> Outcome:
    """The saves at the end of the hour just traveled."""
    saves = march_saves(party, leg, ruleset, party.today.hours)
    if not saves:
        return Outcome(party)
    rolls = roll_checks(saves, DiceScope(dice, party.day, f"hour {party.today.hours}"))
    outcome = Outcome(party, (Marched(party.today.hours, rolls),))
    for roll in rolls:
        if not roll.passed:
            outcome = outcome.then(exhaust, roll.who.number, 1, ExhaustionCause.MARCH, ruleset)
    return outcome
