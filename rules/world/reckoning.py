"""The map of a party that has strayed: what it wrongly believes, and putting that right."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from rules.party.caches import notice_caches, places_left, with_misplaced_caches
from rules.state.astray import Astray
from rules.state.events.straying import BearingsFound, Cue
from rules.state.hexes import Grid, Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.position import Position
from rules.world import fog, leads
from rules.world.atlas import Atlas, Location, Prominence

# By a location's number, the hex that players believe it is in. None if they have not seen it.
Misplaced = Mapping[int, Hex | None]


def wander(party: Party, path: Sequence[Hex], believed: Sequence[Hex], atlas: Atlas) -> Outcome:
    """The map opens along the `believed` hexes, but what is found lies on the real `path`.

    Both start where the party stands. Its positions are left for the caller to move.
    """
    astray = party.astray or Astray(Position(path[0]), (path[0],), (believed[0],))
    misled = fog.tread(party, believed, atlas.grid)
    opened = [hex for hex in misled.fog.unlike(party.fog) if not astray.wrongly_opened.at(hex)]
    untrodden = (pair for pair in pairwise(believed) if not party.trail.joins(*pair))
    astray = astray.but(
        path=(*astray.path, *path[1:]),
        believed=(*astray.believed, *believed[1:]),
        wrongly_opened=astray.wrongly_opened.having(dict.fromkeys(opened, 1)),
        true_fog=astray.true_fog.having({hex: party.fog.at(hex) for hex in opened}),
        false_trail=astray.false_trail.linking(untrodden),
    )
    outcome = Outcome(misled.but(astray=astray))
    for location in atlas.locations:
        if location.prominence is not Prominence.HIDDEN and location.hex in path[1:]:
            outcome = outcome.then(come_upon, location, astray.taken_for[location.hex])
    return outcome.then(notice_caches, path[1:])


def come_upon(party: Party, location: Location, believed: Hex) -> Outcome:
    """Find a location in a hex that the party takes for the `believed` one."""
    if (astray := party.astray) and not leads.is_found(party, location):
        party = party.but(astray=astray.but(finds=astray.finds | {location.number: believed}))
    return leads.find(party, location)


def mistaken_for(party: Party, hex: Hex, grid: Grid) -> Hex | None:
    """What the party takes a hex for that it has crossed while astray, or seen only then."""
    if (astray := party.astray) is None:
        return None
    taken_for = astray.taken_for
    if hex in astray.path[1:]:
        return taken_for[hex]
    if fog.true_sight(party, hex):
        return None
    for real in reversed(astray.path[1:]):
        if hex in (around := grid.clockwise(real)):
            believed = grid.clockwise(taken_for[real])[around.index(hex)]
            return believed if believed in grid else taken_for[real]
    return None


def true_stops(party: Party, stops: Sequence[Hex], atlas: Atlas) -> tuple[Hex, ...]:
    """A party that makes for a place or a cache that it has misplaced means the real one."""
    finds = party.astray.finds if party.astray else {}
    meant = {each.hex: each.site for each in places_left(party)}
    meant |= {finds[each.number]: each.hex for each in atlas.locations if each.number in finds}
    return tuple(hex if atlas.open_name(hex) else meant.get(hex) or hex for hex in stops)


def put_right(party: Party, cue: Cue, atlas: Atlas) -> Outcome:
    """The wrongly opened hexes close and the true ones open. The route is left to be found."""
    party = party.with_today(veer=None)
    if party.astray is None or party.position is None:
        return Outcome(party)
    astray, grid = party.astray, atlas.grid
    believed, real = party.position.hex, astray.position.hex
    sights = {hex: astray.true_fog.at(hex) for hex in astray.wrongly_opened.hexes}
    party = with_misplaced_caches(party, lambda cache: cache.put_right).but(
        astray=None,
        position=astray.position.but(stops=true_stops(party, party.position.stops, atlas)),
        fog=party.fog.having(sights),
        trail=party.trail.without(astray.false_trail),
    )
    found = BearingsFound(
        cue, real, grid.feet_between(believed, real), grid.bearing(believed, real)
    )
    return Outcome(fog.tread(party, astray.path, grid), (found,))


def as_believed(party: Party) -> Party:
    """With nothing in it that says whether it has strayed."""
    if party.today.veer:
        party = party.with_today(veer=None)
    return with_misplaced_caches(party, lambda cache: cache.as_believed).but(astray=None)


def misplaced(party: Party, atlas: Atlas) -> Misplaced:
    if (astray := party.astray) is None:
        return {}
    unseen = (each.number for each in atlas.locations if not fog.true_sight(party, each.hex))
    return {**dict.fromkeys(unseen), **astray.finds}


def as_steered_by(party: Party, atlas: Atlas) -> Atlas:
    """The whole map, with what the party has found while astray where it would look for it."""
    return with_misplaced(atlas, party.astray.finds) if party.astray else atlas


def name_at_the_flag(party: Party, hex: Hex, atlas: Atlas) -> str:
    """Of the place that players have in the hex where they believe they are."""
    if party.astray:
        _, atlas = fog.as_known(party, with_misplaced(atlas, misplaced(party, atlas)))
    return atlas.open_name(hex)


def with_misplaced(atlas: Atlas, hexes: Misplaced) -> Atlas:
    """The map with its locations where players believe them to be."""
    placed = ((each, hexes.get(each.number, each.hex)) for each in atlas.locations)
    return atlas.but(locations=tuple(each.but(hex=hex) for each, hex in placed if hex))
