"""Preparing the map, which is outside the journal."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from campaign.actions.edits import Edit
from campaign.drawing.pictures import digest_of
from campaign.journal import tables
from campaign.journal.entries import Click
from campaign.models import Campaign, Map, Picture
from campaign.models.decoded import plain
from campaign.models.world import Backdrop, map_of
from rules import limits
from rules.errors import Refused
from rules.world import fog, mapmaking
from rules.world.atlas import Atlas, Location
from rules.world.hexes import Grid

Inputs = ParamSpec("Inputs")


def require_map(campaign: Campaign) -> Map:
    if (row := map_of(campaign)) is None:
        raise Refused("This campaign has no map.")
    return row


def redraw(
    campaign: Campaign,
    change: Callable[Concatenate[Atlas, Inputs], Atlas],
    *args: Inputs.args,
    **kwargs: Inputs.kwargs,
) -> None:
    row = require_map(campaign)
    before = row.atlas
    after = change(before, *args, **kwargs)
    if way_back := before.differences_from(after):
        row.atlas, row.ways_back = after, [*row.ways_back, way_back][-limits.MAP_CHANGES :]
        row.save(update_fields=["stored_atlas", "ways_back"])


def take_back_change(campaign: Campaign) -> None:
    row = require_map(campaign)
    if not row.ways_back:
        raise Refused("No earlier map is kept. Reveal, Hide and the party’s moves go with Undo.")
    row.atlas = row.atlas.revised(row.ways_back.pop())
    row.save()


def lay_grid(campaign: Campaign, grid: Grid) -> None:
    """It starts a map if there is none."""
    _start(campaign, grid)
    redraw(campaign, mapmaking.regridded, grid, tables.load(campaign).position)


def import_map(campaign: Campaign, imported: Atlas, *, keeping_locations: bool = False) -> None:
    _start(campaign, imported.grid)
    redraw(campaign, mapmaking.replaced, imported, campaign.take_number, keeping=keeping_locations)


def save_location(campaign: Campaign, location: Location) -> None:
    """Number 0 is a new one."""
    numbered = location.but(number=location.number or campaign.take_number())
    redraw(campaign, mapmaking.with_location, numbered)


def set_picture(campaign: Campaign, jpeg: bytes, size: tuple[int, int]) -> None:
    """A new picture of the same shape, such as a corrected one, stays lined up."""
    row = _start(campaign, Grid())
    old = row.backdrop
    like = old if old and (old.width, old.height) == size else Backdrop("", *size)
    row.backdrop = like.but(digest=digest_of(jpeg))
    row.save(update_fields=["stored_backdrop"])
    Picture.objects.update_or_create(map=row, defaults={"jpeg": jpeg})


def line_up(
    campaign: Campaign,
    grid: Grid,
    box: tuple[float, float, float, float],
    *,
    has_numbers: bool = False,
) -> None:
    row = require_map(campaign)
    if row.backdrop is None:
        raise Refused("The map has no picture.")
    lay_grid(campaign, grid)
    row.backdrop = row.backdrop.but(box=box, has_numbers=has_numbers)
    row.save(update_fields=["stored_backdrop"])


def remove_picture(campaign: Campaign) -> None:
    row = require_map(campaign)
    row.backdrop = None
    row.save(update_fields=["stored_backdrop"])
    Picture.objects.filter(map=row).delete()


def delete_map(campaign: Campaign, click: Click) -> None:
    require_map(campaign).delete()
    Edit.of(fog.forget).run(campaign, click)


def _start(campaign: Campaign, grid: Grid) -> Map:
    campaign.ruleset = campaign.ruleset.with_waters()
    return map_of(campaign) or Map.objects.create(
        campaign=campaign, stored_atlas=plain(Atlas(grid))
    )
