"""Knowing an event again, whatever the journal has been through since it was posted.

An event is known by what it says, and not by its entry. So a step that is undone and resolved again
with the same dice is not new, and after a changed die only what differs is.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec

from campaign.history.readers.days import DayTold
from campaign.history.readers.tellings import DAYS_KEPT, StoredRecord
from campaign.models.decoded import plain
from campaign.models.posts import PostedDay
from campaign.posts.new_narration import lines_of
from rules.state.events import Event
from rules.state.meetings import Record
from rules.state.secrets import known_of_each


class Digests(NamedTuple):
    """`by_log` matches `known_of_each`. `every` also has revealed events as they were before."""

    by_log: list[list[str]]
    every: tuple[str, ...]


def digests_of(day: DayTold) -> Digests:
    return _digests(tuple(log.stored for log in day.standing))


def as_posted(day: DayTold) -> PostedDay:
    return PostedDay(digests_of(day).every, lines_of(day.narration))


def all_as_posted(days: Iterable[DayTold]) -> dict[int, PostedDay]:
    return {day.number: as_posted(day) for day in days if day.has_text}


def is_outdated(posted: PostedDay, day: DayTold) -> bool:
    """Whether some of what was posted has since been undone or changed."""
    return bool(Counter(posted.events) - Counter(digests_of(day).every))


@lru_cache(DAYS_KEPT)
def _digests(stored: tuple[StoredRecord, ...]) -> Digests:
    records = [each.decoded() for each in stored]
    by_log = _by_log(records)
    every = Counter(digest for log in by_log for digest in log)
    if any(record.revealed for record in records):
        unrevealed = _by_log([Record(record.events) for record in records])
        every |= Counter(digest for log in unrevealed for digest in log)
    return Digests(by_log, tuple(sorted(every.elements())))


def _by_log(records: Sequence[Record]) -> list[list[str]]:
    """With no DCs, so that hiding or showing them makes nothing new."""
    return [[_digest(e) for e in known] for known in known_of_each(records, hide_dcs=True)]


def _digest(event: Event) -> str:
    written = msgspec.json.encode(_without_blanks(plain(event)), order="sorted")
    return blake2b(written, digest_size=6).hexdigest()


def _without_blanks(data: Any) -> Any:
    """A field that a later release adds is blank in old events, and must not make them new."""
    if isinstance(data, dict):
        return {name: _without_blanks(value) for name, value in data.items() if value}
    if isinstance(data, list | tuple):
        return [_without_blanks(each) for each in data]
    return data
