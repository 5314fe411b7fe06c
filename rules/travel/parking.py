"""The conveyances that a party leaves in caches on the map, and takes up again."""

from collections import defaultdict
from collections.abc import Mapping

from rules.party import caches
from rules.state.events.caches import CacheTakenUp
from rules.state.hexes import Hex
from rules.state.outcome import Outcome
from rules.state.party import Party

# By its number, the hex of each line of gear that is left behind.
Parked = Mapping[int, Hex]


def parked_by(party: Party) -> Parked:
    """The conveyances that lie in caches on the party's map, unless they were told to wait."""
    return {
        line.number: line.cache.site
        for line in party.gear
        if line.cache and line.cache.site and line.cache.map_number == party.map_number
        if line.quantity and line.conveyance and not line.cache.attended
    }


def found_at(hex: Hex, parked: Parked) -> Parked:
    """What is still parked once the party has collected what lies in that hex."""
    return {number: place for number, place in parked.items() if place != hex}


def park(party: Party, parked: Parked) -> Outcome:
    """Leave conveyances and take others up, so that those and no others are in caches."""
    before = parked_by(party)
    found = [party.line(number) for number, hex in before.items() if parked.get(number) != hex]
    taken = (CacheTakenUp(e.cache, ((e.name, e.quantity),)) for e in found if e.cache)
    # These join no stack, since the leg knows each of them by its number.
    outcome = Outcome(party.with_gear(*(line.but(cache=None) for line in found)), tuple(taken))
    by_hex: dict[Hex, dict[int, None]] = defaultdict(dict)
    for number, hex in parked.items():
        if before.get(number) != hex and party.line(number).quantity:
            by_hex[hex][number] = None
    for hex, lines in by_hex.items():
        outcome = outcome.then(caches.leave, lines, caches.cache_for(outcome.party, hex=hex))
    return outcome
