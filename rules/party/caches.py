"""Gear that the party leaves somewhere, to come back for. It is at hand for nothing until then."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from rules.core.errors import BadValue, Refused
from rules.party.inventory import move, move_whole, require_some
from rules.state.events.caches import CacheLeft, CacheReached, CacheTakenUp
from rules.state.gear import Cache, Gear
from rules.state.hexes import Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.reach import obstacle_to_taking


def caches(party: Party) -> dict[Cache, list[Gear]]:
    """Each cache that has anything in it."""
    by_cache = defaultdict(list)
    for line in party.gear:
        if line.cache and line.quantity:
            by_cache[line.cache].append(line)
    return dict(by_cache)


def hex_of(party: Party, place: Cache) -> Hex | None:
    """Where it really is, if that is on the map that the party is on."""
    return place.site if place.map_number == party.map_number else None


def cached_hexes(party: Party) -> list[Hex]:
    return sorted({hex for each in caches(party) if (hex := hex_of(party, each))})


def is_vehicle(line: Gear) -> bool:
    """Of any kind, plain boats included."""
    return bool(line.conveyance or line.seats)


def waiting_places(party: Party) -> list[Cache]:
    """Of members or vehicles. Stores that nobody waits with any longer are a mere cache."""
    places = [each.waits_at for each in party.characters if each.waits_at]
    places += [
        line.cache
        for line in party.gear
        if line.cache and line.cache.attended and line.quantity and is_vehicle(line)
    ]
    return list(dict.fromkeys(places))


def places_left(party: Party) -> list[Cache]:
    """Wherever the party has left gear or members, on the map that it is on."""
    places = [*caches(party), *waiting_places(party)]
    return [each for each in dict.fromkeys(places) if hex_of(party, each)]


def with_misplaced_caches(party: Party, change: Callable[[Cache], Cache]) -> Party:
    """Change each place where gear or members were left while the party was astray."""
    lines = (e.but(cache=change(e.cache)) for e in party.gear if e.cache and e.cache.true_hex)
    members = (
        each.but(waits_at=change(each.waits_at))
        for each in party.characters
        if each.waits_at and each.waits_at.true_hex
    )
    return party.with_gear(*lines).with_characters(*members)


def caches_at(party: Party, hex: Hex) -> list[Cache]:
    return [each for each in caches(party) if hex_of(party, each) == hex]


def caches_here(party: Party) -> list[Cache]:
    """Those on the party's hex. Without a map, only the GM can say where the party is."""
    return caches_at(party, party.true_position.hex) if party.true_position else []


def cache_for(party: Party, name: str = "", hex: Hex | None = None) -> Cache:
    """Where gear goes that is left now: on `hex`, or the party's own, or with no map under a name.

    It joins a cache there of the same name or, if it is given none, whichever is there
    that nobody waits with.
    """
    hex = hex or (party.true_position.hex if party.true_position else None)
    if hex is None:
        new = Cache(name or f"Left on day {party.day}")
        return next((e for e in caches(party) if e.hex is None and _is_named(e, new.name)), new)
    there = (e for e in caches_at(party, hex) if (_is_named(e, name) if name else not e.attended))
    believed = party.astray.taken_for.get(hex, hex) if party.astray else hex
    return next(there, Cache(name, believed, party.map_number, None if believed == hex else hex))


def leave(party: Party, quantities: Mapping[int, int | None], cache: Cache) -> Outcome:
    """`quantities` has lines' numbers, each with how many to leave. None is all of them."""
    if not quantities:
        raise BadValue("lines", "Choose something to leave.")
    goods = []
    for number, wanted in quantities.items():
        line = party.line(number)
        quantity = require_some(line, wanted)
        if obstacle := obstacle_to_taking(party, line, None):
            raise Refused(f"{line.name} cannot be left here. {obstacle}")
        party = move(party, line, quantity, holder=None, lies=None, cache=cache)
        goods.append((line.name, quantity))
    return Outcome(party, (CacheLeft(cache, tuple(goods)),))


def take_up(party: Party, cache: Cache, number: int | None = None) -> Outcome:
    """All that is there, or the line of one `number`, goes to the stores, wherever they are."""
    lines = [each for each in caches(party).get(cache, ()) if number in (None, each.number)]
    if not lines:
        raise Refused("That is no longer in the cache.")
    taken = CacheTakenUp(cache, tuple((line.name, line.quantity) for line in lines))
    return Outcome(move_whole(party, [line.but(cache=None) for line in lines]), (taken,))


def notice_caches(party: Party, entered: Sequence[Hex]) -> Outcome:
    reached = (each for each in places_left(party) if each.site in entered)
    found = (each.but(attended=each in waiting_places(party)) for each in reached)
    return Outcome(party, tuple(map(CacheReached, found)))


def _is_named(cache: Cache, name: str) -> bool:
    return cache.name.casefold() == name.casefold()
