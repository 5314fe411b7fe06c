"""The words that are kept beside a log's events, so that a search need not tell every day."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import QuerySet

from campaign import words
from campaign.models import Campaign, Day, Log
from campaign.words.narration import to_search
from rules.state.events.evening import DayEnded
from rules.state.events.finding import StopEnded
from rules.state.meetings import EncounterEvent, Record

_BATCH = 200
# These decide what players know of an earlier step of their day.
_OF_A_PAUSE = EncounterEvent | StopEnded
_TEXTS = ("text", "players_text")


def record_of(log: Log) -> Record:
    return Record(log.events, log.revealed)


def save_logs(campaign: Campaign, logs: Iterable[Log]) -> None:
    """Each comes with the words of its own events. Some have a say in those of their whole day."""
    saved = Log.objects.bulk_create(logs)
    days = {log.day for log in saved if _bears_on_a_pause(log)}
    if closed := {log.day for log in saved if log.closing} - days:
        counts = Counter(campaign.logs.filter(day__in=closed).values_list("day", flat=True))
        days |= {day for day, count in counts.items() if count > 1}
    if days:
        index_days(campaign.logs.filter(day__in=days))


def index_days(days: QuerySet[Log]) -> None:
    """For all the logs of some days of one campaign."""
    logs = days.select_related("entry").order_by("day", "entry__number")
    logs = logs.only("campaign", "day", "stored_events", "revealed", *_TEXTS, "entry__undone_by")
    changed = {}
    for _, day in groupby(logs.iterator(_BATCH), lambda log: log.day):
        earlier: list[Record] = []
        for log in day:
            record = record_of(log)
            if (texts := _texts(record, earlier)) != (log.text, log.players_text):
                changed[log.pk] = dict(zip(_TEXTS, texts, strict=True))
            if not log.entry.undone_by:
                earlier.append(record)
    # Row by row, which is quicker than `bulk_update` is at building its query.
    for pk, columns in changed.items():
        Log.objects.filter(pk=pk).update(**columns)


def made_searchable(day: Day) -> Day:
    narration = to_search(day.narration)
    day.text = words.searchable([narration, day.notes])
    day.players_text = words.searchable([narration])
    return day


def after_migrating(plan: Sequence[object] = (), **signal: object) -> None:
    """A new release may word a day otherwise, or keep more of it secret."""
    executor = MigrationExecutor(connection)
    if plan and not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        for campaign in Campaign.objects.only("pk"):
            index_afresh(campaign)


@transaction.atomic
def index_afresh(campaign: Campaign) -> None:
    index_days(campaign.logs.all())
    Day.objects.bulk_update(map(made_searchable, campaign.days.all()), _TEXTS, _BATCH)


def _texts(record: Record, earlier: Sequence[Record]) -> tuple[str, str]:
    """Ending a day, or showing or settling what stopped it, changes how the day so far is told.
    Those words are kept with the later log, so that they go when it is undone."""
    if not any(isinstance(event, _OF_A_PAUSE | DayEnded) for event in record.events):
        earlier = []
    events = [event for each in earlier for event in each.events]
    return (
        words.searchable_by_gms(record.events, events),
        words.searchable_by_players([*earlier, record]),
    )


def _bears_on_a_pause(log: Log) -> bool:
    return any(isinstance(event, _OF_A_PAUSE) for event in log.events)
