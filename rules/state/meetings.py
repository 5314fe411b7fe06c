"""A day's encounters, and whether players have been told of each."""

from collections.abc import Collection, Sequence

from rules.core.value import Value
from rules.state.encounter import Encounter
from rules.state.events import Event
from rules.state.events.travel import (
    EncounterBegan,
    EncounterChoice,
    EncounterSettled,
    EncounterShown,
    ThreatNamed,
    ThreatSeen,
)

EncounterEvent = EncounterBegan | ThreatNamed | EncounterShown | EncounterSettled


class Record(Value, frozen=True):
    """One action's events, and the places among them of those that the GM has shown whole."""

    events: Sequence[Event]
    revealed: Collection[int] = ()


class Meeting(Value, frozen=True):
    """`began_in` and `settled_in` are places among the day's records."""

    encounter: Encounter
    began_in: int
    is_shown: bool
    choice: EncounterChoice | None = None
    settled_in: int | None = None

    @property
    def is_told(self) -> bool:
        """While it waits, the GM may yet find that it went unnoticed, or ignore it."""
        was_played = self.choice in (EncounterChoice.GO_ON, EncounterChoice.CAMP)
        return self.is_shown or (was_played and self.encounter.is_plain_to_see)

    def as_seen(self) -> ThreatSeen:
        return ThreatSeen.of(self.encounter)


def meetings_in(records: Sequence[Record]) -> list[Meeting]:
    meetings: list[Meeting] = []
    for number, record in enumerate(records):
        for place, event in enumerate(record.events):
            if isinstance(event, EncounterBegan):
                meetings.append(Meeting(event.encounter, number, place in record.revealed))
            elif meetings and isinstance(event, EncounterEvent):
                meetings[-1] = _after(meetings[-1], event, number)
    return meetings


def _after(meeting: Meeting, event: EncounterEvent, record: int) -> Meeting:
    if isinstance(event, EncounterShown):
        return meeting.but(is_shown=True)
    if isinstance(event, EncounterSettled):
        return meeting.but(choice=event.choice, settled_in=record)
    return meeting.but(encounter=event.encounter)
