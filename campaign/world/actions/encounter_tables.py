from collections.abc import Sequence

from campaign.models import Campaign
from campaign.models.decoded import plain
from rules.core import limits
from rules.core.errors import Refused
from rules.world.tables import EncounterTable


def save_tables(campaign: Campaign, tables: Sequence[EncounterTable]) -> None:
    """Number 0 is a new table."""
    if campaign.tables.count() + sum(not each.number for each in tables) > limits.TABLES:
        raise Refused(f"A campaign can have at most {limits.TABLES} encounter tables.")
    for table in tables:
        number = table.number or campaign.take_number()
        stored = plain(table.but(number=number))
        campaign.tables.update_or_create(number=number, defaults={"stored_table": stored})


def delete_table(campaign: Campaign, number: int) -> None:
    campaign.tables.filter(number=number).delete()
