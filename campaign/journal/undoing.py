"""Taking an entry back, with whatever stands on it."""

from collections.abc import Collection, Sequence

from campaign.journal import tables
from campaign.journal.entries import Stale
from campaign.models import Campaign, Entry
from rules.errors import Refused


class Entangled(Refused):
    """Later entries would go too, and the GM has not agreed to exactly these."""

    def __init__(self, entry: Entry, dependents: Sequence[Entry]) -> None:
        super().__init__("Later entries stand on this one.")
        self.entry = entry
        self.dependents = dependents


def standing(campaign: Campaign, number: int) -> Entry:
    entry = campaign.entries.filter(number=number, undone_by="").first()
    if entry is None:
        raise Stale("That has already been undone, so nothing more has changed.")
    return entry


def dependents_of(entry: Entry) -> list[Entry]:
    """Every later step, and each later edit that touches a row which is being put back.

    An edit also depends on the entry that made a row it refers to, such as gear's holder.
    """
    dependents = []
    touched: set[int] = set()
    made: set[int] = set()
    for later in entry.campaign.entries.filter(number__gte=entry.number, undone_by=""):
        changes = later.changes
        changed = tables.rows_changed(changes)
        stands_on = changed & touched or tables.rows_referred_to(changes) & made
        if later == entry or later.is_step or stands_on:
            dependents.append(later)
            touched |= changed
            made |= tables.rows_changed(each for each in changes if each.before is None)
    return dependents[1:]


def take_back(campaign: Campaign, entry: Entry, author: str, along: Collection[int]) -> list[Entry]:
    """Undo an entry of a locked campaign, and return all that went, the earliest first.

    `along` holds the numbers of the later entries that the GM has agreed to lose.
    """
    dependents = dependents_of(entry)
    if not {each.number for each in dependents} <= set(along):
        raise Entangled(entry, dependents)
    going = [entry, *dependents]
    for each in reversed(going):
        tables.save(campaign, [change.reversed() for change in reversed(each.changes)])
    campaign.entries.filter(pk__in=[each.pk for each in going]).update(undone_by=author)
    if any(each.is_step for each in going):
        campaign.waiting = None
    # Edits that outlive the days they were made on now belong to the day that has come back.
    today = campaign.party.day
    stranded = campaign.entries.filter(number__gt=entry.number, day__gt=today, undone_by="")
    campaign.logs.filter(entry__in=list(stranded.only("campaign")), day__gt=today).update(day=today)
    stranded.update(day=today)
    return going
