import pytest

from rules.caving import rulings
from rules.caving.crossing import Extent
from rules.caving.orders import Orders
from rules.caving.rescue import Rescue, free
from rules.core.errors import Refused
from rules.day import camp, evening, resolution
from rules.state.character import MemberKind, Presence
from rules.state.choices import DayKind
from rules.state.events.caving import RescueMethod
from rules.state.left_behind import Left, LeftBehind, LeftBehindChoice
from rules.state.places import OUTSIDE, PackHandling
from rules.state.plan import Activity, Plan, Pursuit
from tests.rules.builders import (
    ASH,
    BRYN,
    COMPANY,
    CORA,
    RULES,
    Loaded,
    bare,
    changed,
    given,
    line_of,
    plan,
    stocked,
)
from tests.rules.caving.builders import BEYOND, CAVE, CRAWL, SQUEEZE, mishap, orders, send
from tests.rules.factories import MemberFactory

IN_CAMP = Plan(DayKind.CAMP)


def stuck(party=None):
    return send(party or bare(), dice=mishap(4)).party


def rescued(party, way, **terms):
    return free(party, Rescue(CRAWL, Orders(), way, **terms), RULES, Loaded(pull=[3])).party


def strong(party):
    return changed(party, BRYN, strength=20)


@pytest.mark.parametrize(("back", "spot"), [(False, CRAWL.at(120)), (True, OUTSIDE)])
def test_the_freed_are_past_the_stretch_or_back_at_the_entrance(back, spot):
    party = rescued(strong(stuck()), RescueMethod.PULLED, back=back)
    ash = party.character(ASH)
    assert (ash.spot, ash.is_stuck, ash.hp, party.today.cave_minutes[CAVE]) == (spot, False, 7, 20)


def test_being_freed_from_the_last_stretch_is_being_through():
    party = strong(send(bare(), SQUEEZE, mishap(4)).party)
    freed = free(party, Rescue(SQUEEZE, Orders(), RescueMethod.PULLED), RULES, Loaded()).party
    assert (freed.character(ASH).spot, freed.character(ASH).crawl) == (BEYOND, None)


@pytest.mark.parametrize("absent", [{"hp": 0}, {"spot": BEYOND.but(place=7)}])
def test_only_the_conscious_within_reach_add_their_strength(absent):
    with pytest.raises(Refused, match="needs 10 more Strength"):
        rescued(changed(strong(stuck()), CORA, **absent), RescueMethod.PULLED)


def test_grease_spends_a_flask_that_is_within_reach():
    with pytest.raises(Refused, match="needs a flask of oil"):
        rescued(stuck(), RescueMethod.GREASED)
    party = rescued(given(stuck(), "Oil (flask)", 2), RescueMethod.GREASED)
    assert (line_of(party, "Oil (flask)").quantity, party.character(ASH).hp) == (1, 9)


def test_chipping_takes_a_tool_and_six_turns_unless_the_gm_says_otherwise():
    with pytest.raises(Refused, match="needs a tool for rock"):
        rescued(stuck(), RescueMethod.CHIPPED)
    party = given(stuck(), "Miner’s pick", holder=CORA)
    clocks = [rescued(party, RescueMethod.CHIPPED, minutes=m).today.cave_minutes for m in (None, 5)]
    assert clocks == [{CAVE: 70}, {CAVE: 15}]


def test_the_gms_word_needs_nothing():
    assert rescued(stuck(), RescueMethod.OTHER, damage=2).character(ASH).hp == 8


@pytest.mark.parametrize(
    "move_on",
    [
        lambda party: resolution.travel_leg(party, plan(), RULES, Loaded()),
        lambda party: resolution.resolve_day(party, IN_CAMP, RULES, Loaded()),
        lambda party: evening.skip_days(party, 2, RULES, resting=True),
    ],
    ids=["setting out", "ending the day", "skipping days"],
)
def test_the_party_does_not_move_on_without_asking_about_the_stuck(move_on):
    with pytest.raises(LeftBehind, match=r"The party is split\. Ash is stuck\. What becomes"):
        move_on(stuck(stocked()))


def test_a_party_all_in_one_chamber_may_sleep_there_but_not_set_out():
    party = send(stocked(), extent=Extent.EVERYONE).party
    assert resolution.resolve_day(party, IN_CAMP, RULES, Loaded()).party.day == 2
    with pytest.raises(LeftBehind, match="Ash, Bryn and Cora are underground") as asked:
        resolution.travel_leg(party, plan(), RULES, Loaded())
    assert asked.value.fates == [LeftBehindChoice.FETCH, LeftBehindChoice.STAY]


def test_those_who_stay_apart_eat_only_what_is_within_reach_and_are_asked_again():
    party = send(given(given(bare(), "Rations", 9), "Barrel")).party
    party = rulings.settle_left_behind(party, LeftBehindChoice.STAY, Left.PEOPLE).party
    morning = resolution.resolve_day(party, IN_CAMP, RULES, Loaded()).party
    assert [each.hunger for each in morning.characters] == [2, 0, 0]
    with pytest.raises(LeftBehind):
        resolution.resolve_day(morning, IN_CAMP, RULES, Loaded())


def test_the_stuck_can_be_brought_out_or_left_behind():
    out, left = (
        rulings.settle_left_behind(stuck(), f, Left.PEOPLE).party
        for f in (LeftBehindChoice.FETCH, LeftBehindChoice.LEAVE)
    )
    assert out.characters == bare().characters
    assert (left.character(ASH).presence, left.character(ASH).is_stuck) == (Presence.AWAY, True)


def test_a_pack_left_behind_is_asked_about_and_fetched_or_given_up():
    party = send(given(stocked(), "Backpack", holder=ASH)).party
    party = send(party, who=ASH, onward=False, told=orders(pack=PackHandling.LEFT)).party
    with pytest.raises(LeftBehind, match="Ash left a pack behind"):
        resolution.travel_leg(party, plan(), RULES, Loaded())
    fetched, lost = (
        rulings.settle_left_behind(party, f, Left.PACKS).party
        for f in (LeftBehindChoice.FETCH, LeftBehindChoice.LEAVE)
    )
    assert line_of(fetched, "Rations", ASH).lies is None
    assert line_of(lost, "Rations").lies == BEYOND
    assert resolution.resolve_day(lost, plan(), RULES, Loaded()).party.day == 2


def test_a_mule_at_the_mouth_is_not_a_party_to_go_on_with():
    party = stuck(stocked(*COMPANY, MemberFactory(number=4, name="Mule", kind=MemberKind.ANIMAL)))
    party = rulings.place(party, [BRYN, CORA], BEYOND, "The Gallery").party
    with pytest.raises(LeftBehind) as asked:
        resolution.travel_leg(party, plan(), RULES, Loaded())
    assert asked.value.fates == ["fetch", "leave_the_stuck", "stay"]
    after = rulings.settle_left_behind(party, LeftBehindChoice.LEAVE_THE_STUCK, Left.PEOPLE).party
    assert [(e.name, e.spot) for e in after.active] == [
        (n, OUTSIDE) for n in ("Bryn", "Cora", "Mule")
    ]


def test_nobody_does_camp_work_from_inside_a_passage():
    assert camp.schedule(stuck(), {ASH: Activity(Pursuit.COOK)}, RULES) == {}
