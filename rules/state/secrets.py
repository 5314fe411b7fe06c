"""What players may know of a day."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.core.rolls import Roll
from rules.core.value import Value
from rules.state.attempt import Attempt
from rules.state.events import Event
from rules.state.events.custom import DayStopped
from rules.state.events.travel import (
    EncounterBegan,
    ThreatNamed,
    Traveled,
    as_last_described,
)
from rules.state.joined_legs import joined
from rules.state.meetings import Meeting, Record, meetings_in
from rules.state.pauses import pauses_in, withheld


def known_to_players(records: Sequence[Record], *, hide_dcs: bool) -> list[Event]:
    """Of one day's records, in their order."""
    return with_legs_joined(records, known_of_each(records, hide_dcs=hide_dcs))


def known_of_each(records: Sequence[Record], *, hide_dcs: bool) -> list[list[Event]]:
    """Record by record, so a leg that a secret has cut is still in two."""
    in_turn = iter(meetings_in(records))
    known = [list(_known_of(record, in_turn, hide_dcs=hide_dcs)) for record in records]
    for place in withheld(pauses_in(records)):
        known[place] = []
    return known


def with_legs_joined(records: Sequence[Record], of_each: Sequence[Sequence[Event]]) -> list[Event]:
    """`of_each` has what is known of each record, or any part of that."""
    known, rejoined = list(of_each), set()
    for pause in reversed(pauses_in(records)):
        before, after = pause.began_in, pause.settled_in
        if after is not None and pause.split_a_leg and not pause.is_told:
            known[before], known[after] = joined(known[before], known[after])
            rejoined.add(before)
    for place in reversed(range(len(records) - 1)):
        if place not in rejoined and any(map(_stops_a_leg_in_secret, records[place].events)):
            later = range(place + 1, len(records))
            after = next((n for n in later if Traveled in map(type, known[n])), place + 1)
            known[place], known[after] = joined(known[place], known[after])
    return [event for events in known for event in events]


def kept_from_players(events: Sequence[Event], *, hide_dcs: bool) -> dict[int, Event]:
    """By their place, the events that players see only part of, or nothing."""
    return {
        place: event
        for place, event in as_last_described(events).items()
        if _without_hidden_dcs(event.for_players(), hide_dcs=hide_dcs) != event
    }


def _known_of(record: Record, meetings: Iterator[Meeting], *, hide_dcs: bool) -> Iterator[Event]:
    """An encounter is told where it began, as the GM last described it."""
    for place, event in enumerate(record.events):
        is_revealed = place in record.revealed
        if isinstance(event, EncounterBegan):
            if (meeting := next(meetings)).is_told:
                yield EncounterBegan(meeting.encounter) if is_revealed else meeting.as_seen()
        elif is_revealed and not isinstance(event, ThreatNamed):
            yield event
        elif known := event.for_players():
            yield _without_hidden_dcs(known, hide_dcs=hide_dcs)


def _stops_a_leg_in_secret(event: Event) -> bool:
    return isinstance(event, DayStopped) and event.by.secret and event.when.is_in_travel


def _without_hidden_dcs(value: Any, *, hide_dcs: bool) -> Any:
    """The same value with the DC taken out of each roll in it that hides one."""
    if isinstance(value, Roll):
        return value.without_dc() if hide_dcs or value.check.hides_dc else value
    if isinstance(value, Attempt):
        return value.without_target() if hide_dcs else value
    if isinstance(value, tuple):
        return tuple(_without_hidden_dcs(each, hide_dcs=hide_dcs) for each in value)
    if isinstance(value, Value):
        fields = value.__struct_fields__
        return value.but(
            **{n: _without_hidden_dcs(getattr(value, n), hide_dcs=hide_dcs) for n in fields}
        )
    return value
