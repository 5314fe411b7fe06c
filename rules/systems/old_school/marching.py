"""A forced march costs the next day, and a week without rest makes the party weary."""

from collections.abc import Sequence

from rules.core import limits
from rules.core.checks import Check
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.core.units import counted
from rules.party.health import add_effect
from rules.state.effects import Effect
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg, LegRefused
from rules.state.ruleset import Ruleset
from rules.systems.answers import Strain

WEARY = Effect("Weary (−1 to hit and damage)")


def require_fit(party: Party, crossed: Sequence[Leg], planned: Leg, ruleset: Ruleset) -> None:
    if all(each.is_restful for each in crossed):
        return
    today = party.today
    if today.toil.marched and not (today.tiring_hours or planned.presses_on):
        raise LegRefused(
            "The party must rest after yesterday’s forced march.",
            "Travel anyway",
            planned.but(presses_on=True),
        )
    left = ruleset.longest_march_hours - today.tiring_hours
    if planned.hours > left and not crossed[0].is_restful:
        why = f"Even a forced march ends after {counted(ruleset.longest_march_hours, 'hour')}."
        if left <= 0:
            raise Refused(f"{why} End the day.")
        raise LegRefused(why, f"Travel {counted(left, 'hour')}", planned.but(hours=left))


def is_forced(hours: int, ruleset: Ruleset) -> bool:
    return hours > ruleset.march_after_hours


def is_overdue(party: Party, ruleset: Ruleset) -> bool:
    """For a day of rest."""
    return 0 < ruleset.days_before_weary <= party.today.toil.days


def set_out(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome:
    if leg.is_restful or party.today.tiring_hours or not is_overdue(party, ruleset):
        return Outcome(party)
    fresh = tuple(
        each.number
        for each in party.active
        if not (each.is_animal or each.has_effect_on(party.day, WEARY.name))
        if len(each.effects) < limits.EFFECTS
    )
    return add_effect(party, fresh, WEARY)


def strains(party: Party, tiring_hours: int, ruleset: Ruleset) -> list[Strain]:
    costs = {
        Strain.WEARY: is_overdue(party, ruleset),
        Strain.FORCED: is_forced(party.today.tiring_hours + tiring_hours, ruleset),
    }
    return [strain for strain, holds in costs.items() if holds and tiring_hours]


def saves(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> list[Check]:
    return []


def after_hour(party: Party, leg: Leg, ruleset: Ruleset, dice: Dice) -> Outcome:
    return Outcome(party)
