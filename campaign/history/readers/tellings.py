"""A day's events in words, kept so that a page does not decode and word them again.

The key is all that the words depend on: the stored events themselves, and the audience. So
nothing has to be forgotten when a die is changed, an entry is undone or a secret is shown.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

import msgspec

from campaign import words
from campaign.words import Line, RollExplanation, Tone
from campaign.words.paragraph import days
from campaign.words.paragraph.happenings import Happenings
from rules.state.events import AnyEvent, Event
from rules.state.events.evening import RunStopped
from rules.state.events.party import DieChanged
from rules.state.events.travel import WeatherSet
from rules.state.meetings import Record
from rules.state.secrets import known_to_players
from rules.state.weather import Weather

DAYS_KEPT = 256
_EVENTS = msgspec.json.Decoder(list[AnyEvent])


class Audience(Enum):
    GM = auto()
    PLAYERS = auto()
    PLAYERS_WITHOUT_DCS = auto()


class StoredRecord(NamedTuple):
    """A log's events and the places of those revealed, as the JSON that the database holds."""

    events: str
    revealed: str

    def decoded(self) -> Record:
        return Record(_EVENTS.decode(self.events), msgspec.json.decode(self.revealed))


class Telling:
    """Requests share it, so nothing in it is to be changed."""

    def __init__(self, records: Sequence[Record], audience: Audience) -> None:
        self.events_by_log = [record.events for record in records]
        known: list[Event] = [event for record in records for event in record.events]
        if audience is not Audience.GM:
            known = known_to_players(records, hide_dcs=audience is Audience.PLAYERS_WITHOUT_DCS)
        self.happenings = Happenings(known)
        told = words.tell(known)
        self.ledger = [e for e in told if isinstance(e, Line) and e.tone is not Tone.BOOKKEEPING]
        self.explanations = [each for each in told if isinstance(each, RollExplanation)]
        self.rolls = sum(bool(each.faces) for each in self.explanations)
        self.story = days.paragraph(self.happenings)
        self.gist = days.gist([self.happenings])

    @cached_property
    def is_quiet(self) -> bool:
        return days.is_quiet(self.happenings)

    @cached_property
    def weather(self) -> str:
        latest = self.happenings.last(WeatherSet)
        is_told = latest is not None and latest.weather != Weather()
        return words.weather.weather(latest.weather) if latest and is_told else ""

    @cached_property
    def remarks(self) -> list[str]:
        """What the GM's last clicks came to, which is no part of the story."""
        latest = (self.happenings.last(RunStopped), self.happenings.last(DieChanged))
        return [words.headline([event]) for event in latest if event]

    @cached_property
    def dice(self) -> frozenset[str]:
        return frozenset(key for each in self.explanations for key in each.faces)


@lru_cache(DAYS_KEPT)
def telling_of(records: tuple[StoredRecord, ...], audience: Audience) -> Telling:
    return Telling([record.decoded() for record in records], audience)
