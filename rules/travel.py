"""One leg, hour by hour."""

from rules import encounters
from rules.caving.light import douse_all
from rules.checks import roll_checks
from rules.departure import require_fit_to_leave
from rules.dice import Cup, Dice, Purpose
from rules.events.travel import Traveled
from rules.foraging import forage, forage_check
from rules.ground import feet_in_hour, ground
from rules.march import force_march
from rules.navigation import navigate, navigation_check
from rules.outcome import Outcome
from rules.party import Party
from rules.plan import Leg
from rules.roles import carried, walkers
from rules.ruleset import Ruleset
from rules.sentries import leg_sentry
from rules.tracking import cover_tracks, track_check, tracked


def travel(party: Party, leg: Leg, ruleset: Ruleset, dice: Dice) -> Outcome:
    """Travel until the hours are spent, a walker collapses or an encounter stops the clock."""
    require_fit_to_leave(party, leg, ruleset)
    start = party.today.hours
    sentry = leg_sentry(party, leg, ruleset)
    lookout = encounters.LegLookout(party, leg, sentry, ruleset, dice)
    outcome = lookout.prepare(party).then(douse_all).then(_set_out, leg, ruleset, _cup(party, dice))
    lost_hours = 0
    while outcome.party.today.hours < start + leg.hours:
        cup = _cup(outcome.party, dice)
        outcome = outcome.then(_find_the_way, leg, ruleset, cup)
        feet_before, lost = outcome.party.today.feet, outcome.party.today.lost_hours > 0
        lost_hours += lost
        outcome = outcome.then(_walk, leg, ruleset).then(force_march, leg, ruleset, cup)
        outcome = outcome.then(lookout.after_hour, feet_before)
        if outcome.interrupted or not all(e.can_walk for e in walkers(outcome.party, leg)):
            break
    after = outcome.party
    summary = Traveled(
        direction=leg.direction,
        terrain=ground(leg, ruleset).name,
        pace=leg.pace,
        river=leg.river,
        road=leg.road,
        night=leg.night,
        stealth=encounters.is_sneaking(leg, ruleset),
        hours=after.today.hours - start,
        lost_hours=lost_hours,
        feet=after.feet - party.feet,
        sentry=sentry,
        carried=tuple(each.who for each in carried(party, leg)),
        collapsed=tuple(each.who for each in walkers(after, leg) if not each.can_walk),
    )
    return Outcome(after, (summary, *outcome.events))


def _cup(party: Party, dice: Dice) -> Cup:
    return Cup(dice, party.day, f"hour {party.today.hours + 1}")


def _set_out(party: Party, leg: Leg, ruleset: Ruleset, cup: Cup) -> Outcome:
    """The checks that open a leg. None depends on another, so they are rolled together."""
    party = party.with_today(legs=party.today.legs + 1, terrain=leg.terrain)
    if ground(leg, ruleset).navigation_dc is None:
        party = party.with_today(lost_hours=0)
    hid = cover_tracks(party, leg, cup)
    foraging = forage_check(party, leg, ruleset)
    checks = (
        navigation_check(party, leg, ruleset),
        track_check(party, leg, hid.face.value if hid else 0),
        foraging,
    )
    outcome = Outcome(party.with_today(foraged=True) if foraging else party, (hid,) if hid else ())
    for roll in roll_checks([check for check in checks if check], cup):
        if roll.check.purpose is Purpose.NAVIGATE:
            outcome = outcome.then(navigate, roll, leg, ruleset, cup)
        elif roll.check.purpose is Purpose.TRACK:
            outcome = outcome.noting(tracked(leg, roll))
        else:
            outcome = outcome.then(forage, [roll], ruleset, cup)
    return outcome


def _find_the_way(party: Party, leg: Leg, ruleset: Ruleset, cup: Cup) -> Outcome:
    check = navigation_check(party, leg, ruleset)
    if check is None:
        return Outcome(party)
    (roll,) = roll_checks([check], cup)
    return navigate(party, roll, leg, ruleset, cup)


def _walk(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome:
    today = party.today
    hour = today.hours + 1
    if today.lost_hours:
        return Outcome(party.with_today(hours=hour, lost_hours=today.lost_hours - 1))
    feet = feet_in_hour(party, leg, ruleset, hour)
    return Outcome(party.but(feet=party.feet + feet).with_today(hours=hour, feet=today.feet + feet))
