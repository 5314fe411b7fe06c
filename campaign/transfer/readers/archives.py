"""A whole campaign, for its file."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from campaign.journal import storage
from campaign.models import Campaign, Log, Map, Picture
from campaign.models.world import map_of
from campaign.transfer.files.archive import (
    Archive,
    SavedDay,
    SavedEntry,
    SavedLog,
    SavedMap,
    SavedPost,
    SavedUndo,
    pack,
)
from rules.core.errors import Refused

_TRIES = 5
_BATCH = 200


def read_campaign_file(campaign_id: int) -> bytes:
    """It takes no lock, so that it works on a full disk, and reads again if anyone has written."""
    campaigns = Campaign.objects.filter(pk=campaign_id)
    for _ in range(_TRIES):
        campaign = campaigns.get()
        archive = _archive(campaign)
        file = pack(archive, _entries(campaign), _pictures(campaign, archive))
        if campaigns.filter(revision=campaign.revision).exists():
            return file
    raise Refused("The campaign kept changing while it was read. Try again in a quiet moment.")


def _archive(campaign: Campaign) -> Archive:
    """All but its entries."""
    row = map_of(campaign)
    return Archive(
        name=campaign.name,
        seed=campaign.seed,
        ruleset=campaign.house_rules,
        plan=campaign.plan,
        calendar=campaign.calendar,
        caving_orders=campaign.caving_orders,
        sharing=campaign.sharing,
        waiting=campaign.waiting,
        party=storage.load(campaign),
        map=_map(row) if row else None,
        caves=[each.layout for each in campaign.caves.all()],
        tables=[each.table for each in campaign.tables.all()],
        days=[
            SavedDay(*day)
            for day in campaign.days.order_by("number").values_list(*SavedDay.__struct_fields__)
        ],
        entries=[],
        undos=[
            SavedUndo(each.summary, each.taken, each.map_change) for each in campaign.undos.all()
        ],
        posts=[SavedPost(e.author, e.made_at, e.coverage) for e in campaign.posts.all()],
    )


def _map(row: Map) -> SavedMap:
    texts = list(row.texts.order_by("digest").values_list("text", flat=True))
    return SavedMap(row.atlas, row.changes, row.backdrop, row.forgotten_until, texts)


def _pictures(campaign: Campaign, archive: Archive) -> list[bytes]:
    """The one in use first."""
    backdrop = archive.map and archive.map.backdrop
    pictures = Picture.objects.filter(map__campaign=campaign)
    in_order = sorted(pictures, key=lambda each: not backdrop or each.digest != backdrop.digest)
    return [bytes(each.jpeg) for each in in_order]


def _entries(campaign: Campaign) -> Iterator[SavedEntry]:
    columns = [name for name in SavedEntry.__struct_fields__ if name != "logs"]
    entries = campaign.entries.iterator(_BATCH)
    while batch := list(islice(entries, _BATCH)):
        logs = defaultdict(list)
        for log in Log.objects.filter(entry__in=batch).defer("text", "players_text").order_by("pk"):
            logs[log.entry_id].append(SavedLog(log.day, log.events, log.revealed))
        for entry in batch:
            yield SavedEntry(**{e: getattr(entry, e) for e in columns}, logs=logs[entry.pk])
