"""Starting and deleting a campaign, and setting its name, calendar and rules."""

from collections.abc import Collection
from typing import Any

from django.db import transaction

from campaign.campaigns.actions.terrains import has_a_namesake
from campaign.custom import actions as custom_rules
from campaign.journal import storage
from campaign.journal.executor import perform
from campaign.journal.writing import Click
from campaign.models import Campaign, Party, User
from campaign.models.decoded import plain
from campaign.party.actions.conveyances import AddConveyances
from rules.core.calendar import Calendar
from rules.core.errors import Refused
from rules.custom.countries import Country
from rules.custom.starting import after_a_switch, with_starting_rules
from rules.party.conveyance_catalog import CONVEYANCES
from rules.state.plan import Plan
from rules.state.ruleset import Preset
from rules.state.today import Today
from rules.systems.games import obstacle_to_switching, system_of
from rules.systems.house_rules import HouseRules


@transaction.atomic
def start_campaign(
    gm: User,
    name: str,
    *,
    day: int = 1,
    feet: int = 0,
    calendar: Calendar | None = None,
    preset: Preset = Preset.EXPEDITION,
    country: Country | None = None,
) -> Campaign:
    campaign = Campaign(name=name)
    campaign.house_rules, campaign.plan, campaign.calendar = HouseRules(preset), Plan(), calendar
    campaign.ruleset = with_starting_rules(campaign.ruleset, day)
    if country:
        custom_rules.change(campaign, country.ruleset, day)
        campaign.plan = country.plan(campaign.plan)
    campaign.save()
    campaign.gms.add(gm)
    today = plain(Today(terrain=country.terrain)) if country else {}
    Party.objects.create(campaign=campaign, day=day, feet=feet, today=today)
    if country and country.ship:
        catalog = system_of(campaign.ruleset).catalog
        ship = catalog.usual_conveyance(CONVEYANCES[country.ship].conveyance.kind)
        perform(campaign.pk, Click(gm.username), AddConveyances(ship, 1))
    return campaign


@transaction.atomic
def delete_campaign(campaign_id: int) -> None:
    for campaign in Campaign.objects.select_for_update().filter(pk=campaign_id):
        campaign.delete()


def configure(campaign: Campaign, own: dict[str, Any], rules: dict[str, Any]) -> None:
    """`own` may have a new name and a new calendar."""
    campaign.name = own.get("name", campaign.name)
    campaign.calendar = own.get("calendar", campaign.calendar)
    set_rules(campaign, **rules)


def set_rules(campaign: Campaign, /, **settings: Any) -> None:
    campaign.ruleset = campaign.ruleset.but(**settings)


def choose_preset(campaign: Campaign, preset: Preset) -> None:
    former = campaign.house_rules.preset
    if obstacle := obstacle_to_switching(storage.load(campaign), former, preset):
        raise Refused(obstacle)
    campaign.house_rules = campaign.house_rules.but(preset=preset)
    custom_rules.change(campaign, after_a_switch, former)


def reset_rules(campaign: Campaign, names: Collection[str]) -> None:
    before, house_rules = campaign.ruleset, campaign.house_rules.reset(names)
    for terrain in house_rules.ruleset.terrains:
        was = before.terrain(terrain.key).name
        if was != terrain.name and has_a_namesake(terrain, house_rules.ruleset):
            raise Refused(
                f"{was} would be {terrain.name} again, and another terrain has that name. "
                "Rename or delete that one first."
            )
    campaign.house_rules = house_rules
