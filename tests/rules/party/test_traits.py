"""Each trait and spell changes an outcome, and is named in the log when it does."""

from itertools import product

import pytest

from campaign.dice.words import asked, formula
from campaign.words.lines import describe
from rules.caving.crossing import Crossing, cross
from rules.caving.orders import Orders
from rules.core.abilities import PERCEPTION, STEALTH, SURVIVAL, Ability, CheckKind
from rules.core.checks import Edge
from rules.core.dice import DiceScope
from rules.core.rolls import roll_checks
from rules.core.units import GALLON, MILE, POUND
from rules.day import resolution
from rules.day.called import CalledCheck, call_check, called_checks
from rules.day.outlook import leg_outlook
from rules.party.load import loads
from rules.state.character import Size, Trait
from rules.state.choices import DayKind, Role
from rules.state.events.caving import Stretched
from rules.state.events.evening import Ate
from rules.state.events.travel import CheckCalled, Foraged, Navigated, Traveled
from rules.state.own_dice import OwnDice, WaitingForDice
from rules.state.plan import Activity, Evening, Plan, Pursuit
from rules.state.spells import Spells
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.travel.leg import travel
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
    leg,
    stocked,
)
from tests.rules.caving.builders import SQUEEZE

PARTY = stocked()


def having(*traits, who=ASH, party=PARTY):
    return changed(party, who, traits=traits)


def log(outcome):
    return " ".join(told.text for event in outcome.events for told in describe(event))


def called(party, *faces, kind=SURVIVAL, edge=Edge.NONE, rules=RULES, dice=None):
    call = CalledCheck((ASH,), kind, 15, edge=edge)
    outcome = call_check(party, call, Plan(), rules, dice or Loaded(called=faces))
    return events_of(outcome, CheckCalled)[0].rolls[0], log(outcome)


@pytest.mark.parametrize(
    ("edge", "faces", "kept"),
    [
        (Edge.NONE, (1, 12), 12),
        (Edge.NONE, (1, 1, 20), 1),
        (Edge.ADVANTAGE, (9, 1, 4), 9),
        (Edge.DISADVANTAGE, (18, 1, 14), 14),
        (Edge.DISADVANTAGE, (1, 1, 20), 1),
    ],
)
def test_lucky_rerolls_one_natural_1_and_keeps_the_new_die(edge, faces, kept):
    roll, told = called(having(Trait.LUCKY), *faces, edge=edge)
    assert (roll.kept.value, "Lucky rerolls" in told) == (kept, True)
    assert called(PARTY, *faces, edge=edge)[0].reroll is None


@pytest.mark.parametrize("edge", Edge)
@pytest.mark.parametrize("traits", [(Trait.LUCKY,), (Trait.LUCKY, Trait.RELIABLE_TALENT)], ids=len)
@pytest.mark.parametrize("dc", [7, 18])
def test_the_chance_shown_with_traits_is_how_often_every_throw_passes(edge, traits, dc):
    (check,) = called_checks(
        having(*traits), CalledCheck((ASH,), SURVIVAL, dc, edge=edge), Plan(), RULES
    )
    throws = list(product(range(1, 21), repeat=3 if edge else 2))
    passes = sum(roll_checks([check], DiceScope(Loaded(called=e), 1, ""))[0].passed for e in throws)
    assert check.chance * len(throws) == passes


def test_a_player_who_types_a_1_is_asked_for_the_reroll_but_not_after_a_total():
    def wanted(answers):
        with pytest.raises(WaitingForDice) as awaited:
            called(having(Trait.LUCKY), dice=OwnDice([ASH], answers, Loaded()), edge=Edge.ADVANTAGE)
        return awaited.value.pending_rolls[0]

    check = wanted({})
    again = wanted(check.as_faces([1, 3]))
    assert (asked(again, shows_dc=True), formula(again)) == ("Lucky rerolls the 1", "1d20 + 5")
    typed = OwnDice([ASH], check.as_total(17), Loaded())
    assert called(having(Trait.LUCKY), dice=typed, edge=Edge.ADVANTAGE)[0].total == 17


def test_reliable_talent_lifts_a_low_die_in_a_proficient_skill_only():
    reliable = having(Trait.RELIABLE_TALENT)
    roll, told = called(reliable, 2)
    assert (roll.total, "Reliable Talent makes it 10" in told) == (15, True)
    assert called(reliable, 2, kind=STEALTH)[0].total == 2


def test_observant_adds_to_the_passive_score_alone():
    outcome = travel(having(Trait.OBSERVANT, who=CORA), leg(), RULES, Loaded())
    assert events_of(outcome, Traveled)[0].sentry.passive == 13 + 5
    assert "+ 5 (Observant)" in log(outcome)
    assert called(having(Trait.OBSERVANT), 10, kind=PERCEPTION)[0].check.total_bonus == 3


def test_powerful_build_carries_as_one_size_larger():
    laden, rules = given(bare(), "Plate armor", 2, ASH), RULES.but(variant_encumbrance=True)
    strong = having(Trait.POWERFUL_BUILD, party=laden)
    assert [loads(each, rules)[ASH].capacity for each in (laden, strong)] == [150, 300]
    climb = {"kind": CheckKind(Ability.STRENGTH), "rules": rules}
    assert "Disadvantage: a heavy load" in called(laden, 20, 1, **climb)[1]
    roll, told = called(strong, 20, 1, **climb)
    assert (roll.passed, "Powerful Build" in told) == (True, True)


@pytest.mark.parametrize(("hours", "hp"), [(20, [10, 1]), (21, [1, 1])])
def test_trance_rests_after_up_to_20_hours_of_travel(hours, hp):
    hurt = changed(changed(having(Trait.TRANCE), ASH, hp=1), CORA, hp=1).with_today(hours=hours)
    outcome = resolution.finish_day(hurt, Plan(), RULES, Loaded())
    assert [outcome.party.character(each).hp for each in (ASH, CORA)] == hp
    assert ("Trance" in log(outcome)) == (hours == 20)


def test_darkvision_lifts_darkness():
    def crossed(party):
        crossing = Crossing(SQUEEZE.but(dark=True), onward=True, orders=Orders(), who=ASH)
        return cross(party, crossing, RULES, Loaded())

    blind, seeing = crossed(bare()), crossed(having(Trait.DARKVISION, party=bare()))
    assert [events_of(e, Stretched)[0].tried.attempt.chance for e in (blind, seeing)] == [2, 3]
    assert ["Darkvision" in log(each) for each in (blind, seeing)] == [False, True]


@pytest.mark.parametrize(("terrain", "found"), [("grassland", 6), ("desert", 0)])
def test_a_wanderer_cannot_fail_where_the_dc_is_15_or_less(terrain, found):
    party, there = having(Trait.WANDERER, who=BRYN), leg(terrain=terrain)
    outcome = travel(party, there, RULES, Loaded(forage=[1]))
    (find,) = events_of(outcome, Foraged)
    assert (find.food, find.water) == (found * POUND, found * GALLON)
    assert ("Wanderer" in log(outcome)) == bool(found)
    assert (leg_outlook(party, there, RULES).searches[0].chance == 1) == bool(found)


def test_a_natural_explorer_guides_watches_and_forages_in_their_own_terrain():
    ranger = changed(PARTY, ASH, favored=("swamp",))
    roles = {ASH: Role.FORAGER, BRYN: Role.CARTOGRAPHER, CORA: Role.NAVIGATOR}

    def crossed(terrain):
        outcome = travel(ranger, leg(terrain=terrain, roles=roles), RULES, Loaded())
        (went,), (find,) = events_of(outcome, Traveled), events_of(outcome, Foraged)
        navigated, named = bool(events_of(outcome, Navigated)), "Natural Explorer" in log(outcome)
        return (
            went.feet / MILE,
            navigated,
            bool(went.sentry),
            find.food / POUND,
            find.roll.total,
            named,
        )

    assert crossed("swamp") == (24, False, True, 18, 27, True)
    assert crossed("mountains") == (12, True, False, 9, 25, False)


def test_a_carried_explorer_guides_nobody():
    ranger = changed(PARTY, CORA, favored=("swamp",))
    assert (
        travel(ranger, leg(terrain="swamp", carried=(CORA,)), RULES, Loaded()).party.feet
        == 6 * MILE
    )


def test_traits_count_when_foraging_from_camp():
    plan = Plan(DayKind.CAMP, activities={ASH: Activity(Pursuit.FORAGE)})
    outcome = resolution.make_camp(
        changed(PARTY, ASH, favored=("grassland",)), plan, RULES, Loaded()
    )
    assert events_of(outcome, Foraged)[0].food == 18 * POUND


def meal_with(party, **spells):
    plan = Plan(DayKind.CAMP, evening=Evening(spells=Spells(**spells)))
    return resolution.resolve_day(party, plan, RULES, Loaded())


def test_goodberry_feeds_ten_creatures_of_any_size():
    crowd = stocked(*(COMPANY[0].but(number=n, size=Size.LARGE) for n in range(1, 12)))
    outcome = meal_with(crowd, goodberry=True)
    assert food_at_hand(crowd) - food_at_hand(outcome.party) == 4 * POUND
    assert "Goodberry feeds 10. The party eats 4 lb of its own" in log(outcome)


def test_created_food_is_gone_by_the_next_meal_and_its_water_is_carried_on():
    party = given(bare(), "Keg")
    outcome = meal_with(party, create_food_and_water=True)
    assert not events_of(outcome, Ate)[0].fell_short
    assert (food_at_hand(outcome.party), water_at_hand(outcome.party)) == (0, 5 * GALLON)
    assert "makes 45 lb of food and 30 gallons of water" in log(outcome)


def test_create_water_makes_ten_gallons_for_each_slot_level():
    outcome = meal_with(given(bare(), "Rations", 3), create_water=2)
    assert "leaves 17 gallons of water" in log(outcome)
