from collections import Counter

import pytest
from hypothesis import given as for_any
from hypothesis import strategies as st

from rules.core.errors import BadValue, Refused
from rules.custom.wages import daily_wages
from rules.day.evening import skip_days
from rules.day.regrouping import Regrouping, StoresLeft, absent, regroup
from rules.party.caches import cache_for, caches, notice_caches
from rules.party.conveyances import revise_crew
from rules.party.health import kill
from rules.party.inventory import hand_over
from rules.party.roster import set_presence
from rules.party.waiting import place_for, waiting_groups
from rules.state.character import MemberKind, Presence
from rules.state.effects import Effect
from rules.state.gear import Gear
from rules.state.hexes import Hex
from rules.state.places import Spot
from rules.state.plan import Evening
from rules.state.position import Position
from rules.survival.crews import crewed
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.travel.parking import parked_by
from tests.rules.builders import (
    ASH,
    BRYN,
    CORA,
    RULES,
    Loaded,
    bare,
    changed,
    given,
    having,
    line_of,
    spend_evening,
    told,
)

FORD = Hex(5, 7)


def laden(rations=10):
    party = given(given(given(bare(), "Rations", rations), "Keg", 4), "Torch", 6)
    return party.but(position=Position(FORD))


def leaving(party, *numbers, name="", **order):
    return regroup(party, Regrouping(staying=numbers, **order), place_for(party, name), RULES)


def rejoining(party, *numbers):
    return regroup(party, Regrouping(rejoining=numbers), place_for(party, ""), RULES)


def kept(party):
    return {line.name: line.quantity for line in party.gear if line.cache}


def test_those_who_stay_keep_their_share_of_food_and_water_rounded_down():
    left = leaving(laden(), CORA, name="the ford")
    assert told(left) == ["Cora stays behind at the ford in hex 0507, with Rations × 3 and Keg."]
    assert [each.name for each in left.party.active] == ["Ash", "Bryn"]


def test_rejoining_gives_back_the_party_as_it_was():
    party = laden()
    back = rejoining(leaving(party, BRYN, CORA).party, BRYN, CORA)
    assert told(back) == [
        "Bryn and Cora rejoin the party after waiting in hex 0507, with Rations × 6 and Keg × 2."
    ]
    assert (back.party.characters, back.party.gear) == (party.characters, party.gear)


def test_part_of_a_group_brings_its_own_share_and_the_last_brings_the_rest():
    party = leaving(laden(), BRYN, CORA, stores=StoresLeft.EVERYTHING).party
    party = rejoining(party, BRYN).party
    assert kept(party) == {"Rations": 5, "Keg": 2, "Torch": 6}
    assert kept(rejoining(party, CORA).party) == {}


@pytest.mark.parametrize(
    ("packs", "share"),
    [({CORA: 3}, 2), ({CORA: 9}, None), ({ASH: 6, BRYN: 6}, 8), ({ASH: 40}, 12)],
)
def test_a_share_counts_what_is_in_packs_and_leaves_it_there(packs, share):
    party = laden(12)
    for holder, rations in packs.items():
        party = given(party, "Rations", rations, holder)
    apart = leaving(party, CORA).party
    assert kept(apart).get("Rations") == share
    assert all(apart.held_by(holder) == party.held_by(holder) for holder in packs)


def test_a_private_hoard_changes_no_share():
    party = given(laden(12), "Rations", 9, CORA)
    party = party.with_gear(line_of(party, "Rations", CORA).but(private=True))
    assert kept(leaving(party, CORA).party)["Rations"] == 4


def test_one_who_rejoins_with_a_full_pack_leaves_the_stores_to_those_who_still_wait():
    party = given(laden(), "Rations", 10, BRYN)
    party = leaving(party, BRYN, CORA, stores=StoresLeft.EVERYTHING).party
    assert kept(rejoining(party, BRYN).party)["Rations"] == 10


def test_the_gm_can_leave_nothing_or_say_how_many_of_a_line():
    party = laden()
    assert kept(leaving(party, CORA, stores=StoresLeft.NOTHING).party) == {}
    torch, keg = (line_of(party, name).number for name in ("Torch", "Keg"))
    assert kept(leaving(party, CORA, quantities={torch: 2, keg: 0}).party) == {
        "Rations": 3,
        "Torch": 2,
    }
    with pytest.raises(BadValue, match="only 6"):
        leaving(party, CORA, quantities={torch: 7})


def test_what_rounding_keeps_back_of_one_line_is_made_up_from_another():
    loaves = (Gear(10 + n, f"Loaf {n}", food=8) for n in range(6))
    party = bare().with_gear(*loaves).but(next_number=20)
    assert len(kept(leaving(party, CORA).party)) == 2


@for_any(st.integers(1, 40), st.integers(0, 7), st.integers(0, 100), st.sampled_from(StoresLeft))
def test_nothing_is_made_or_lost_on_the_way(rations, eaten, pints, stores):
    def totals(party):
        counts = Counter()
        for line in party.gear:
            counts.update({line.name: line.quantity, "food": line.food_left, "water": line.water})
        return counts

    party = laden(rations)
    party = party.with_gear(
        line_of(party, "Rations").but(eaten=eaten), line_of(party, "Keg").but(water=pints).clamped()
    )
    apart = leaving(party, BRYN, CORA, stores=stores).party
    partly = rejoining(apart, CORA).party
    together = rejoining(partly, BRYN).party
    assert totals(party) == totals(apart) == totals(partly) == totals(together)
    assert (food_at_hand(together), water_at_hand(together)) == (
        food_at_hand(party),
        water_at_hand(party),
    )


def test_an_animal_that_grazes_keeps_water_and_the_feed_but_no_food():
    party = given(having(laden(), "Mule"), "Animal feed (a day’s)", 5)
    assert kept(leaving(party, party.characters[-1].number).party) == {
        "Keg": 1,
        "Animal feed (a day’s)": 5,
    }


def test_a_mule_that_stays_does_not_keep_the_water_that_it_carries_for_all():
    party = having(bare(), "Mule")
    mule = party.characters[-1].number
    party = leaving(given(given(party, "Keg", 8, mule), "Torch", 2, mule), mule).party
    assert kept(party) == {"Keg": 2}
    assert [(line.name, line.quantity) for line in party.held_by(None)] == [("Keg", 6)]
    assert [line.name for line in party.held_by(mule)] == ["Torch"]


def test_a_ship_waits_with_its_crew_and_their_share_until_it_is_told_to_rejoin():
    party = having(laden(), "Longship")
    ship = line_of(party, "Longship").number
    left = leaving(revise_crew(party, ship, {"count": 12}).party, ship)
    assert told(left) == [
        "Longship and a crew of 12 stay behind in hex 0507, with Rations × 8 and Keg × 3."
    ]
    assert (crewed(left.party), parked_by(left.party)) == ([], {})
    assert [line.crew.count for line in crewed(rejoining(left.party, ship).party)] == [12]


def at_anchor():
    """Three go ashore, with room for 450 lb. A full barrel weighs 390."""
    party = having(
        given(given(given(bare(), "Rations", 345), "Torch", 6), "Barrel", 12), "Sailing ship"
    )
    party = party.with_gear(line_of(party, "Barrel").but(water=8 * 380))
    party, cargo = party.numbered(Gear(0, "Ingots", quantity=50, weight=20))
    return party.with_gear(cargo)


def ashore(party, **order):
    return leaving(party, line_of(party, "Sailing ship").number, **order)


def test_a_ship_keeps_what_those_who_land_cannot_carry():
    party = at_anchor()
    party = party.with_gear(line_of(party, "Rations").but(weight=1))
    left = ashore(party)
    taken = {line.name: line.quantity for line in left.party.gear_at_hand}
    assert taken == {"Rations": 30, "Barrel": 1, "Torch": 6}
    assert water_at_hand(left.party) == 8 * 40
    assert "with Rations × 315, Barrel × 11 and Ingots × 50." in told(left)[0]
    back = rejoining(left.party, line_of(party, "Sailing ship").number).party
    assert sorted(back.gear, key=lambda line: line.number) == list(party.gear)


def test_a_number_that_the_gm_gives_stands_however_heavy_the_rest():
    party = at_anchor()
    left = ashore(party, quantities={line_of(party, "Ingots").number: 30}).party
    assert {e.name: e.quantity for e in left.gear_at_hand} == {"Ingots": 20, "Rations": 25}


def test_a_party_that_was_overloaded_already_leaves_only_a_share():
    party, anvil = laden().numbered(Gear(0, "Anvil", weight=900))
    assert kept(leaving(party.with_gear(anvil), CORA).party) == {"Rations": 3, "Keg": 1}


def test_those_who_wait_use_nothing_and_earn_nothing():
    party = changed(laden(), CORA, kind=MemberKind.HIRELING, wage=100, hp=3)
    party = leaving(party, CORA).party
    morning = spend_evening(party, Evening(), RULES, Loaded()).party
    assert (morning.day, morning.character(CORA)) == (2, party.character(CORA))
    assert (kept(morning), daily_wages(morning)) == (kept(party), 0)


def test_their_effects_run_out_and_their_food_spoils_by_the_calendar():
    party = changed(laden(), CORA, effects=(Effect("Fever", last_day=2),))
    party = party.with_gear(line_of(party, "Rations").but(keeps_until=2))
    later = skip_days(leaving(party, CORA).party, 3, RULES, resting=False).party
    assert (later.character(CORA).effects, kept(later)) == ((), {"Keg": 1})


def test_groups_wait_apart_unless_the_place_is_the_same():
    party = leaving(laden(), CORA, name="The ford").party
    assert len(waiting_groups(leaving(party, BRYN, name="the FORD").party)) == 1
    elsewhere = party.but(position=Position(Hex(6, 7)))
    assert len(waiting_groups(leaving(elsewhere, BRYN, name="The ford").party)) == 2


def test_a_cache_on_their_hex_is_not_theirs():
    party = leaving(laden(), CORA).party
    assert cache_for(party) not in caches(party)


def test_coming_back_to_them_is_noticed_even_if_they_kept_nothing():
    party = leaving(laden(), CORA, stores=StoresLeft.NOTHING).party
    assert told(notice_caches(party, [FORD])) == [
        "The party comes to those left waiting in hex 0507."
    ]


def test_the_stores_of_one_who_retires_are_left_as_a_cache():
    party = set_presence(leaving(laden(), CORA).party, CORA, Presence.RETIRED).party
    assert (waiting_groups(party), absent(party)) == ([], [])
    assert [len(lines) for lines in caches(party).values()] == [2]


def test_one_who_dies_while_waiting_can_be_fetched_with_their_stores():
    party = kill(leaving(laden(), CORA).party, CORA).party
    party = rejoining(party, CORA).party
    assert (party.character(CORA).dead, kept(party)) == (True, {})


def test_nothing_can_be_handed_to_one_who_waits():
    party = leaving(laden(), CORA).party
    with pytest.raises(Refused, match="Cora is waiting"):
        hand_over(party, line_of(party, "Torch").number, 1, CORA)


def test_someone_has_to_go_and_nobody_can_wait_underground():
    with pytest.raises(Refused, match="Someone has to go"):
        leaving(laden(), ASH, BRYN, CORA)
    with pytest.raises(Refused, match="Cora is underground"):
        leaving(changed(laden(), CORA, spot=Spot(1, 2)), CORA)


def test_one_who_is_merely_away_rejoins_by_the_same_list():
    party = set_presence(laden(), CORA, Presence.AWAY).party
    assert told(rejoining(party, CORA)) == ["Cora rejoins the party."]
