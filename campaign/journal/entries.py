"""Writing an entry, with a log for each day that it tells of."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from campaign import words
from campaign.journal.search import save_logs
from campaign.journal.writing import Stale, Write
from campaign.models import Campaign, Entry, Log
from campaign.models.decoded import plain
from campaign.models.journal import Change, as_summary
from rules.state.events import Event
from rules.state.events.evening import DayEnded, DaysSkipped, RunStopped
from rules.state.events.party import Corrected
from rules.state.meetings import Record
from rules.state.outcome import Outcome


def record(write: Write, inputs: object, outcome: Outcome, summary: str, **fields: Any) -> Entry:
    """Save an outcome as the journal's next entry. What was undone can then not be redone."""
    campaign, day = write.campaign, write.party.day
    entry = campaign.entries.create(
        number=campaign.entries.last_number() + 1,
        author=write.click.author,
        by_player=write.click.by_player,
        day=day,
        summary=as_summary(summary),
        inputs=plain(inputs),
        stored_changes=plain(write.save(outcome.party)),
        **fields,
    )
    days = _by_day(day, outcome.events)
    save_logs(campaign, (log_of(entry, number, events) for number, events in days.items()))
    campaign.undos.all().delete()
    return entry


def rewrite(
    entry: Entry, day: int, changes: list[Change], events: Iterable[Event], summary: str
) -> None:
    """Give an entry what came of running it again. An event that was revealed stays so if it is
    the same."""
    shown = [log.events[place] for log in entry.logs.all() for place in log.revealed]
    entry.changes, entry.summary = changes, as_summary(summary)
    entry.save()
    entry.logs.all().delete()
    logs = (
        log_of(entry, number, told, [place for place, each in enumerate(told) if each in shown])
        for number, told in _by_day(day, events).items()
    )
    save_logs(entry.campaign, logs)


def standing(campaign: Campaign, number: int) -> Entry:
    entry = campaign.entries.standing().filter(number=number).first()
    if entry is None:
        raise Stale("That has already been undone, so nothing more has changed.")
    return entry


def log_of(entry: Entry, day: int, events: Sequence[Event], revealed: Sequence[int] = ()) -> Log:
    return Log(
        campaign=entry.campaign,
        entry=entry,
        day=day,
        stored_events=plain(events),
        text=words.searchable_by_gms(events),
        players_text=words.searchable_by_players([Record(events, revealed)]),
        revealed=list(revealed),
        closing=plain(next((each for each in events if isinstance(each, DayEnded)), None)),
    )


def _by_day(day: int, events: Iterable[Event]) -> dict[int, list[Event]]:
    days: dict[int, list[Event]] = defaultdict(list, {day: []})
    for event in events:
        days[max(days) if isinstance(event, RunStopped) else day].append(event)
        if isinstance(event, Corrected) and event.day != day:
            days[event.day].append(event)
        elif isinstance(event, DayEnded | DaysSkipped):
            day += event.days if isinstance(event, DaysSkipped) else 1
    return days
