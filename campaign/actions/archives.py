"""Loading a campaign file as a new campaign, whole or not at all."""

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.db import DataError, IntegrityError, transaction

from campaign.actions.campaigns import made_searchable
from campaign.actions.steps import decode_step
from campaign.drawing import pictures
from campaign.files.archive import Archive, SavedEntry, damaged, unpack
from campaign.journal import tables
from campaign.journal.entries import log_of, new_token
from campaign.journal.rehearsing import rewound
from campaign.models import (
    Campaign,
    Cave,
    Day,
    EncounterTable,
    Entry,
    Log,
    Map,
    Party,
    Picture,
    User,
)
from campaign.models.decoded import plain
from rules import limits
from rules import party as rules
from rules.errors import Refused

_BATCH = 200
# What a file that was edited by hand can raise, in the rules or in the database.
_MISFITS = (
    *(ArithmeticError, LookupError, TypeError, ValueError, Refused, msgspec.ValidationError),
    *(DataError, IntegrityError, ObjectDoesNotExist),
)


def load_campaign(gm: User, file: bytes) -> Campaign:
    archive, picture = unpack(file)
    try:
        _require_sound(archive, picture)
        campaign = _campaign(archive, gm)
        # The words are made first, as other campaigns may have to wait for the transaction.
        entries = [_entry(campaign, each) for each in archive.entries]
        logs = [
            log_of(entry, log.day, log.events, log.revealed)
            for entry, saved in zip(entries, archive.entries, strict=True)
            for log in saved.logs
        ]
        with transaction.atomic():
            campaign.save()
            campaign.gms.add(gm)
            _save_party(campaign, archive.party)
            _save_preparation(campaign, archive, picture)
            Entry.objects.bulk_create(entries, _BATCH)
            Log.objects.bulk_create(logs, _BATCH)
    except _MISFITS as error:
        raise damaged(error) from None
    return campaign


def _require_sound(archive: Archive, picture: bytes) -> None:
    party, saved_map = archive.party, archive.map
    if len(party.roster) > limits.CHARACTERS or len(party.gear) > limits.GEAR_LINES_IN_PLAY:
        raise ValueError("it has more members or gear than a party can")
    standing = [each for each in reversed(archive.entries) if not each.undone_by]
    rewound(party, (change for each in standing for change in reversed(each.changes)))
    for inputs in (each.inputs for each in standing if each.is_step):
        decode_step(inputs)
    if archive.waiting:
        decode_step(archive.waiting.step)
    if saved_map:
        for atlas in (saved_map.atlas, *map(saved_map.atlas.revised, saved_map.ways_back)):
            if max(len(atlas.grid.columns), len(atlas.grid.rows)) > limits.MAP_SIDE:
                raise ValueError("its map is larger than a map can be")
        if saved_map.backdrop and not pictures.is_kept(picture, saved_map.backdrop.digest):
            raise ValueError("the map’s picture is missing, or is another one")


def _campaign(archive: Archive, gm: User) -> Campaign:
    name = archive.name
    if gm.campaigns.filter(name=name).exists():
        name = f"{name[: limits.NAME_LENGTH - 7]} (copy)"
    campaign = Campaign(name=name, seed=archive.seed, next_number=archive.party.next_number)
    campaign.ruleset, campaign.plan = archive.ruleset, archive.plan
    campaign.calendar, campaign.caving_orders = archive.calendar, archive.caving_orders
    campaign.sharing = archive.sharing
    campaign.waiting = archive.waiting and archive.waiting.but(token=new_token())
    return campaign


def _entry(campaign: Campaign, saved: SavedEntry) -> Entry:
    fields = msgspec.structs.asdict(saved)
    del fields["logs"]
    stored_changes = plain(fields.pop("changes"))
    return Entry(campaign=campaign, token=new_token(), stored_changes=stored_changes, **fields)


def _save_party(campaign: Campaign, party: rules.Party) -> None:
    Party.objects.create(campaign=campaign)
    tables.save(campaign, tables.changes_between(rules.Party(), party))


def _save_preparation(campaign: Campaign, archive: Archive, picture: bytes) -> None:
    Cave.objects.bulk_create(
        Cave(campaign=campaign, number=e.number, stored_layout=plain(e)) for e in archive.caves
    )
    EncounterTable.objects.bulk_create(
        EncounterTable(campaign=campaign, number=each.number, stored_table=plain(each))
        for each in archive.tables
    )
    days = (Day(campaign=campaign, **msgspec.structs.asdict(each)) for each in archive.days)
    Day.objects.bulk_create(map(made_searchable, days), _BATCH)
    if archive.map:
        row = Map(campaign=campaign, ways_back=archive.map.ways_back)
        row.atlas, row.backdrop = archive.map.atlas, archive.map.backdrop
        row.save()
        if archive.map.backdrop:
            Picture.objects.create(map=row, jpeg=picture)
