"""What lies on a leg's real course: where it stops, and the locations that it passes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rules.core.errors import Refused
from rules.core.value import Value
from rules.party.waiting import waiting_hexes
from rules.state.events.finding import Passed, StopEnded, StoppedAtLocation
from rules.state.hexes import Hex
from rules.state.location_stops import LocationStop, Sighted
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.today import Halt
from rules.travel.course import Course
from rules.travel.encounters import require_no_encounter
from rules.travel.stages import Stage
from rules.world import leads
from rules.world.atlas import Atlas, Location, Prominence, Stopping


class StopAhead(Value, frozen=True):
    """The feet along a course at which the party enters a hex, and is at its center.

    It stops for the hex's `locations`, or to meet those who wait there, or both. Where the course
    ends in that hex, the party first goes as far as it would have.
    """

    hex: Hex
    locations: tuple[Location, ...]
    is_a_meeting: bool
    edge: int
    center: int
    ends_the_course: bool

    def cuts_short(self, feet: int) -> bool:
        return self.is_reached(feet) and not self.ends_the_course

    def is_reached(self, feet: int) -> bool:
        return feet > 0 and feet >= self.edge

    def hours_cut_short(self, feet_by_hour: Sequence[int], course: Course) -> list[int]:
        """Up to the hour that enters the hex. One that would cross it ends at its center."""
        for done, feet in enumerate(feet_by_hour):
            if self.cuts_short(feet):
                is_crossed = bool(course.entered(self.center, feet))
                return [*feet_by_hour[:done], self.center if is_crossed else feet]
        return list(feet_by_hour)


def due_to_stop(party: Party, locations: Iterable[Location]) -> list[Location]:
    """Those that will stop the day when the party next enters their hex."""
    made = set(party.stops_made)
    return [
        each
        for each in locations
        if each.stops_day is Stopping.EVERY
        or (each.stops_day is Stopping.FIRST and each.number not in made and each.secret_digest)
    ]


def stop_ahead(party: Party, course: Course, atlas: Atlas | None) -> StopAhead | None:
    """The first. The hex that the party sets out from is not entered."""
    stopping = due_to_stop(party, atlas.locations) if atlas else []
    camps = waiting_hexes(party) if course.stages else []
    hexes = {*camps, *(each.hex for each in stopping)}
    for edge, stage in _entrances(course) if hexes else ():
        if stage.hex in hexes:
            here = tuple(each for each in stopping if each.hex == stage.hex)
            is_last = course.ending is not None and stage is course.stages[-1]
            return StopAhead(stage.hex, here, stage.hex in camps, edge, stage.end, is_last)
    return None


def stop_at(party: Party, ahead: StopAhead, hours_to_encounter: int | None) -> Outcome:
    """It halts the day as a custom rule does."""
    party = party.with_today(halt=Halt(is_a_meeting=ahead.is_a_meeting))
    if not ahead.locations:
        return Outcome(party)
    there = sighted(party, ahead.locations)
    stop = LocationStop(there, party.today.hours, hours_to_encounter=hours_to_encounter)
    party = party.but(stops_made=tuple(sorted({*party.stops_made, *stop.numbers})))
    return Outcome(party.with_today(stopped_at=stop), (StoppedAtLocation(stop),))


def end_stop(party: Party, *, camps: bool = False) -> Outcome:
    if party.today.stopped_at is None:
        return Outcome(party)
    spare_feet = 0 if camps else party.today.spare_feet
    return Outcome(party.with_today(stopped_at=None, spare_feet=spare_feet), (StopEnded(camps),))


def camp_at_stop(party: Party) -> Outcome:
    """The rest of the leg is given up."""
    require_no_encounter(party)
    if party.today.stopped_at is None:
        raise Refused("No location has stopped the day.")
    return end_stop(party.with_today(halt=None), camps=True)


def note_passed(party: Party, course: Course, feet: int, atlas: Atlas) -> Outcome:
    """Those that stopped the day have been told of already."""
    entered = [stage.hex for edge, stage in _entrances(course) if feet and edge <= feet]
    order = {hex: place for place, hex in enumerate(entered)}
    there = [each for each in atlas.locations if each.hex in order]
    if stop := party.today.stopped_at:
        there = [each for each in there if each.number not in stop.numbers]
    there.sort(key=lambda each: order[each.hex])
    passed = zip(there, sighted(party, there), strict=True)
    keyed = tuple(seen for each, seen in passed if seen.is_unseen or each.secret_digest)
    return Outcome(party, (Passed(keyed),) if keyed else ())


def sighted(party: Party, locations: Iterable[Location]) -> tuple[Sighted, ...]:
    return tuple(Sighted(e.number, e.name, e.hex, _is_unseen(party, e)) for e in locations)


def _is_unseen(party: Party, location: Location) -> bool:
    return location.prominence is Prominence.HIDDEN and not leads.is_found(party, location)


def _entrances(course: Course) -> Iterator[tuple[int, Stage]]:
    """The first stage in each new hex, with the feet at which it starts."""
    return ((last.end, stage) for last, stage in pairwise(course.stages) if stage.hex != last.hex)
