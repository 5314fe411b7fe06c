"""The checks that a leg makes to keep its way, to track and to forage."""

from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.rolls import roll_checks
from rules.state.events import Event
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.travel import straying
from rules.travel.departure import Departure, depart, turned
from rules.travel.navigation import navigate
from rules.travel.tracking import cover_tracks, tracked
from rules.world.atlas import Atlas


def depart_and_check_the_way(
    party: Party, leg: Leg, ruleset: Ruleset, dice: Dice, atlas: Atlas | None
) -> tuple[Departure, tuple[Event, ...]]:
    """With the day's secret check if that is due, since it decides the ground."""
    departure = depart(party, leg, ruleset, atlas)
    if (check := straying.check_due(departure, ruleset, atlas)) is None:
        return departure, ()
    checked = straying.check_the_way(departure.party, check, dice)
    if checked.party.today.veer:
        return turned(checked.party, leg, ruleset, atlas), checked.events
    return departure.but(party=checked.party), checked.events


def _next_hours_dice(party: Party, dice: Dice) -> DiceScope:
    return DiceScope(dice, party.day, f"hour {party.today.hours + 1}")


def roll_opening_checks(
    party: Party, departure: Departure, ruleset: Ruleset, dice: Dice
) -> Outcome:
    """None depends on another, so they are rolled together."""
    leg, scope, system = departure.leg, _next_hours_dice(party, dice), system_of(ruleset)
    party = party.with_today(legs=party.today.legs + 1)
    hid = cover_tracks(party, leg, scope)
    searches = system.foraging.on_the_way(party, leg, departure.hours, ruleset)
    checks = (
        departure.navigation_at(party, 0, ruleset),
        system.navigation.track_check(party, leg, hid.face.value if hid else 0, ruleset),
        *(each.check for each in searches),
    )
    outcome = Outcome(party.with_today(foraged=True) if searches else party, (hid,) if hid else ())
    rolls = roll_checks([check for check in checks if check], scope)
    for roll in rolls:
        if roll.check.purpose is Purpose.NAVIGATE:
            outcome = outcome.then(navigate, roll, leg, ruleset, scope)
        elif roll.check.purpose is Purpose.TRACK:
            outcome = outcome.noting(tracked(leg, roll))
    if searches:
        return outcome.then(
            system.foraging.forage, searches, rolls[-len(searches) :], ruleset, scope
        )
    return outcome


def find_the_way(
    party: Party, departure: Departure, feet: int, ruleset: Ruleset, dice: Dice
) -> Outcome:
    check = departure.navigation_at(party, feet, ruleset)
    if check is None:
        return Outcome(party)
    scope = _next_hours_dice(party, dice)
    (roll,) = roll_checks([check], scope)
    return navigate(party, roll, departure.leg, ruleset, scope)
