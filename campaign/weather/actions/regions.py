"""Adding, editing and deleting a campaign's regions."""

from typing import Any

from campaign.models import Campaign
from campaign.models.world import map_of
from campaign.weather.actions.climates import find_climate, new_key
from campaign.world.actions import maps
from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.state.climates import Region
from rules.state.custom_rules import CustomRule
from rules.state.ruleset import Ruleset
from rules.world import regions


def find_region(ruleset: Ruleset, key: str) -> Region:
    if region := ruleset.region(key):
        return region
    raise Refused("That region has been deleted.")


def save_region(campaign: Campaign, region: Region) -> str:
    """One without a key is new. Returns its key."""
    ruleset, name = campaign.ruleset, region.name.casefold()
    if any(each.key != region.key and each.name.casefold() == name for each in ruleset.regions):
        raise BadValue("name", f"There is already a region named {region.name}.")
    if not region.key and len(ruleset.regions) >= limits.REGIONS:
        raise Refused(f"A campaign can have at most {limits.REGIONS} regions.")
    if region.climate:
        find_climate(ruleset, region.climate)
    key = region.key or new_key(campaign, [each.key for each in ruleset.regions])
    by_key = {each.key: each for each in (*ruleset.regions, region.but(key=key))}
    campaign.ruleset = ruleset.but(regions=tuple(by_key.values()))
    return key


def revise_region(campaign: Campaign, key: str, changes: dict[str, Any]) -> None:
    save_region(campaign, find_region(campaign.ruleset, key).but(**changes))


def delete_region(campaign: Campaign, key: str) -> None:
    ruleset = campaign.ruleset
    region = find_region(ruleset, key)
    campaign.ruleset = ruleset.but(
        regions=tuple(each for each in ruleset.regions if each != region),
        custom_rules=tuple(_without(region, rule) for rule in ruleset.custom_rules),
    )
    if map_of(campaign):
        maps.redraw(campaign, f"unpainting the region {region.name}", regions.without, key)
    if (plan := campaign.plan).leg.region == key:
        campaign.plan = plan.but(leg=plan.leg.but(region=""))


def _without(region: Region, rule: CustomRule) -> CustomRule:
    others = tuple(key for key in rule.only_if.regions if key != region.key)
    if rule.only_if.regions and not others:
        # With no region left to name, it would hold everywhere.
        raise Refused(
            f"The rule {rule.name} holds only in {region.name}. Change or delete that rule first."
        )
    return rule.but(only_if=rule.only_if.but(regions=others))
