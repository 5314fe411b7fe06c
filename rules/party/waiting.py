"""Those who wait at a place for the party. They are away, and their stores are a cache there."""

from collections.abc import Collection

from rules.core.value import Value
from rules.party.caches import caches, hex_of, is_vehicle, waiting_places
from rules.state.character import Character
from rules.state.gear import Cache, Gear
from rules.state.hexes import Hex
from rules.state.party import Party


class Group(Value, frozen=True):
    """Members, vehicles or both. A ship can wait with nobody but its crew."""

    place: Cache
    members: list[Character]
    vehicles: list[Gear]
    stores: list[Gear]

    @property
    def numbers(self) -> list[int]:
        """Those of its members and vehicles. No line of gear has a member's number."""
        return [each.number for each in self.members] + [each.number for each in self.vehicles]


def vehicles_at_hand(party: Party) -> list[Gear]:
    """Those of the stores. One that a member holds goes or stays with them."""
    return list(filter(is_vehicle, party.held_by(None)))


def waiting_groups(party: Party) -> list[Group]:
    return [group_at(party, place) for place in waiting_places(party)]


def without_those_waiting(party: Party, but_at: Collection[Cache] = ()) -> Party:
    """For a journey with no GM to have them rejoin. They are merely away, with all they have."""
    away = (e for e in party.characters if e.waits_at and e.waits_at not in but_at)
    theirs = (e for e in party.gear if e.cache and e.cache.attended and e.cache not in but_at)
    return party.with_characters(*(e.but(waits_at=None) for e in away)).without_gear(*theirs)


def with_waiting_vehicles_cached(party: Party) -> Party | None:
    """For a route to count on them, as on any that lie on its way. None if none waits."""
    lines = [
        line.but(cache=line.cache.but(attended=False))
        for line in party.gear
        if line.conveyance and line.cache and line.cache.attended
    ]
    return party.with_gear(*lines) if lines else None


def waiting_hexes(party: Party) -> list[Hex]:
    return sorted({hex for each in waiting_places(party) if (hex := hex_of(party, each))})


def group_at(party: Party, place: Cache) -> Group:
    lines = caches(party).get(place, [])
    return Group(
        place,
        [each for each in party.characters if each.waits_at == place],
        [line for line in lines if is_vehicle(line)],
        [line for line in lines if not is_vehicle(line)],
    )


def is_here(party: Party, place: Cache) -> bool:
    """By the ground that the party is really on."""
    position = party.true_position
    return position is not None and hex_of(party, place) == position.hex


def place_for(party: Party, name: str) -> Cache:
    """Where those who stay now will wait: with any who wait here under that name already."""
    if party.position is None or party.true_position is None:
        new = Cache(name or f"the camp of day {party.day}", attended=True)
    else:
        believed, real = party.position.hex, party.true_position.hex
        new = Cache(name, believed, party.map_number, None if believed == real else real, True)

    def is_the_same(place: Cache) -> bool:
        is_there = is_here(party, place) if new.hex else place.hex is None
        return is_there and place.name.casefold() == new.name.casefold()

    return next(filter(is_the_same, waiting_places(party)), new)
