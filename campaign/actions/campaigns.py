"""What a GM sets outside the journal: the campaign, its rules, the plan and the write-up."""

from collections.abc import Callable
from typing import Any

from django.db import transaction

from campaign import words
from campaign.journal.locking import writing
from campaign.models import Campaign, Day, Party, User
from rules import limits, presets
from rules.calendar import Calendar
from rules.errors import BadValue, Refused
from rules.plan import Plan
from rules.ruleset import Edition, Ruleset, Terrain


@transaction.atomic
def start_campaign(
    gm: User,
    name: str,
    *,
    day: int = 1,
    feet: int = 0,
    calendar: Calendar | None = None,
    preset: Edition = Edition.EXPEDITION,
) -> Campaign:
    campaign = Campaign(name=name)
    campaign.ruleset, campaign.plan, campaign.calendar = presets.PRESETS[preset], Plan(), calendar
    campaign.save()
    campaign.gms.add(gm)
    Party.objects.create(campaign=campaign, day=day, feet=feet)
    return campaign


@transaction.atomic
def delete_campaign(campaign_id: int) -> None:
    for campaign in Campaign.objects.select_for_update().filter(pk=campaign_id):
        campaign.delete()


def configure(campaign_id: int, name: str, calendar: Calendar | None, **settings: Any) -> None:
    with writing(campaign_id) as campaign:
        campaign.name, campaign.calendar = name, calendar
        campaign.ruleset = campaign.ruleset.but(**settings)


def revise_rules(campaign_id: int, revise: Callable[[Ruleset], Ruleset]) -> None:
    with writing(campaign_id) as campaign:
        campaign.ruleset = revise(campaign.ruleset)


def save_terrain(campaign_id: int, terrain: Terrain) -> None:
    """A terrain without a key is a new one."""
    with writing(campaign_id) as campaign:
        others = [each for each in campaign.ruleset.terrains if each.key != terrain.key]
        if len(others) >= limits.TERRAINS:
            raise Refused(f"A campaign can have at most {limits.TERRAINS} terrains.")
        if any(each.name.casefold() == terrain.name.casefold() for each in others):
            raise BadValue("name", f"There is already a terrain named {terrain.name}.")
        keyed = terrain.but(key=terrain.key or f"own_{len(others)}")
        campaign.ruleset = campaign.ruleset.with_terrain(keyed)


def revise_plan(campaign_id: int, revise: Callable[[Plan], Plan]) -> Campaign:
    with writing(campaign_id) as campaign:
        campaign.plan = revise(campaign.plan)
    return campaign


def write_up(campaign_id: int, number: int, texts: dict[str, str]) -> None:
    """Set a day's narration, its private notes, or both."""
    with writing(campaign_id) as campaign:
        day, _ = campaign.days.get_or_create(number=number)
        day.narration = texts.get("narration", day.narration)
        day.notes = texts.get("notes", day.notes)
        made_searchable(day).save()


def made_searchable(day: Day) -> Day:
    day.text = words.searchable([day.narration, day.notes])
    day.players_text = words.searchable([day.narration])
    return day
