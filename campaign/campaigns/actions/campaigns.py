"""Starting and deleting a campaign, and setting its name, calendar and rules."""

from collections.abc import Collection
from typing import Any

from django.db import transaction

from campaign.models import Campaign, Party, User
from rules.core import limits
from rules.core.calendar import Calendar
from rules.core.errors import BadValue, Refused
from rules.state.plan import Plan
from rules.state.presets import HouseRules
from rules.state.ruleset import Edition, Terrain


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
    campaign.house_rules, campaign.plan, campaign.calendar = HouseRules(preset), Plan(), calendar
    campaign.save()
    campaign.gms.add(gm)
    Party.objects.create(campaign=campaign, day=day, feet=feet)
    return campaign


@transaction.atomic
def delete_campaign(campaign_id: int) -> None:
    for campaign in Campaign.objects.select_for_update().filter(pk=campaign_id):
        campaign.delete()


def configure(campaign: Campaign, /, name: str, calendar: Calendar | None, **settings: Any) -> None:
    campaign.name, campaign.calendar = name, calendar
    set_rules(campaign, **settings)


def set_rules(campaign: Campaign, /, **settings: Any) -> None:
    campaign.ruleset = campaign.ruleset.but(**settings)


def choose_preset(campaign: Campaign, preset: Edition) -> None:
    campaign.house_rules = campaign.house_rules.but(preset=preset)


def reset_rules(campaign: Campaign, names: Collection[str]) -> None:
    campaign.house_rules = campaign.house_rules.reset(names)


def save_terrain(campaign: Campaign, terrain: Terrain) -> None:
    """A terrain without a key is a new one."""
    others = [each for each in campaign.ruleset.terrains if each.key != terrain.key]
    if len(others) >= limits.TERRAINS:
        raise Refused(f"A campaign can have at most {limits.TERRAINS} terrains.")
    if any(each.name.casefold() == terrain.name.casefold() for each in others):
        raise BadValue("name", f"There is already a terrain named {terrain.name}.")
    keyed = terrain.but(key=terrain.key or f"own_{len(others)}")
    campaign.ruleset = campaign.ruleset.with_terrain(keyed)
