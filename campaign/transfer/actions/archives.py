"""Loading a campaign file as a new campaign, whole or not at all.

It is saved in many short transactions, so that other campaigns need not wait for it, and gets its
GM only with the last.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import TypeVar

import msgspec
from django.db import DataError, IntegrityError, transaction
from django.utils import timezone

from campaign.journal import storage
from campaign.journal.changes import changes_between
from campaign.journal.entries import log_of
from campaign.journal.search import made_searchable, save_logs
from campaign.models import Campaign, Cave, Day, EncounterTable, Entry, Map, Party, Undo, User
from campaign.models.decoded import plain
from campaign.models.posts import Post
from campaign.transfer.actions.archive_checks import require_sound
from campaign.transfer.files.archive import Archive, SavedEntry, SavedMap, damaged, unpack
from campaign.world.actions import texts
from campaign.world.drawing.pictures import digest_of
from rules.core import limits
from rules.core.errors import Refused
from rules.state import party

_BATCH = 200
_GIVEN_UP_AFTER = timedelta(days=1)
# What a file that was edited by hand can raise, in the rules or in the database.
_MISFITS = (ArithmeticError, LookupError, TypeError, ValueError, Refused, DataError, IntegrityError)

T = TypeVar("T")


def load_campaign(gm: User, file: bytes) -> Campaign:
    archive, pictures = unpack(file)
    # A server that was stopped in the middle of a file left this behind.
    long_ago = timezone.now() - _GIVEN_UP_AFTER
    Campaign.objects.filter(is_loading=True, changed_at__lt=long_ago).delete()
    campaign = _campaign(archive, gm)
    try:
        require_sound(archive, pictures)
        campaign.save()
        _fill(campaign, archive, pictures)
    except _MISFITS as error:
        Campaign.objects.filter(pk=campaign.pk).delete()
        raise damaged(error) from None
    with transaction.atomic():
        campaign.is_loading = False
        campaign.save()
        campaign.gms.add(gm)
    return campaign


def _campaign(archive: Archive, gm: User) -> Campaign:
    name = archive.name
    if gm.campaigns.filter(name=name).exists():
        name = f"{name[: limits.NAME_LENGTH - 7]} (copy)"
    campaign = Campaign(name=name, seed=archive.seed, is_loading=True)
    campaign.next_number = archive.party.next_number
    campaign.house_rules, campaign.plan = archive.ruleset, archive.plan
    campaign.calendar, campaign.caving_orders = archive.calendar, archive.caving_orders
    campaign.sharing, campaign.waiting = archive.sharing, archive.waiting
    return campaign


def _fill(campaign: Campaign, archive: Archive, pictures: Sequence[bytes]) -> None:
    with transaction.atomic():
        Party.objects.create(campaign=campaign)
        storage.save(campaign, archive.party, changes_between(party.Party(), archive.party))
    Cave.objects.bulk_create(
        Cave(campaign=campaign, number=e.number, stored_layout=plain(e)) for e in archive.caves
    )
    EncounterTable.objects.bulk_create(
        EncounterTable(campaign=campaign, number=each.number, stored_table=plain(each))
        for each in archive.tables
    )
    if archive.map:
        _save_map(campaign, archive.map, pictures)
    for days in _batches(archive.days):
        rows = (Day(campaign=campaign, **msgspec.structs.asdict(each)) for each in days)
        Day.objects.bulk_create(map(made_searchable, rows))
    for entries in _batches(archive.entries):
        _save_entries(campaign, entries)
    for undos in _batches(archive.undos):
        Undo.objects.bulk_create(
            Undo(
                campaign=campaign,
                summary=each.summary,
                stored_taken=plain(each.taken),
                stored_map_change=plain(each.map_change),
            )
            for each in undos
        )
    for posts in _batches(archive.posts):
        Post.objects.bulk_create(Post.of(campaign, e.coverage, e.author, e.made_at) for e in posts)


def _save_map(campaign: Campaign, saved: SavedMap, pictures: Sequence[bytes]) -> None:
    row = Map(campaign=campaign, forgotten_until=saved.forgotten_until)
    row.atlas, row.changes, row.backdrop = saved.atlas, saved.ways_back, saved.backdrop
    row.save()
    for batch in _batches(saved.texts):
        texts.store(row, batch)
    for jpeg in pictures:
        row.pictures.get_or_create(digest=digest_of(jpeg), defaults={"jpeg": jpeg})


def _save_entries(campaign: Campaign, batch: Sequence[SavedEntry]) -> None:
    entries = Entry.objects.bulk_create(_entry(campaign, each) for each in batch)
    logs = (
        log_of(entry, log.day, log.events, log.revealed)
        for entry, saved in zip(entries, batch, strict=True)
        for log in saved.logs
    )
    save_logs(campaign, logs)


def _entry(campaign: Campaign, saved: SavedEntry) -> Entry:
    fields = msgspec.structs.asdict(saved)
    del fields["logs"]
    return Entry(campaign=campaign, stored_changes=plain(fields.pop("changes")), **fields)


def _batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH))
