"""Adding, editing and deleting a campaign's terrains."""

from typing import Any

from campaign.models import Campaign
from campaign.models.world import map_of
from campaign.world.actions import encounter_tables, maps
from rules.core import limits
from rules.core.errors import BadValue, Refused
from rules.state.hexes import Hex
from rules.state.presets import STOCK_TERRAINS
from rules.state.ruleset import Ruleset
from rules.state.terrains import Terrain
from rules.world import mapmaking
from rules.world.atlas import Atlas

GONE = "That terrain has been deleted."


def has_a_namesake(terrain: Terrain, ruleset: Ruleset) -> bool:
    name = terrain.name.casefold()
    return any(e.key != terrain.key and e.name.casefold() == name for e in ruleset.terrains)


def offered(ruleset: Ruleset, key: str) -> Terrain:
    if (terrain := ruleset.terrain(key)) not in ruleset.terrains:
        raise Refused(GONE)
    return terrain


def new_terrain_key(ruleset: Ruleset) -> str:
    """One that none has ever had."""
    return f"own_{len(ruleset.terrains) + len(ruleset.deleted_terrains)}"


def save_terrain(campaign: Campaign, terrain: Terrain) -> None:
    """A terrain without a key is a new one."""
    ruleset = campaign.ruleset
    if terrain.key:
        offered(ruleset, terrain.key)
    elif len(ruleset.terrains) >= limits.TERRAINS:
        raise Refused(f"A campaign can have at most {limits.TERRAINS} terrains.")
    if has_a_namesake(terrain, ruleset):
        raise BadValue("name", f"There is already a terrain named {terrain.name}.")
    campaign.ruleset = ruleset.with_terrain(
        terrain.but(key=terrain.key or new_terrain_key(ruleset))
    )


def revise_terrain(campaign: Campaign, key: str, changes: dict[str, Any]) -> None:
    terrain = offered(campaign.ruleset, key).but(**changes)
    save_terrain(campaign, terrain.but(look="") if terrain.look == key else terrain)


def delete_terrain(campaign: Campaign, key: str, successor: str) -> None:
    """The map and the plan get the `successor` in its place. Encounter tables only lose it."""
    ruleset = campaign.ruleset
    terrain, heir = offered(ruleset, key), offered(ruleset, successor)
    if key in STOCK_TERRAINS:
        raise Refused("Only a terrain that you added can be deleted.")
    if (row := map_of(campaign)) and (hexes := painted_with(row.atlas, key)):
        summary = f"repainting {terrain.name} as {heir.name}"
        maps.redraw(campaign, summary, mapmaking.paint, hexes, successor)
    if (plan := campaign.plan).leg.terrain == key:
        campaign.plan = plan.but(leg=plan.leg.but(terrain=successor))
    _take_from_tables(campaign, key)
    campaign.ruleset = ruleset.but(
        terrains=tuple(each for each in ruleset.terrains if each != terrain),
        deleted_terrains=(*ruleset.deleted_terrains, terrain),
    )


def painted_with(atlas: Atlas, key: str) -> list[Hex]:
    return [hex for hex, place in atlas.paint.within(atlas.grid) if atlas.legend[place - 1] == key]


def _take_from_tables(campaign: Campaign, key: str) -> None:
    tables = (row.table for row in campaign.tables.all())
    without = [table.without_terrain(key) for table in tables if key in table.terrains]
    encounter_tables.save_tables(campaign, without)
