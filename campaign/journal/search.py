"""The words that are kept beside a log's events, so that a search need not tell every day."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import QuerySet

from campaign import words
from campaign.models import Campaign, Log
from rules.state.events import Event
from rules.state.meetings import EncounterEvent, Record

_BATCH = 200


def record_of(log: Log) -> Record:
    return Record(log.events, log.revealed)


def gms_text(events: Iterable[Event]) -> str:
    return words.searchable(line.text for line in words.tell(events))


def save_logs(campaign: Campaign, logs: Iterable[Log]) -> None:
    saved = Log.objects.bulk_create(logs)
    if days := {log.day for log in saved if _bears_on_an_encounter(log.events)}:
        index_for_players(campaign.logs.filter(day__in=days))


def index_for_players(days: QuerySet[Log]) -> None:
    """For all the logs of some days of one campaign."""
    logs = days.select_related("entry").order_by("day", "entry__number")
    logs = logs.only(
        "campaign", "day", "stored_events", "revealed", "players_text", "entry__undone_by"
    )
    changed = {}
    for _, day in groupby(logs.iterator(_BATCH), lambda log: log.day):
        earlier: list[Record] = []
        for log in day:
            record = record_of(log)
            if (text := _players_text(record, earlier)) != log.players_text:
                changed[log.pk] = text
            if not log.entry.undone_by:
                earlier.append(record)
    _store("players_text", changed)


def after_migrating(plan: Sequence[object] = (), **signal: object) -> None:
    """A new release may word a day otherwise, or keep more of it secret."""
    executor = MigrationExecutor(connection)
    if plan and not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        for campaign in Campaign.objects.only("pk"):
            index_afresh(campaign)


@transaction.atomic
def index_afresh(campaign: Campaign) -> None:
    logs = campaign.logs.only("campaign", "stored_events", "text").iterator(_BATCH)
    texts = ((log, gms_text(log.events)) for log in logs)
    _store("text", {log.pk: text for log, text in texts if text != log.text})
    index_for_players(campaign.logs.all())


def _store(column: str, texts: Mapping[int, str]) -> None:
    """Row by row, which is quicker than `bulk_update` is at building its query."""
    for pk, text in texts.items():
        Log.objects.filter(pk=pk).update(**{column: text})


def _players_text(record: Record, earlier: Sequence[Record]) -> str:
    """Showing or settling an encounter changes how the day before it is told. Those words are
    kept with the later log, so that they go when it is undone."""
    if _bears_on_an_encounter(record.events):
        return words.searchable_by_players([*earlier, record])
    return words.searchable_by_players([record])


def _bears_on_an_encounter(events: Iterable[Event]) -> bool:
    return any(isinstance(event, EncounterEvent) for event in events)
