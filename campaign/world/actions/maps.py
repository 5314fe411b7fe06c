"""Preparing the map, which is outside the journal, and keeps its own way back."""

from collections.abc import Callable, Sequence, Set
from itertools import accumulate
from typing import Any, Concatenate, ParamSpec

from campaign.journal import storage
from campaign.models import Campaign, Map
from campaign.models.journal import as_summary
from campaign.models.world import Backdrop, MapChange, map_of, require_map
from campaign.world.actions import texts
from campaign.world.drawing.pictures import digest_of
from rules.core import limits
from rules.core.errors import Refused
from rules.core.units import counted
from rules.state.hexes import Grid
from rules.state.party import Party, find
from rules.travel import upkeep
from rules.world import leads, mapmaking
from rules.world.atlas import Atlas, Location

Inputs = ParamSpec("Inputs")
_EDITS_THAT_LIFT_FOG = ("place_party", "reveal", "find")


def redraw(
    campaign: Campaign,
    summary: str,
    change: Callable[Concatenate[Atlas, Inputs], Atlas],
    *args: Inputs.args,
    **kwargs: Inputs.kwargs,
) -> None:
    row = require_map(campaign)
    _change(row, summary, change(row.atlas, *args, **kwargs), row.backdrop)


def lay_grid(campaign: Campaign, grid: Grid, terrain: str = "") -> None:
    """It starts a map if there is none, with that terrain all over."""
    is_painted = terrain and map_of(campaign) is None
    row = _start(campaign, grid)
    atlas = _regridded(campaign, row.atlas, grid)
    if is_painted:
        atlas = mapmaking.paint(atlas, list(grid), terrain)
    _change(row, "changing the grid", atlas, row.backdrop)


def import_map(
    campaign: Campaign,
    imported: Atlas,
    *,
    keeping_locations: bool = False,
    keeping_party: bool = False,
) -> None:
    """Unless `keeping_party`, it is another land, of which the party knows nothing.

    The picture of a land that it has played in then waits to be lined up again, since players
    would see new parts of it as they explore.
    """
    is_another_land = map_of(campaign) is not None and not keeping_party
    row = _start(campaign, imported.grid)
    atlas = mapmaking.replaced(row.atlas, imported, campaign.take_number, keeping=keeping_locations)
    backdrop = row.backdrop
    if is_another_land:
        atlas = mapmaking.as_another_land(atlas, campaign.take_number())
        if backdrop and _party_on(campaign, row.atlas).fog.rows:
            backdrop = backdrop.but(box=None)
    else:
        atlas = atlas.but(
            region_legend=row.atlas.region_legend, region_paint=row.atlas.region_paint
        )
    _change(row, "importing a map", _regridded(campaign, atlas, atlas.grid), backdrop)


def import_key(
    campaign: Campaign, entries: Sequence[Location], *, grid: Grid | None = None
) -> None:
    """Add or update many locations as one change. A `grid` starts a map, or resizes it."""
    row = _start(campaign, grid) if grid else require_map(campaign)
    atlas = _regridded(campaign, row.atlas, grid) if grid else row.atlas
    atlas.require_on_map(each.hex for each in entries)
    _change_key(row, "importing a key", mapmaking.with_key(atlas, entries, campaign.take_number))


def change_locations(campaign: Campaign, numbers: Set[int], fields: dict[str, Any]) -> None:
    """Give them all the same values, as one change."""
    row = require_map(campaign)
    locations = (e.but(**fields) if e.number in numbers else e for e in row.atlas.locations)
    summary = f"changing {counted(len(numbers), 'location')}"
    _change_key(row, summary, row.atlas.but(locations=tuple(locations)))


def find_location(locations: Sequence[Location], number: int) -> Location:
    return find(locations, number, "That location is gone.")


def save_location(campaign: Campaign, location: Location) -> Location:
    """Number 0 is a new one. What players have been shown of an old one stays."""
    atlas = require_map(campaign).atlas
    if location.number:
        old = find_location(atlas.locations, location.number)
        party, location = _party_on(campaign, atlas), location.but(shown_digest=old.shown_digest)
        verb, location = "editing", leads.revised_location(party, old, location)
    else:
        verb, location = "adding", location.but(number=campaign.take_number())
    redraw(campaign, f"{verb} the location {location.name}", mapmaking.with_location, location)
    return location


def delete_location(campaign: Campaign, number: int) -> None:
    location = find_location(require_map(campaign).atlas.locations, number)
    redraw(campaign, f"deleting the location {location.name}", mapmaking.without_location, number)


def set_picture(campaign: Campaign, jpeg: bytes, size: tuple[int, int]) -> None:
    """A new picture of the same shape, such as a corrected one, stays lined up."""
    row, digest = _start(campaign, Grid()), digest_of(jpeg)
    old = row.backdrop
    like = old if old and (old.width, old.height) == size else Backdrop("", *size)
    _change_picture(row, "uploading a picture", like.but(digest=digest))
    row.pictures.get_or_create(digest=digest, defaults={"jpeg": jpeg})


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
    backdrop = row.backdrop.but(box=box, has_numbers=has_numbers)
    _change(row, "lining the picture up", _regridded(campaign, row.atlas, grid), backdrop)


def remove_picture(campaign: Campaign) -> None:
    _change_picture(require_map(campaign), "removing the picture", None)


def revert(row: Map, change: MapChange) -> MapChange:
    """Bring back the map that a change holds. Returns the change that would reverse that."""
    now = row.atlas
    atlas = leads.with_names_taken_back(storage.load(row.campaign), now, change.applied_to(now))
    if "grid" in change.atlas:
        _regridded(row.campaign, atlas, atlas.grid)
    opposite = change.leading(atlas, now).but(backdrop=row.backdrop)
    row.atlas, row.backdrop = atlas, change.backdrop
    return opposite


def _change(row: Map, summary: str, atlas: Atlas, backdrop: Backdrop | None) -> None:
    campaign, was, atlas = row.campaign, row.atlas, texts.with_secrets_stored(row, atlas)
    if (atlas, backdrop) == (was, row.backdrop):
        return
    if atlas.ground != was.ground:
        atlas = atlas.but(edition=campaign.take_number())
    way_back = MapChange(as_summary(summary), {}, row.backdrop, campaign.entries.last_number())
    row.changes = changes = [*row.changes, way_back.leading(atlas, was)]
    _forget(row, len(changes) - _room_for(changes))
    row.atlas, row.backdrop = atlas, backdrop
    row.save()
    campaign.undos.filter(stored_map_change__isnull=False).delete()
    texts.delete_unused(row)


def _room_for(changes: Sequence[MapChange]) -> int:
    """How many of the latest are kept. Each that rewrote a whole key holds on to all its text."""
    held = accumulate(len(each.key.put) for each in reversed(changes))
    return min(sum(count <= limits.LOCATIONS_TAKEN_BACK for count in held), limits.MAP_CHANGES)


def _change_key(row: Map, summary: str, keyed: Atlas) -> None:
    party = _party_on(row.campaign, row.atlas)
    before = {each.number: each for each in row.atlas.locations}
    locations = (
        leads.revised_location(party, before[each.number], each) if each.number in before else each
        for each in keyed.locations
    )
    _change(row, summary, keyed.but(locations=tuple(locations)), row.backdrop)


def _change_picture(row: Map, summary: str, backdrop: Backdrop | None) -> None:
    """Only the picture that this replaces is kept, so the way back ends at any before it."""
    if backdrop == row.backdrop:
        return
    digest = row.backdrop.digest if row.backdrop else ""
    for count, change in reversed(list(enumerate(row.changes, 1))):
        if change.backdrop and change.backdrop.digest != digest:
            _forget(row, count)
            break
    row.pictures.exclude(digest=digest).delete()
    _change(row, summary, row.atlas, backdrop)


def _forget(row: Map, count: int) -> None:
    """The way back from this many of the earliest changes."""
    if count > 0:
        changes = row.changes
        row.changes, row.forgotten_until = changes[count:], changes[count - 1].after_entry


def _regridded(campaign: Campaign, atlas: Atlas, grid: Grid) -> Atlas:
    party = _party_on(campaign, atlas)
    return mapmaking.regridded(atlas, grid, party.position, party.true_position)


def _party_on(campaign: Campaign, atlas: Atlas) -> Party:
    return upkeep.with_what_it_knows(storage.load(campaign), atlas)


def _start(campaign: Campaign, grid: Grid) -> Map:
    """Undo or Redo can bring back fog from a deleted map, so a later one has a new number."""
    campaign.ruleset = campaign.ruleset.with_waters()
    if row := map_of(campaign):
        return row
    had_one = campaign.entries.filter(inputs__edit__in=_EDITS_THAT_LIFT_FOG).exists()
    return Map.objects.create(
        campaign=campaign,
        atlas=Atlas(grid, number=campaign.take_number() if had_one else 0),
        forgotten_until=campaign.entries.last_number(),
    )
