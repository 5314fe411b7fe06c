"""Where a leg leaves the party on a map."""

from rules.state.choices import Direction
from rules.state.events.travel import Traveled
from rules.state.events.world import Reached
from rules.state.hexes import Grid
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.travel import routes, straying
from rules.travel.course import Course
from rules.travel.parking import park
from rules.travel.stages import Stage
from rules.world.atlas import Atlas
from rules.world.fog import explore


def end_on_the_map(
    outcome: Outcome, start: Position, course: Course, ruleset: Ruleset, atlas: Atlas
) -> Outcome:
    """Move the party by what it traveled. Where the way has ended, no hours are left to go on.

    The heading and the hex that it reports are those that the party believes in.
    """
    summary = outcome.events[0]
    assert isinstance(summary, Traveled)
    feet, leg, detour = summary.feet, course.leg, course.detour
    ending = course.ending if course.is_run(feet) else None
    if ending and (met := outcome.party.today.encounter):
        outcome = outcome.but(party=outcome.party.with_today(encounter=met.but(hours_left=0)))
    outcome = outcome.then(_move, start, course, feet, atlas)
    if (parked := course.parked_after(feet)) is not None:
        outcome = outcome.then(park, parked)
    is_found = detour is not None and detour.is_found_by(feet)
    if is_found:
        outcome = outcome.but(party=routes.brought_up_to_date(outcome.party, leg, ruleset, atlas))
    party = outcome.party
    position, real = routes.position_on(party, atlas), routes.true_position_on(party, atlas)
    if leg.to_destination or leg.river or leg.road:
        told = detour.believed if detour and not is_found else course
        first = Position(course.stages[0].hex) if is_found else start
        direction = _bearing(first, position, told.stages_over(feet)[-1], atlas.grid)
        outcome = outcome.but(events=(summary.but(direction=direction), *outcome.events[1:]))
    name = "" if position.is_just_short else atlas.open_name(real.hex)
    outcome = outcome.noting(Reached(position.hex, name, ending))
    strayed = straying.whereabouts(party, atlas)
    return outcome.noting(strayed) if strayed else outcome


def _move(party: Party, start: Position, course: Course, feet: int, atlas: Atlas) -> Outcome:
    if course.detour:
        return straying.follow(party, course, course.detour, feet, atlas)
    position = course.position_at(start, feet, atlas.grid.feet // 2)
    return explore(party.but(position=position), course.path(feet) if feet else [start.hex], atlas)


def _bearing(start: Position, end: Position, last: Stage, grid: Grid) -> Direction:
    """Within one hex, the way that the party last walked or, if it was lost, meant to."""
    if start.hex != end.hex:
        return grid.bearing(start.hex, end.hex)
    ends = (last.side, last.hex) if last.inward else (last.hex, last.side)
    return grid.bearing(*ends)
