import pytest

from rules.caving import clock, lighting, moves, outfit, ropes, rulings
from rules.caving.caves import Impediment, PassageKind
from rules.caving.crossing import Extent
from rules.caving.orders import Approach, Orders
from rules.core.errors import Refused
from rules.core.units import HOUR
from rules.party import inventory
from rules.party.load import loads
from rules.state import clock as state_clock
from rules.state.attempt import Factor
from rules.state.character import MemberKind
from rules.state.events.caving import Emerged, Halted, LightOut
from rules.state.gear import Stowage, Use
from rules.state.places import OUTSIDE, Gait, PackHandling
from rules.survival import restocking
from rules.systems.fifth import rest
from tests.rules.builders import (
    ASH,
    BRYN,
    COMPANY,
    CORA,
    RULES,
    Loaded,
    bare,
    changed,
    events_of,
    given,
    line_of,
)
from tests.rules.caving.builders import BEYOND, CAVE, CRAWL, SQUEEZE, factors, mishap, orders, send
from tests.rules.factories import MemberFactory

ROPE = "Rope, hempen (50 ft)"


def spots(party):
    return [each.spot for each in party.characters]


def packed():
    return given(given(bare(), "Explorer’s pack", holder=ASH), "Dagger", holder=ASH)


def test_everyone_goes_in_the_order_given_and_animals_wait():
    party = bare(*COMPANY, MemberFactory(number=4, name="Mule", kind=MemberKind.ANIMAL))
    outcome = send(party, extent=Extent.EVERYONE, told=Orders().with_ahead(party, CORA, ASH))
    assert [each.who.name for each in events_of(outcome, Emerged)] == ["Cora", "Ash", "Bryn"]
    assert spots(outcome.party) == [BEYOND, BEYOND, BEYOND, OUTSIDE]


def test_one_clock_takes_camp_time_from_everyone_who_is_going():
    told = Orders(approaches={CORA: Approach(goes=False)})
    party = send(bare(), extent=Extent.EVERYONE, told=told).party
    assert party.today.cave_minutes == {CAVE: 2 * 17}
    assert [16 * HOUR - state_clock.minutes_free(party, n) for n in (ASH, BRYN, CORA)] == [
        34,
        34,
        0,
    ]


def test_sending_everyone_stops_where_something_goes_wrong():
    party = send(bare(), dice=mishap(3), extent=Extent.EVERYONE).party
    assert spots(party) == [CRAWL.at(120), OUTSIDE, OUTSIDE]
    assert spots(send(party, extent=Extent.EVERYONE).party) == [BEYOND] * 3


def test_sending_everyone_waits_at_someone_who_cannot_go():
    outcome = send(changed(bare(), BRYN, hp=0), extent=Extent.EVERYONE)
    assert "Bryn cannot move" in events_of(outcome, Halted)[0].refusal
    assert spots(outcome.party) == [BEYOND, OUTSIDE, OUTSIDE]


def test_a_passage_takes_one_at_a_time_from_either_end():
    party = changed(send(bare(), dice=mishap(4)).party, BRYN, spot=BEYOND)
    for who, onward in ((CORA, True), (BRYN, False)):
        with pytest.raises(Refused, match="Ash is stuck in the 200 ft crawl, and blocks it"):
            send(party, who=who, onward=onward)


def test_a_passage_can_be_crossed_back():
    there = send(bare()).party
    assert spots(send(there, who=ASH, onward=False).party) == [OUTSIDE] * 3


def test_the_pace_can_change_on_the_way():
    partway = send(bare(), extent=Extent.STRETCH).party
    crept = send(partway, extent=Extent.STRETCH, told=orders(gait=Gait.CREEP)).party
    assert crept.character(ASH).spot == CRAWL.at(180)


@pytest.mark.parametrize(
    ("kind", "feet_first"), [(PassageKind.CRAWL, True), (PassageKind.GRAVE, False)]
)
def test_turning_back_means_backing_out_unless_there_is_room(kind, feet_first):
    passage = CRAWL.but(kind=kind)
    party = moves.turn_back(
        send(bare(), passage, extent=Extent.STRETCH).party, passage, Orders(), RULES
    ).party
    assert party.character(ASH).crawl.feet_first == feet_first
    out = send(party, passage)
    assert (out.party.character(ASH).spot, events_of(out, Emerged)[0].through) == (OUTSIDE, False)


def test_locked_gear_is_out_of_reach_until_the_member_is_out():
    party = send(packed(), dice=mishap(1), extent=Extent.STRETCH).party
    with pytest.raises(Refused, match="cannot reach any gear"):
        lighting.kindle(party, ASH, Use.TORCH, RULES)
    with pytest.raises(Refused, match="cannot reach any gear"):
        inventory.stow(party, line_of(party, "Dagger", ASH).number, Stowage.HELD)
    assert lighting.kindle(send(party).party, ASH, Use.TORCH, RULES).party.hands_full(ASH) == 1


def test_a_lost_thing_lies_in_the_passage_until_someone_stops_for_it():
    party = given(given(bare(), "Chain mail", holder=ASH), "Piton", 3, ASH)
    party = send(party, dice=mishap(2)).party
    assert line_of(party, "Piton", ASH).quantity == 2
    assert (line_of(party, "Piton").lies, party.held_by(None)) == (CRAWL.at(60), [])
    party = send(party, extent=Extent.TO_STOP, stops=(60,)).party
    assert (line_of(party, "Piton", BRYN).lies, party.character(BRYN).spot) == (None, CRAWL.at(60))


def test_a_stop_must_lie_ahead():
    with pytest.raises(Refused, match="not ahead of Ash"):
        send(send(bare(), extent=Extent.STRETCH).party, stops=(60,))


def test_a_pack_that_is_left_waits_for_its_owner():
    before = packed()
    there = send(before, told=orders(pack=PackHandling.LEFT)).party
    assert [line.name for line in there.held_by(ASH)] == ["Dagger"]
    assert loads(there, RULES)[ASH].weight == 1
    assert send(there, who=ASH, onward=False).party.gear == before.gear


def test_a_hauled_pack_follows_if_there_is_rope_enough():
    hauling = orders(pack=PackHandling.HAULED)
    with pytest.raises(Refused, match="4 coils of rope, at 50 ft each, with 1 within reach"):
        send(packed(), told=hauling)
    roped = given(packed(), ROPE, 3)
    partway = send(roped, extent=Extent.STRETCH, told=hauling).party
    assert line_of(partway, "Backpack", ASH).lies == OUTSIDE
    assert send(partway).party.gear == roped.gear


def test_a_rope_is_rigged_from_real_gear_for_those_who_follow():
    party = given(bare(), ROPE, 2, BRYN)
    with pytest.raises(Refused, match="someone at each end"):
        ropes.rig_rope(party, SQUEEZE)
    rigged = ropes.rig_rope(send(party, SQUEEZE, who=CORA).party, SQUEEZE).party
    assert (line_of(rigged, ROPE, BRYN).quantity, factors(rigged, SQUEEZE)) == (1, [Factor.ROPE])
    assert line_of(ropes.take_rope_up(rigged, SQUEEZE, onward=True).party, ROPE, CORA).lies is None


def test_gear_is_handed_over_only_within_reach():
    party = send(packed()).party
    torches = line_of(party, "Torch", ASH).number
    for taker in (BRYN, None):
        with pytest.raises(Refused, match="out of reach"):
            inventory.hand_over(party, torches, 1, taker)
    assert inventory.hand_over(send(party).party, torches, 1, BRYN).party.held_by(BRYN)


def test_a_torch_burns_for_an_hour_and_is_restocked():
    party = lighting.kindle(given(bare(), "Torch", 2, ASH), ASH, Use.TORCH, RULES).party
    party = clock.wait(party, CAVE, 59, Orders()).party
    assert party.hands_full(ASH) == 1
    dark = clock.wait(party, CAVE, 1, Orders())
    assert (len(events_of(dark, LightOut)), line_of(dark.party, "Torch", ASH).quantity) == (1, 1)
    assert line_of(restocking.restock(dark.party, None).party, "Torch", ASH).quantity == 2


def test_a_lantern_takes_a_flask_and_keeps_its_fuel_when_put_out():
    party = given(bare(), "Lantern, hooded", holder=ASH)
    with pytest.raises(Refused, match="no oil within Ash’s reach"):
        lighting.kindle(party, ASH, Use.LANTERN, RULES)
    party = lighting.kindle(given(party, "Oil (flask)", holder=BRYN), ASH, Use.LANTERN, RULES).party
    party = lighting.douse(clock.wait(party, CAVE, HOUR, Orders()).party, ASH).party
    relit = lighting.kindle(
        clock.wait(party, CAVE, HOUR, Orders()).party, ASH, Use.LANTERN, RULES
    ).party
    assert line_of(relit, "Lantern, hooded", ASH).fuel == 5 * HOUR
    assert line_of(relit, "Oil (flask)", BRYN).quantity == 0


def test_going_underwater_puts_a_flame_out():
    party = lighting.kindle(given(bare(), "Torch", holder=ASH), ASH, Use.TORCH, RULES).party
    after = send(party, SQUEEZE.but(impediment=Impediment.UNDERWATER), Loaded()).party
    assert not any(line.lit for line in after.gear)


def test_armor_comes_off_for_real_and_takes_its_time():
    party = given(bare(), "Plate armor", holder=ASH)
    party = outfit.wear_armor(party, ASH, CAVE, Orders(), on=False).party
    assert (factors(party), party.today.cave_minutes) == ([], {CAVE: 5})


def test_nobody_holds_more_than_two_hands_can():
    party = given(given(bare(), "Greataxe", holder=ASH), "Torch", holder=ASH)
    with pytest.raises(Refused, match="more than two hands"):
        outfit.hold(party, ASH, [line.number for line in party.gear])


def test_a_short_rest_underground_runs_the_clock_and_burns_the_torch():
    party = send(
        lighting.kindle(given(bare(), "Torch", holder=ASH), ASH, Use.TORCH, RULES).party
    ).party
    rested = rest.short_rest(party, {}, RULES, Loaded())
    assert (rested.party.today.cave_minutes, len(events_of(rested, LightOut))) == ({CAVE: 77}, 1)


def test_a_lost_backpack_is_worn_again_once_recovered():
    party = send(given(bare(), "Backpack", holder=ASH), dice=mishap(2)).party
    party = rulings.recover(party, line_of(party, "Backpack").number, ASH).party
    assert line_of(party, "Backpack", ASH).stowage is Stowage.WORN
