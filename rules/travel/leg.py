"""One leg, hour by hour."""

from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.units import HOUR, listed
from rules.core.value import Who
from rules.custom.occasion import ORDINARY, Circumstances
from rules.party.exhaustion import can_walk
from rules.party.roles import carried, walkers
from rules.state.clock import stop_exploring, wear_off
from rules.state.events.travel import Traveled
from rules.state.lights import douse_all
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import HOURS_A_DAY, Ruleset
from rules.survival.toil import count_hour
from rules.systems.games import system_of
from rules.travel import straying
from rules.travel.carriers import vehicles_among
from rules.travel.course import Course
from rules.travel.departure import Departure
from rules.travel.encounter_checks import LegLookout
from rules.travel.hourly import LegRules
from rules.travel.leg_checks import depart_and_check_the_way, find_the_way, roll_opening_checks
from rules.travel.leg_end import end_on_the_map
from rules.travel.location_stops import (
    StopAhead,
    note_passed,
    stop_ahead,
    stop_at,
)
from rules.travel.means import means_over
from rules.travel.navigation import dc_due
from rules.world.atlas import Atlas


def travel(
    party: Party,
    leg: Leg,
    ruleset: Ruleset,
    dice: Dice,
    atlas: Atlas | None = None,
    circumstances: Circumstances = ORDINARY,
) -> Outcome:
    """Travel until the hours or the way run out, a member or vehicle is lost, or the day stops."""
    departure, checked = depart_and_check_the_way(party, leg, ruleset, dice, atlas)
    party, course, leg = departure.party, departure.course, departure.leg
    last_hour = party.today.hours + leg.hours
    lookout = LegLookout(party, leg, ruleset, dice)
    own_rules = LegRules(party, course, circumstances, ruleset, dice, atlas)
    is_hourly = bool(own_rules) or departure.is_hourly(ruleset)
    ahead = stop_ahead(party, course, atlas)
    here, marching = course.leg_at(0), system_of(ruleset).marching
    outcome = lookout.prepare(_standing_on(party, here))
    outcome = outcome.then(douse_all).then(stop_exploring).then(marching.set_out, here, ruleset)
    outcome = outcome.then(roll_opening_checks, departure, ruleset, dice)
    lost_hours = delayed_hours = feet = 0

    def is_cut_short(outcome: Outcome, before: Party, feet: int) -> bool:
        after = outcome.party
        return bool(
            outcome.interrupted
            or len(after.active) < len(party.active)
            or _collapsed(after, leg, ruleset)
            or (own_rules and after.gear != before.gear and _vehicles(after) < _vehicles(before))
            or (ahead and ahead.cuts_short(feet))
        )

    is_over = False
    if party.today.spare_feet and course.stages:
        before = outcome.party
        outcome = outcome.then(_finish_the_hour, course, ahead, own_rules, lookout)
        feet = outcome.party.feet - party.feet
        is_over = is_cut_short(outcome, before, feet)
    while not is_over and outcome.party.today.hours < last_hour and not course.is_run(feet):
        outcome = outcome.then(find_the_way, departure, feet, ruleset, dice)
        before = outcome.party
        if is_hourly or before.today.delay:
            hours = range(before.today.hours + 1, before.today.hours + 2)
        else:
            hours = _hours_without_dice(before, leg, last_hour, lookout, ruleset)
        if before.today.delay:
            delayed_hours += 1
            after = before.with_today(hours=hours[-1], delay=before.today.delay - 1)
        elif before.today.lost_hours:
            lost_hours += len(hours)
            after = before.with_today(
                hours=hours[-1], lost_hours=before.today.lost_hours - len(hours)
            )
        else:
            feet_by_hour = departure.feet_after(before, feet, hours, ruleset)
            after = _walk(before, course, feet, feet_by_hour, ahead)
        feet = after.feet - party.feet
        behind, passed = course.leg_behind(feet), after.today.hours - before.today.hours
        outcome = outcome.but(party=count_hour(after, behind, ruleset, passed))
        outcome = outcome.then(wear_off, passed * HOUR)
        outcome = outcome.then(marching.after_hour, behind, ruleset, dice)
        if own_rules:
            outcome = outcome.then(own_rules.after_hour, before.feet - party.feet, feet)
        outcome = outcome.then(lookout.after_hour, before.today.feet, course.leg_at(feet))
        is_over = is_cut_short(outcome, before, feet)
    if ahead and ahead.is_reached(feet):
        outcome = outcome.then(stop_at, ahead, lookout.hours_to_forced(outcome.party))
    summary = _summary(party, outcome.party, departure, lost_hours, ruleset)
    after = _with_hours_left(outcome.party, 0 if course.is_run(feet) else last_hour)
    outcome = Outcome(after, (summary.but(delayed_hours=delayed_hours), *checked, *outcome.events))
    if atlas and party.position:
        outcome = outcome.then(note_passed, course, feet, atlas)
        return end_on_the_map(outcome, party.position, course, ruleset, atlas)
    return outcome.then(straying.true_heading, leg, ruleset) if after.today.veer else outcome


def _hours_without_dice(
    party: Party, leg: Leg, last_hour: int, lookout: LegLookout, ruleset: Ruleset
) -> range:
    """The coming hours, up to the first that may end with a roll. They pass together."""
    today = party.today
    until_the_march = max(1, ruleset.march_after_hours + 1 - today.hours)
    is_check_put_off = dc_due(party, leg, ruleset) is not None
    count = min(
        last_hour - today.hours,
        1 if is_check_put_off else today.lost_hours or HOURS_A_DAY,
        HOURS_A_DAY if leg.is_restful else until_the_march,
        lookout.hours_until_a_check(party),
    )
    return range(today.hours + 1, today.hours + count + 1)


def _with_hours_left(party: Party, last_hour: int) -> Party:
    """A halt keeps the rest of the leg. An encounter at the same hour stands in for it."""
    today = party.today
    if today.halt is None:
        return party
    halt = today.halt.but(hours_left=max(0, last_hour - today.hours))
    return party.with_today(halt=None if today.encounter else halt)


def _walk(
    party: Party, course: Course, start: int, feet_by_hour: Sequence[int], ahead: StopAhead | None
) -> Party:
    walked = ahead.hours_cut_short(feet_by_hour, course) if ahead else feet_by_hour
    party = party.with_today(hours=party.today.hours + len(walked))
    party = _moved(party, course, start, walked[-1])
    if spare_feet := feet_by_hour[len(walked) - 1] - walked[-1]:
        hours_start = walked[-2] if len(walked) > 1 else start
        entered = course.entered(hours_start, walked[-1])
        return party.with_today(spare_feet=spare_feet, hexes_this_hour=len(entered))
    return party


def _finish_the_hour(
    party: Party, course: Course, ahead: StopAhead | None, own_rules: LegRules, lookout: LegLookout
) -> Outcome:
    """What a stop left of the last hour, which has been counted. Another stop may cut it short."""
    today, end = party.today, course.rest_of_the_hour(party)
    (feet,) = ahead.hours_cut_short([end], course) if ahead else (end,)
    entered = today.hexes_this_hour + len(course.entered(0, feet)) if feet < end else 0
    party = _moved(party, course, 0, feet).with_today(
        spare_feet=end - feet, hexes_this_hour=entered
    )
    outcome = own_rules.on_entering(party, 0, feet, today.hexes_this_hour)
    return outcome.then(lookout.after_hour, today.feet, course.leg_at(feet))


def _moved(party: Party, course: Course, start: int, end: int) -> Party:
    today = party.today.but(feet=party.today.feet + end - start)
    return _standing_on(party.but(feet=party.feet + end - start, today=today), course.leg_at(end))


def _standing_on(party: Party, here: Leg) -> Party:
    today = party.today.but(
        terrain=here.terrain, region=here.region, by_road=here.road, by_river=here.river
    )
    return party.but(today=today)


def _collapsed(party: Party, leg: Leg, ruleset: Ruleset) -> tuple[Who, ...]:
    return tuple(each.who for each in walkers(party, leg) if not can_walk(each, ruleset))


def _vehicles(party: Party) -> int:
    return sum(each.count for each in vehicles_among(party.gear))


def _summary(
    before: Party, after: Party, departure: Departure, lost_hours: int, ruleset: Ruleset
) -> Traveled:
    leg, feet = departure.leg, after.feet - before.feet
    crossed = departure.course.legs_over(feet)
    system = system_of(ruleset)
    manner = system.movement.manner(before, leg, crossed, ruleset)
    return Traveled(
        direction=leg.direction,
        terrain=listed(dict.fromkeys(ruleset.terrain(each.terrain).name for each in crossed)),
        pace=manner.fastest,
        slowed_to=None if manner.slowest is manner.fastest else manner.slowest,
        guides=manner.guides,
        river=all(each.river for each in crossed),
        road=all(each.road for each in crossed),
        night=leg.night,
        stealth=manner.is_sneaking,
        hours=after.today.hours - before.today.hours,
        lost_hours=lost_hours,
        feet=feet,
        sentry=system.surprise.leg_sentry(before, leg, ruleset),
        carried=tuple(each.who for each in carried(before, leg)),
        collapsed=_collapsed(after, leg, ruleset),
        means=means_over(before, crossed),
        galloped=after.today.galloped and not before.today.galloped,
        upstream=all(each.upstream and each.river for each in crossed),
    )
