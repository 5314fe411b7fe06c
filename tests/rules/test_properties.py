import icepool
import msgspec
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from campaign import words
from rules.core.abilities import SURVIVAL
from rules.core.checks import Check, Edge, group_chance
from rules.core.dice import Face, GivenDice, Purpose
from rules.core.errors import Refused
from rules.core.rolls import Roll
from rules.core.value import Who
from rules.day import outlook, resolution
from rules.day.unattended import quietly
from rules.party.exhaustion import max_hp_of
from rules.state.choices import DayKind, Role
from rules.state.events import AnyEvent
from rules.state.events.evening import Ate, DayOfRest, WaterLeftBehind
from rules.state.events.party import EffectBegan
from rules.state.events.travel import EncounterChoice, Foraged
from rules.state.plan import Quarry
from rules.survival.sittings import is_well_watered
from rules.systems.answers import Strain
from tests.rules import builders
from tests.rules.builders import ASH, BRYN, CORA, RULES, changed, events_of, leg, stocked
from tests.rules.strategies import DAYS, dice, games, reasons, rulesets

in_each_game = pytest.mark.parametrize("days", DAYS.values(), ids=DAYS)


def whole_day(party, plan, ruleset, source):
    """Play a day to its end, camping wherever an encounter stops it."""
    outcome = resolution.resolve_day(party, plan, ruleset, source)
    while outcome.party.day == party.day and outcome.party.active:
        if outcome.interrupted:
            outcome = outcome.then(resolution.resume, EncounterChoice.CAMP, plan, ruleset, source)
        outcome = outcome.then(resolution.resolve_day, plan, ruleset, source)
    return outcome


@in_each_game
@given(st.data(), dice)
def test_food_changes_only_by_what_is_found_and_eaten(days, data, source):
    day = data.draw(days)
    outcome = whole_day(*day, source)
    found = sum(find.food for find in events_of(outcome, Foraged))
    eaten = sum(each.got for meal in events_of(outcome, Ate) for each in meal.food)
    before, after = (sum(e.food_left for e in party.gear) for party in (day[0], outcome.party))
    assert after == before + found - eaten
    assert all(line.food_left >= 0 for line in outcome.party.gear)


@in_each_game
@given(st.data(), dice)
def test_water_changes_only_by_what_is_found_drunk_and_left(days, data, source):
    party, plan, ruleset = data.draw(days)
    plan = plan.but(evening=plan.evening.but(fresh_water=False))
    assume(not is_well_watered(party.with_today(terrain=plan.leg.terrain), ruleset))
    outcome = whole_day(party, plan, ruleset, source)
    found = sum(find.water for find in events_of(outcome, Foraged))
    drunk = sum(each.got for meal in events_of(outcome, Ate) for each in meal.water)
    left = sum(each.pints for each in events_of(outcome, WaterLeftBehind))
    before, after = (sum(line.water for line in each.gear) for each in (party, outcome.party))
    assert after == before + found - drunk - left
    assert all(0 <= line.water <= line.quantity * line.capacity for line in outcome.party.gear)


@given(games, rulesets, dice)
def test_exhaustion_stays_within_0_to_6_and_6_is_death(game, ruleset, source):
    party, plan = game
    for _ in range(6):
        try:
            party = whole_day(party, plan, ruleset, source).party
        except Refused:
            plan = plan.but(kind=DayKind.CAMP)
        for each in party.characters:
            assert 0 <= each.exhaustion <= 6
            assert each.dead == (each.exhaustion == 6)
            assert 0 <= each.hp <= max_hp_of(each, ruleset)


@in_each_game
@given(st.data(), dice)
def test_the_same_dice_give_the_same_day(days, data, source):
    """Replaying only the faces that the journal shows also proves that it shows them all."""
    day = data.draw(days)
    first = whole_day(*day, source)
    assert whole_day(*day, source) == first
    shown = {key: face.value for key, face in words.faces_in(first.events).items()}
    assert whole_day(*day, GivenDice(shown, builders.Loaded())).party == first.party


@in_each_game
@given(st.data(), dice)
def test_no_key_names_two_dice(days, data, source):
    day = data.draw(days)
    keys = []

    class Counting:
        def roll(self, handful):
            keys.extend(die.key for die in handful)
            return source.roll(handful)

    whole_day(*day, Counting())
    assert len(keys) == len(set(keys))


@in_each_game
@given(st.data(), dice)
def test_events_come_back_whole_from_storage(days, data, source):
    day = data.draw(days)
    events = list(whole_day(*day, source).events)
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[AnyEvent]) == events


def d20_for(edges):
    advantage, disadvantage = Edge.ADVANTAGE in edges, Edge.DISADVANTAGE in edges
    if advantage == disadvantage:
        return icepool.d20
    return (icepool.highest if advantage else icepool.lowest)(icepool.d20, icepool.d20)


@given(st.integers(-5, 17), st.integers(1, 40), st.lists(reasons, max_size=4))
def test_a_shown_chance_is_icepools_and_is_how_often_the_roll_passes(bonus, dc, why):
    check = Check(Who(1, "Ash"), Purpose.CALLED, SURVIVAL, bonus, dc, tuple(why))
    total = d20_for([each.edge for each in why]) + bonus + sum(each.bonus for each in why)
    assert check.chance == total.probability(">=", dc)

    def passes(*faces):
        return Roll(check, tuple(Face("", 20, face) for face in faces)).passed

    rolled = icepool.map(passes, *[icepool.d20] * (2 if check.edge else 1))
    assert check.chance == rolled.probability(True)


@given(st.integers(3, 20), st.integers(9, 16), st.integers(0, 4))
def test_the_chance_of_failing_a_march_is_icepools(constitution, hours, exhaustion):
    party = changed(stocked(), BRYN, constitution=constitution, exhaustion=exhaustion)
    save = d20_for([Edge.DISADVANTAGE] * (exhaustion >= 3)) + (constitution - 10) // 2
    failures = sum(save < 10 + extra for extra in range(1, hours - 7))
    risks = {
        e.who.number: e.chance for e in outlook.leg_outlook(party, leg(hours=hours), RULES).march
    }
    assert risks[BRYN] == failures.probability(">=", 1)


@given(st.integers(-5, 12))
def test_the_chance_of_keeping_a_trail_is_icepools(bonus):
    roles = {ASH: Role.TRACKER, CORA: Role.NAVIGATOR}
    ahead = outlook.leg_outlook(stocked(), leg(roles=roles, quarry=Quarry("Elk", bonus)), RULES)
    assert ahead.tracking == (icepool.d20 + 5 >= icepool.d20 + bonus).probability(True)


@in_each_game
@given(st.data())
def test_a_leg_on_which_nothing_goes_wrong_covers_the_miles_shown(days, data):
    party, plan, ruleset = data.draw(days)
    assume(plan.kind is DayKind.TRAVEL)
    plan = plan.but(leg=plan.leg.unforced().but(hours=min(plan.leg.hours, 8), known_way=True))
    ahead = outlook.leg_outlook(outlook.as_planned(party, plan, ruleset), plan.leg, ruleset)
    assert resolution.travel_leg(party, plan, ruleset, builders.Loaded()).party.feet == ahead.feet


@given(DAYS["old_school"], dice)
def test_the_plan_foresees_rest_weariness_and_a_forced_march(day, source):
    party, plan, ruleset = day
    plan, ruleset = quietly(plan), ruleset.but(custom_rules=())
    planned, strains, hours = outlook.as_planned(party, plan, ruleset), [], 0
    if plan.kind is DayKind.TRAVEL:
        ahead = outlook.leg_outlook(planned, plan.leg, ruleset)
        strains, hours = ahead.strains, ahead.hours
    night = outlook.night_outlook(planned, plan, hours, ruleset)
    outcome = whole_day(party, plan, ruleset, source)
    assert night.is_a_day_of_rest == bool(events_of(outcome, DayOfRest))
    assert (Strain.FORCED in strains) == outcome.party.today.toil.marched
    assert (Strain.WEARY in strains) == bool(events_of(outcome, EffectBegan))


@given(st.lists(st.integers(-5, 15), min_size=1, max_size=7))
def test_a_groups_chance_is_icepools(bonuses):
    checks = [Check(Who(1, "Ash"), Purpose.CALLED, SURVIVAL, bonus, 15) for bonus in bonuses]
    successes = sum(icepool.d20 + bonus >= 15 for bonus in bonuses)
    assert group_chance(checks) == (2 * successes).probability(">=", len(bonuses))
