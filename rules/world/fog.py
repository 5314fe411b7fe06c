"""What the party knows of the map."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache

from rules.party.caches import notice_caches
from rules.state.currents import Currents
from rules.state.events.world import FogChanged, PartyPlaced
from rules.state.hexes import Grid, Hex
from rules.state.layers import Layer, Links
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.position import Position
from rules.world import leads
from rules.world.atlas import Atlas, Location, Prominence, Stopping


class Sight(IntEnum):
    UNKNOWN = 0
    SEEN = 1
    VISITED = 2


def explore(party: Party, path: Sequence[Hex], atlas: Atlas) -> Outcome:
    """Each hex of a path is visited, those beside it are seen, and its locations are found."""
    outcome = Outcome(tread(party, path, atlas.grid))
    for location in atlas.locations:
        if location.prominence is not Prominence.HIDDEN and location.hex in path:
            outcome = outcome.then(leads.find, location)
    return outcome.then(notice_caches, path[1:])


def tread(party: Party, path: Sequence[Hex], grid: Grid) -> Party:
    """The fog and the trail alone."""
    if fresh := [hex for hex in path if party.fog.at(hex) != Sight.VISITED]:
        beside = (each for hex in fresh for each in grid.neighbors(hex))
        sights = _first_seen(party, beside, grid) | dict.fromkeys(fresh, Sight.VISITED)
        party = party.but(fog=party.fog.having(sights))
    return party.but(trail=party.trail.along(path))


def true_sight(party: Party, hex: Hex) -> int:
    """What it knows of a hex, apart from what it has believed since it strayed."""
    astray = party.astray
    return (astray.true_fog if astray and astray.wrongly_opened.at(hex) else party.fog).at(hex)


def place(party: Party, atlas: Atlas, hex: Hex | None) -> Outcome:
    """Put the party in a hex or, with none, take it off the map."""
    outcome = Outcome(party.but(position=hex and Position(hex)), (PartyPlaced(hex),))
    if hex is None:
        return outcome
    atlas.require_on_map([hex])
    return outcome.then(explore, [hex], atlas)


def cleared(party: Party) -> Party:
    return party.but(position=None, astray=None, fog=Layer(), trail=Links())


def forget(party: Party) -> Outcome:
    """When the map itself is gone."""
    own_leads = tuple(lead for lead in party.leads if lead.location is None)
    return Outcome(cleared(party).but(leads=own_leads), (PartyPlaced(None),))


def reveal(party: Party, atlas: Atlas, hexes: Sequence[Hex]) -> Outcome:
    sights = _first_seen(party, hexes, atlas.grid)
    party = _truly(party, {hex: Sight.SEEN for hex in hexes if not true_sight(party, hex)})
    return Outcome(party.but(fog=party.fog.having(sights)), (FogChanged(len(sights), True),))


def hide(party: Party, atlas: Atlas, hexes: Sequence[Hex]) -> Outcome:
    """What was found there is hidden too. The party always knows the hex that it is in."""
    here = party.position and party.position.hex
    sights = {hex: Sight.UNKNOWN for hex in hexes if party.fog.at(hex) and hex != here}
    party = _truly(party, dict.fromkeys(sights, Sight.UNKNOWN))
    hidden = Outcome(party.but(fog=party.fog.having(sights)), (FogChanged(len(sights), False),))
    return hidden.then(leads.lose, [each for each in atlas.locations if each.hex in sights])


def as_known(party: Party, atlas: Atlas) -> tuple[Party, Atlas]:
    """The party and the map with nothing in them of an unknown hex or an unfound place."""
    fog = party.fog
    in_sight = tuple(each for each in known_locations(party, atlas) if fog.at(each.hex))
    known = _known_ground(atlas.ground, fog).but(locations=in_sight)
    trail = _known_links(party.trail, atlas.grid, fog)
    return party.but(trail=trail, position=known_route(party)), known


def is_on_their_map(party: Party, location: Location) -> bool:
    if party.astray and location.number in party.astray.finds:
        return leads.is_found(party, location)
    is_known = location.prominence is Prominence.LANDMARK or leads.is_found(party, location)
    return is_known and bool(true_sight(party, location.hex))


def known_locations(party: Party, atlas: Atlas) -> list[Location]:
    """The finds and the landmarks in sight, without what is the GM's alone."""
    found = party.found_locations
    return [
        each.but(
            secret="",
            secret_digest="",
            finds_from=0,
            former_names=(),
            stops_day=Stopping.NEVER,
            found_by=None,
        )
        for each in atlas.locations
        if each.number in found
        or (each.prominence is Prominence.LANDMARK and party.fog.at(each.hex))
    ]


@lru_cache(maxsize=64)
def _known_ground(ground: Atlas, fog: Layer) -> Atlas:
    """Kept, because a whole table asks for the same."""
    grid = ground.grid
    rivers, roads = (_known_links(each, grid, fog) for each in (ground.rivers, ground.roads))
    terrains = {hex: ground.terrain_at(hex) for hex, _ in fog.within(grid)}
    currents = Currents().flowing(e for e in ground.currents.pairs(grid) if rivers.joins(*e))
    return Atlas(grid, rivers=rivers, roads=roads, currents=currents).painted(terrains)


@lru_cache(maxsize=64)
def _known_links(links: Links, grid: Grid, fog: Layer) -> Links:
    return Links().linking(pair for pair in links.pairs(grid) if all(map(fog.at, pair)))


def known_route(party: Party) -> Position | None:
    """The party's position, with its route cut off where the fog begins."""
    if (position := party.position) is None:
        return None
    unknown = (n for n, hex in enumerate(position.route) if not party.fog.at(hex))
    route = position.route[: next(unknown, None)]
    stops = (*(hex for hex in position.stops if hex in route[:-1]), *route[-1:])
    return position.but(route=route, stops=stops)


def _truly(party: Party, sights: dict[Hex, Sight]) -> Party:
    """What the GM reveals or hides stays so when the wrongly opened hexes close."""
    if (astray := party.astray) is None:
        return party
    mistaken = {hex: sight for hex, sight in sights.items() if astray.wrongly_opened.at(hex)}
    return party.but(astray=astray.but(true_fog=astray.true_fog.having(mistaken)))


def _first_seen(party: Party, hexes: Iterable[Hex], grid: Grid) -> dict[Hex, Sight]:
    return {hex: Sight.SEEN for hex in hexes if hex in grid and not party.fog.at(hex)}
