import pytest

from rules.core.errors import BadValue, Refused
from rules.day.evening import skip_days
from rules.party.caches import cache_for, caches, caches_here, leave, take_up
from rules.party.hauling import haul
from rules.party.inventory import hand_over
from rules.state.character import Presence
from rules.state.gear import Cache
from rules.state.hexes import Hex
from rules.state.places import OUTSIDE
from rules.state.position import Position
from rules.state.reach import gear_at
from rules.survival.restocking import run_down
from rules.survival.supply_pool import food_at_hand, water_at_hand
from tests.rules.builders import ASH, RULES, bare, changed, given, line_of, told

FORD = Hex(5, 7)


def laden():
    party = given(given(given(bare(), "Rations", 10), "Keg"), "Canoe")
    return party.but(position=Position(FORD))


def all_left(party, name=""):
    return leave(party, dict.fromkeys(e.number for e in party.gear), cache_for(party, name))


def test_what_is_cached_is_at_hand_for_nothing():
    party = laden()
    party = all_left(party.with_gear(line_of(party, "Rations").but(usual=20))).party
    assert (food_at_hand(party), water_at_hand(party), party.seats) == (0, 0, 0)
    assert party.held_by(None) == gear_at(party, [OUTSIDE]) == run_down(party) == []
    assert haul(party, RULES).stores.weight == 0
    with pytest.raises(Refused, match="in a cache"):
        hand_over(party, line_of(party, "Keg").number, None, ASH)


def test_taking_a_cache_up_gives_back_what_was_left():
    party = laden()
    left = all_left(party, "Under the oak")
    assert told(left) == [
        "The party leaves Rations × 10, Keg and Canoe in a cache “Under the oak” in hex 0507."
    ]
    (cache,) = caches_here(left.party)
    assert take_up(left.party, cache).party == party


def test_part_of_a_line_can_be_left_and_joins_its_stack_again():
    party = laden()
    left = leave(party, {line_of(party, "Rations").number: 4}, cache_for(party)).party
    assert food_at_hand(left) == 6 * 8
    assert take_up(left, cache_for(left)).party.gear == party.gear


def test_a_cache_is_only_on_its_own_hex_of_its_own_map():
    party = all_left(laden()).party
    assert caches_here(party) == [Cache("", FORD)]
    assert caches_here(party.but(position=Position(Hex(5, 8)))) == []
    assert caches_here(party.but(map_number=9)) == []


def test_without_a_map_a_cache_goes_by_its_name():
    party = laden().but(position=None)
    assert cache_for(party) == Cache("Left on day 1")
    assert cache_for(all_left(party, "The mill").party, "the MILL") == Cache("The mill")


def test_food_spoils_in_a_cache():
    party = laden()
    party = all_left(party.with_gear(line_of(party, "Rations").but(keeps_until=2))).party
    (lines,) = caches(skip_days(party, 2, RULES, resting=False).party).values()
    assert [line.name for line in lines] == ["Keg", "Canoe"]


def test_only_what_is_there_can_be_left():
    party = given(bare(), "Rations", 2, ASH)
    number = line_of(party, "Rations", ASH).number
    with pytest.raises(BadValue, match="only 2"):
        leave(party, {number: 3}, cache_for(party))
    with pytest.raises(Refused, match="Ash is away"):
        leave(changed(party, ASH, presence=Presence.AWAY), {number: 1}, cache_for(party))
