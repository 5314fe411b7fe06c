"""The GM's answers to a plan that finds its ground and its climate at odds."""

from campaign.models import Campaign
from campaign.models.world import require_map
from campaign.weather.actions.climates import choose_climate
from campaign.weather.actions.regions import revise_region, save_region
from campaign.world.actions import maps
from rules.core import limits
from rules.state.climates import Region
from rules.survival.mismatches import Mismatch, WrongGround
from rules.world import regions


def use_fitting_climate(campaign: Campaign, found: WrongGround, region: Region | None) -> None:
    """In the party's region or, if it is in none, in the whole campaign."""
    if region:
        revise_region(campaign, region.key, {"climate": found.fitting.key})
    else:
        choose_climate(campaign, found.fitting.key)


def make_region_of_terrain(campaign: Campaign, found: WrongGround) -> None:
    """Of its hexes that are in no region. They join one that was made in this way before."""
    ruleset, atlas = campaign.ruleset, require_map(campaign).atlas
    name = f"The {found.terrain.name.lower()}"[: limits.NAME_LENGTH]
    namesakes = (each for each in ruleset.regions if each.name.casefold() == name.casefold())
    key = save_region(campaign, next(namesakes, Region("", name)).but(climate=found.fitting.key))
    hexes = [
        hex
        for hex in atlas.grid
        if atlas.terrain_at(hex) == found.terrain.key and not ruleset.region(atlas.region_at(hex))
    ]
    maps.redraw(campaign, f"painting the region {name}", regions.paint, hexes, key)


def accept(campaign: Campaign, found: Mismatch) -> None:
    ruleset = campaign.ruleset
    campaign.ruleset = ruleset.but(accepted_mismatches=(*ruleset.accepted_mismatches, found.key))
