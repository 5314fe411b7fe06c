"""A whole campaign, for its file."""

from collections import defaultdict

from campaign.files.archive import Archive, SavedDay, SavedEntry, SavedLog, SavedMap, pack
from campaign.journal import tables
from campaign.models import Campaign, Picture
from campaign.models.world import map_of
from rules.errors import Refused

_TRIES = 5


def read_campaign_file(campaign_id: int) -> bytes:
    """It takes no lock, so that it works on a full disk, and reads again if anyone has written."""
    campaigns = Campaign.objects.filter(pk=campaign_id)
    for _ in range(_TRIES):
        campaign = campaigns.get()
        archive = _archive(campaign)
        pictures = Picture.objects.filter(map__campaign=campaign).values_list("jpeg", flat=True)
        picture = bytes(pictures.first() or b"")
        if campaigns.filter(revision=campaign.revision).exists():
            return pack(archive, picture)
    raise Refused("The campaign kept changing while it was read. Try again in a quiet moment.")


def _archive(campaign: Campaign) -> Archive:
    row, waiting = map_of(campaign), campaign.waiting
    return Archive(
        name=campaign.name,
        seed=campaign.seed,
        ruleset=campaign.ruleset,
        plan=campaign.plan,
        calendar=campaign.calendar,
        caving_orders=campaign.caving_orders,
        sharing=campaign.sharing,
        waiting=waiting and waiting.but(token=""),
        party=tables.load(campaign),
        map=SavedMap(row.atlas, row.ways_back, row.backdrop) if row else None,
        caves=[each.layout for each in campaign.caves.all()],
        tables=[each.table for each in campaign.tables.all()],
        days=[SavedDay(e.number, e.narration, e.notes) for e in campaign.days.order_by("number")],
        entries=_entries(campaign),
    )


def _entries(campaign: Campaign) -> list[SavedEntry]:
    logs = defaultdict(list)
    for log in campaign.logs.defer("text", "players_text").order_by("pk").iterator(200):
        logs[log.entry_id].append(SavedLog(log.day, log.events, log.revealed))
    columns = [name for name in SavedEntry.__struct_fields__ if name != "logs"]
    return [
        SavedEntry(**{name: getattr(entry, name) for name in columns}, logs=logs[entry.pk])
        for entry in campaign.entries.iterator(200)
    ]
