"""Straying: the day's secret check, both places at a leg's end, and finding the way again."""

from itertools import takewhile

from rules.core.checks import Check
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.errors import Refused
from rules.core.rolls import roll_checks
from rules.state.astray import Veer
from rules.state.events.caches import CacheReached
from rules.state.events.straying import BearingsFound, Cue, Strayed, Veered, WayChecked
from rules.state.hexes import Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.travel import routes
from rules.travel.course import Course, Detour
from rules.travel.departure import Departure
from rules.travel.detours import can_go_wrong, steps_of
from rules.travel.navigation import can_get_lost, stray_check
from rules.world import fog, reckoning
from rules.world.atlas import Atlas

VEER_DIE = 6


def check_due(departure: Departure, ruleset: Ruleset, atlas: Atlas | None) -> Check | None:
    """It is made for the day's first leg in which any step could go wrong."""
    party, course = departure.party, departure.course
    check = stray_check(party, departure.leg, ruleset)
    if check is None or atlas is None or not course.stages:
        return check
    half, feet = atlas.grid.feet // 2, departure.feet_by_hour[-1]
    begun = (step for step in steps_of(course) if step[0].end - half < feet)
    return check if any(can_go_wrong(party, *step, ruleset, atlas) for step in begun) else None


def check_the_way(party: Party, check: Check, dice: Dice) -> Outcome:
    scope = DiceScope(dice, party.day, "the way")
    (roll,) = roll_checks([check], scope)
    party = party.with_today(way_checked=True)
    if roll.passed:
        return Outcome(party, (WayChecked(roll),))
    face = scope.one(Purpose.VEER, VEER_DIE)
    veer = Veer.LEFT if face.value <= VEER_DIE // 2 else Veer.RIGHT
    return Outcome(party.with_today(veer=veer), (WayChecked(roll, face, veer),))


def true_heading(party: Party, leg: Leg, ruleset: Ruleset) -> Outcome:
    """All that there is to tell of a leg with no map."""
    veer = party.today.veer
    if veer is None or not can_get_lost(party, leg, ruleset):
        return Outcome(party)
    return Outcome(party, (Veered(leg.direction, veer),))


def follow(party: Party, course: Course, detour: Detour, feet: int, atlas: Atlas) -> Outcome:
    """Move both places so many feet. A party that finds itself has its route still to find."""
    if detour.cue is None or not detour.is_found_by(feet):
        return _astray_after(party, course, detour.believed, feet, atlas)
    outcome = _astray_after(party, course, detour.believed, detour.found_at, atlas)
    # A cache on the way was on familiar ground, so the party knew where it had come to.
    events = (
        CacheReached(each.cache.put_right) if isinstance(each, CacheReached) else each
        for each in outcome.events
    )
    outcome = outcome.but(events=tuple(events)).then(reckoning.put_right, detour.cue, atlas)
    start = routes.position_on(outcome.party, atlas)
    position = course.position_at(Position(start.hex), feet, atlas.grid.feet // 2)
    position = (position if feet else start).but(stops=_stops_left(course, detour, feet))
    onward = course.path(feet)[len(course.path(detour.found_at)) - 1 :]
    return outcome.but(party=outcome.party.but(position=position)).then(fog.explore, onward, atlas)


def _astray_after(
    party: Party, course: Course, believed: Course, feet: int, atlas: Atlas
) -> Outcome:
    """A party is astray from the first hex that it takes for another."""
    if not feet:
        return Outcome(party)
    path, reckoned, half = course.path(feet), believed.path(feet), atlas.grid.feet // 2
    position = believed.position_at(routes.position_on(party, atlas), feet, half)
    outcome = Outcome(party.but(position=position))
    if party.astray is None:
        pairs = takewhile(lambda pair: pair[0] == pair[1], zip(path, reckoned, strict=True))
        right = [hex for hex, _ in pairs]
        outcome = outcome.then(fog.explore, right, atlas)
        if right == path:
            return outcome
        path, reckoned = path[len(right) - 1 :], reckoned[len(right) - 1 :]
    outcome = outcome.then(reckoning.wander, path, reckoned, atlas)
    assert outcome.party.astray is not None
    astray = outcome.party.astray.but(position=course.position_at(Position(path[0]), feet, half))
    return outcome.but(party=outcome.party.but(astray=astray))


def _stops_left(course: Course, detour: Detour, feet: int) -> tuple[Hex, ...]:
    stops = detour.stops
    for stage in course.stages:
        if stage.inward and detour.found_at <= stage.end <= feet and stage.hex in stops[:1]:
            stops = stops[1:]
    return stops


def whereabouts(party: Party, atlas: Atlas) -> Strayed | None:
    if party.astray is None or party.position is None:
        return None
    believed, real, grid = party.position.hex, party.astray.position.hex, atlas.grid
    return Strayed(real, grid.feet_between(believed, real), grid.bearing(believed, real))


def find_bearings(party: Party, atlas: Atlas | None) -> Outcome:
    """At the GM's word. It also ends the day's veer."""
    if party.astray and atlas:
        return reckoning.put_right(party, Cue.GM, atlas)
    if party.today.veer is None:
        raise Refused("The party has not strayed, so there is nothing to put right.")
    return Outcome(party.with_today(veer=None), (BearingsFound(Cue.GM),))


def place(party: Party, atlas: Atlas, hex: Hex | None) -> Outcome:
    """A party that the GM puts somewhere knows where it is, and so where it has been."""
    found = reckoning.put_right(party, Cue.GM, atlas)
    return found.then(fog.place, atlas, hex)
