"""What a GM says about a day: its narration and notes, and which of its secrets are shown."""

from collections.abc import Collection, Mapping

from campaign.journal.search import index_days, made_searchable
from campaign.models import Campaign


def write_up(
    campaign: Campaign, number: int, texts: dict[str, str], untouched: bool | None = None
) -> None:
    """Set a day's narration, which players then see, its private notes, or both."""
    day, _ = campaign.days.get_or_create(number=number)
    day.narration = texts.get("narration", day.narration)
    day.notes = texts.get("notes", day.notes)
    day.untouched = day.untouched if untouched is None else untouched
    made_searchable(day).save()
    if "narration" in texts:
        show_narration(campaign, number)


def show_narration(campaign: Campaign, number: int) -> None:
    day = campaign.days.filter(number=number)
    day.update(withheld=False, narrated_after=campaign.entries.last_number())


def reveal(campaign: Campaign, places: Mapping[int, Collection[int]]) -> None:
    """For each log, exactly which of its events players see whole."""
    logs = campaign.logs.filter(pk__in=places)
    for pk, revealed in places.items():
        logs.filter(pk=pk).update(revealed=sorted(revealed))
    index_days(campaign.logs.filter(day__in=logs.values("day")))
