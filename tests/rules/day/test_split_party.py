"""Ash is in a chamber, and the others are outside with the stores."""

import pytest

from campaign.today.words.night import night_warnings
from rules.caving import rulings
from rules.caving.crossing import Extent
from rules.core.units import GALLON
from rules.day import outlook, resolution
from rules.state.choices import DayKind
from rules.state.events.evening import Ate
from rules.state.events.travel import Foraged
from rules.state.places import OUTSIDE
from rules.state.plan import Activity, Evening, Plan, Pursuit
from rules.state.spells import Spells
from rules.survival.rationing import serve
from rules.survival.watches import watches
from tests.rules.builders import ASH, BRYN, CORA, RULES, Loaded, bare, events_of, given, told
from tests.rules.caving.builders import BEYOND, mishap, send

FEAST = Spells(create_food_and_water=True)


def split(*below, party=None, **today):
    party = rulings.place(party or bare(), below or [ASH], BEYOND, "The Gallery").party
    return party.but(empty_handed=True).with_today(staying_apart=True, **today)


def with_empty_skins(party):
    party = given(given(party, "Waterskin", holder=ASH), "Waterskin", holder=BRYN)
    return party.with_gear(*(line.but(water=0) for line in party.gear))


def served_in_full(party, evening, supply):
    return [e.who.number for e in getattr(serve(party, evening, RULES)[1], supply) if e.full]


@pytest.mark.parametrize(
    ("today", "evening"),
    [
        ({"found_water": 9 * GALLON}, Evening()),
        ({"by_water": True}, Evening()),
        ({}, Evening(fresh_water=True)),
        ({}, Evening(spells=Spells(create_water=1))),
        ({}, Evening(spells=FEAST)),
    ],
    ids=["foraged", "a river on the map", "camped by it", "create water", "food and water"],
)
def test_water_does_not_pass_through_rock_to_a_member_or_their_waterskin(today, evening):
    party = split(party=with_empty_skins(bare()), **today)
    assert served_in_full(party, evening, "water") == [BRYN, CORA]
    after = serve(party, evening, RULES)[0].party
    assert {line.holder: line.water for line in after.gear} == {ASH: 0, BRYN: GALLON // 2}


@pytest.mark.parametrize(
    "evening",
    [Evening(spells=Spells(goodberry=True)), Evening(spells=FEAST), Evening(provided=True)],
)
def test_nor_does_food(evening):
    assert served_in_full(split(), evening, "food") == [BRYN, CORA]


def test_the_water_and_the_caster_can_be_underground():
    evening = Evening(fresh_water=True, spells=Spells(goodberry=True))
    assert served_in_full(split(), evening.but(water_at=BEYOND), "water") == [ASH]
    assert served_in_full(split(), evening.but(spells_at=BEYOND), "food") == [ASH]
    assert served_in_full(bare(), evening.but(water_at=BEYOND), "water") == [ASH, BRYN, CORA]


def test_a_party_all_in_one_chamber_has_its_own_water_but_not_what_is_outside():
    party = split(ASH, BRYN, CORA, party=given(bare(), "Barrel"), found_water=GALLON)
    party = party.with_gear(party.gear[0].but(water=0))
    assert served_in_full(party, Evening(fresh_water=True), "water") == [ASH, BRYN, CORA]
    assert served_in_full(party, Evening(), "water") == []
    after = serve(party, Evening(), RULES)[0].party
    assert (after.gear[0].water, after.today.found_water) == (GALLON, 0)


def test_each_place_has_its_meal_told_by_name():
    outcome, _ = serve(split(party=given(bare(), "Rations", 9)), Evening(fresh_water=True), RULES)
    assert len(events_of(outcome, Ate)) == 2
    assert told(outcome) == [
        "Ash gets no food.",
        "Ash gets no water.",
        "Bryn and Cora eat 2 lb and drink their fill of fresh water.",
    ]


def test_the_plan_says_why_a_party_with_plenty_falls_short():
    party = split(party=given(bare(), "Rations", 9))
    night = outlook.night_outlook(party, Plan(evening=Evening(fresh_water=True)), 0, RULES)
    (warning,) = night_warnings(night, (), ())
    assert warning.startswith("Counting only what each can reach, tonight falls short by 1 lb")


def test_someone_who_cannot_reach_their_gear_cannot_eat_from_it():
    party = send(given(bare(), "Rations", 2, ASH), dice=mishap(1), extent=Extent.STRETCH).party
    assert served_in_full(party, Evening(), "food") == []


def test_only_those_at_the_camp_keep_its_watch():
    assert {e.spot for hour in watches(split(), Evening()) for e in hour} == {OUTSIDE}
    together = watches(split(ASH, BRYN, CORA), Evening())
    assert {each.number for hour in together for each in hour} == {ASH, BRYN, CORA}


def test_nobody_forages_underground_and_the_plan_says_so():
    plan = Plan(DayKind.CAMP, activities=dict.fromkeys([ASH, BRYN], Activity(Pursuit.FORAGE)))
    night = outlook.night_outlook(split(), plan, 0, RULES)
    assert [who.number for who in night.foragers_underground] == [ASH]
    day = resolution.resolve_day(split(), plan, RULES, Loaded())
    assert [each.roll.who.number for each in events_of(day, Foraged)] == [BRYN]
