"""What earlier imports gave each member, so that the next can tell what is new."""

from collections import defaultdict

import msgspec
from django.db.models import QuerySet

from campaign.models import Entry, Log
from rules.intake.arrivals import NEWCOMER, Arrival
from rules.intake.belongings import counts
from rules.intake.sheets import GearListing
from rules.state.events.party import Imported


def read_imported_gear(imports: QuerySet[Entry]) -> dict[int, dict[str, int]]:
    """By member, the count of each thing as a file last had it."""
    given: dict[int, dict[str, int]] = defaultdict(dict)
    logs = Log.objects.filter(entry__in=imports).select_related("entry").order_by("entry__number")
    for log in logs.defer("entry__stored_changes"):
        joined = (who for each in log.events if isinstance(each, Imported) for who in each.joined)
        newcomers = (who.number for who in joined)
        for arrival in msgspec.convert(log.entry.inputs["arrivals"], list[Arrival], str_keys=True):
            if member := next(newcomers, None) if arrival.to == NEWCOMER else arrival.to:
                if arrival.sheet.listing is GearListing.WHOLE:
                    given[member].clear()
                given[member].update(counts(arrival.sheet.gear))
    return given
