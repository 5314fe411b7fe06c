"""Where a day waited for the GM, at an encounter or a location, and whether players know why."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from rules.core.value import Value
from rules.state.events.camp import LeadSet
from rules.state.events.evening import DaysSkipped
from rules.state.events.finding import StopEnded, StoppedAtLocation
from rules.state.events.travel import EncounterChoice
from rules.state.location_stops import LocationStop
from rules.state.meetings import Meeting, Record, meetings_in


class Pause(Value, frozen=True):
    """`began_in` and `settled_in` are places among the day's records.

    It `split_a_leg` if the party then went on with hours that were left.
    """

    began_in: int
    is_told: bool
    settled_in: int | None = None
    split_a_leg: bool = False


def pauses_in(records: Sequence[Record]) -> list[Pause]:
    """An encounter stands for a location that stopped the same hour."""
    pauses = {each.began_in: each for each in _at_locations(records)}
    encounters = [_at_an_encounter(each) for each in meetings_in(records)]
    for each in encounters:
        pauses.pop(each.began_in, None)
    return sorted([*encounters, *pauses.values()], key=attrgetter("began_in"))


def withheld(pauses: Sequence[Pause]) -> set[int]:
    """The records that players must wait for, since a day that stops short gives its cause away.

    They are the step that came to the waiting secret, and any before it that it went on from
    without players' knowledge.
    """
    records: set[int] = set()
    for pause in reversed(pauses):
        if pause.is_told or (pause.settled_in is not None and pause.settled_in not in records):
            break
        records.add(pause.began_in)
    return records


def _at_an_encounter(meeting: Meeting) -> Pause:
    went_on = meeting.encounter.hours_left > 0 and meeting.choice is not EncounterChoice.CAMP
    return Pause(meeting.began_in, meeting.is_told, meeting.settled_in, went_on)


def _at_locations(records: Sequence[Record]) -> Iterator[Pause]:
    for number, record in enumerate(records):
        for place, event in enumerate(record.events):
            if isinstance(event, StoppedAtLocation):
                is_told = place in record.revealed or not event.stop.is_secret
                yield _what_followed(Pause(number, is_told), event.stop, records)


def _what_followed(pause: Pause, stop: LocationStop, records: Sequence[Record]) -> Pause:
    """Players are told of a hidden location by its being marked found."""
    for number in range(pause.began_in + 1, len(records)):
        for event in records[number].events:
            if isinstance(event, LeadSet) and event.lead.location in stop.numbers:
                pause = pause.but(is_told=True)
            elif isinstance(event, StopEnded):
                return pause.but(settled_in=number, split_a_leg=not event.camps)
            elif isinstance(event, DaysSkipped):
                return pause.but(settled_in=number)
    return pause
