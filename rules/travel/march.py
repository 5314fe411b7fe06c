"""The forced march."""

from rules.core.abilities import CONSTITUTION_SAVE
from rules.core.checks import Check, roll_checks
from rules.core.dice import Dice, DiceScope, Purpose
from rules.party.catalog import ACCLIMATED
from rules.party.health import exhaust
from rules.party.member_checks import check_for
from rules.party.tagged import tags_of
from rules.state.character import Character
from rules.state.events.party import ExhaustionCause
from rules.state.events.travel import Marched
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.travel.roles import walkers


def has_thin_air(leg: Leg, ruleset: Ruleset) -> bool:
    region = ruleset.region(leg.region) if leg.region else None
    return ruleset.terrain(leg.terrain).thin_air or bool(region and region.thin_air)


def marchers(party: Party, leg: Leg) -> list[Character]:
    """Those whom this stage of the leg can tire."""
    spared = leg.ride.spared if leg.ride else ()
    return [each for each in walkers(party, leg) if each.number not in spared]


def march_saves(party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> list[Check]:
    """At the end of that hour of the day, if any hours until then are spent on this stage."""
    today = party.today
    hours, thin_hours = hour - today.hours_aboard, today.thin_hours
    if hour > today.hours and has_thin_air(leg, ruleset):
        thin_hours += hour - today.hours
    stamina = dict(leg.ride.stamina) if leg.ride else {}
    if not stamina and hours + thin_hours <= ruleset.march_after_hours:
        return []
    saves = []
    for each in marchers(party, leg):
        extra = thin_hours if thin_hours and ACCLIMATED not in tags_of(party, each) else 0
        hours_past = hours + extra - stamina.get(each.number, ruleset.march_after_hours)
        if hours_past > 0:
            dc = ruleset.march_base_dc + hours_past
            saves.append(check_for(party, each, Purpose.MARCH, CONSTITUTION_SAVE, dc, ruleset))
    return saves


def count_hour(party: Party, leg: Leg, ruleset: Ruleset) -> Party:
    """Note how the hour just traveled was spent: by what, and if at rest or in thin air."""
    today = party.today
    if (conveyed := leg.conveyed) != today.conveyed:
        party = party.with_today(conveyed=conveyed)
    if leg.is_restful:
        return party.with_today(hours_aboard=today.hours_aboard + 1)
    if leg.ride and leg.ride.gallop_hour == today.hours:
        party = party.with_today(galloped=True)
    return (
        party.with_today(thin_hours=today.thin_hours + 1) if has_thin_air(leg, ruleset) else party
    )


def force_march(party: Party, leg: Leg, ruleset: Ruleset, dice: Dice) -> Outcome:
    """The saves at the end of the hour just traveled. `leg` is the stage that it was spent on."""
    party = count_hour(party, leg, ruleset)
    saves = march_saves(party, leg, ruleset, party.today.hours)
    if not saves:
        return Outcome(party)
    rolls = roll_checks(saves, DiceScope(dice, party.day, f"hour {party.today.hours}"))
    outcome = Outcome(party, (Marched(party.today.hours, rolls),))
    for roll in rolls:
        if not roll.passed:
            outcome = outcome.then(exhaust, roll.who.number, 1, ExhaustionCause.MARCH, ruleset)
    return outcome
