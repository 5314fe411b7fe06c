"""The map at the center of Today, and the places that the plan can head for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nsmallest
from math import dist

from campaign.party.readers.caches import CacheShown, read_caches_at
from campaign.party.readers.waiting import read_meeting_places
from campaign.web.game import Game
from campaign.world.readers.maps import MapView, by_way_of, miles_to_go, read_view_of_kept_land
from rules.state.hexes import Hex
from rules.state.position import Position
from rules.travel import routes
from rules.world import reckoning
from rules.world.atlas import Atlas

_MOST_DESTINATIONS, _MOST_FOUND = 20, 10


@dataclass(frozen=True)
class Center:
    """`here` is empty while the party is not on the map."""

    view: MapView
    here: str = ""
    bearings: str = ""
    caches: Sequence[CacheShown] = ()


def read_center(game: Game) -> Center | None:
    """For the GM alone."""
    view, position = read_view_of_kept_land(game), game.party.position
    if view is None:
        return None
    atlas = view.sheet.atlas
    view = replace(view, sheet=replace(view.sheet, outlines_the_party=True))
    if position is None:
        return Center(view, bearings="The party is not on the map. Choose a hex to put it there.")
    if position.hex not in atlas.grid:
        gone = f"The party is in hex {position.hex}, which the map no longer has."
        return Center(view, bearings=f"{gone} Choose a hex to put it there.")
    here, bearings = _here(game, position.hex, atlas), _bearings(game, position, atlas)
    real = (game.party.true_position or position).hex
    return Center(view, here, bearings, read_caches_at(game, real))


def read_destinations(game: Game) -> list[tuple[Hex, str]]:
    """The nearest named places, one to a hex, any where members wait, and the destination.

    A close key would crowd out the way home, so the first place found and the nearest are added.
    """
    atlas, position = game.atlas, game.party.position
    if atlas is None or position is None or position.hex not in atlas.grid:
        return []
    grid, start = atlas.grid, atlas.grid.center(position.hex)
    locations = reckoning.as_steered_by(game.party, atlas).locations
    names = {
        each.hex: each.name for each in reversed(locations) if each.is_named and each.hex in grid
    }
    meeting_places = read_meeting_places(game)
    names = meeting_places | names
    goal = [hex for hex in position.stops[-1:] if hex in names]

    def distance(hex: Hex) -> tuple[float, Hex]:
        return dist(start, grid.center(hex)), hex

    nearest = nsmallest(_MOST_DESTINATIONS, names.keys() - {position.hex}, key=distance)
    hexes = {each.number: each.hex for each in locations if each.hex in names}
    found = [hexes[lead.location] for lead in game.party.leads if lead.location in hexes]
    known = {*found[:1], *nsmallest(_MOST_FOUND, found, key=distance), *meeting_places}
    offered = {*nearest, *goal, *(known - {position.hex})}
    return [(hex, names[hex]) for hex in sorted(offered, key=distance)]


def _here(game: Game, hex: Hex, atlas: Atlas) -> str:
    key, place = atlas.terrain_at(hex), reckoning.name_at_the_flag(game.party, hex, atlas)
    named = [name for name in (place, key and game.ruleset.terrain(key).name) if name]
    return ", ".join([*named, str(hex)]) if named else f"Hex {hex}"


def _bearings(game: Game, position: Position, atlas: Atlas) -> str:
    if not position.stops:
        return "Choose a hex to set out for it."
    if not position.route:
        return routes.no_way_to(position.stops[-1], atlas)
    return f"{miles_to_go(position, atlas.grid)} to {game.destination}{by_way_of(position)}."
