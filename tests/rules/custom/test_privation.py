from fractions import Fraction

import pytest

from rules.core.errors import Refused
from rules.custom.conditions import water_short
from rules.custom.countries import COUNTRIES
from rules.custom.drinking import with_drinking_noted
from rules.custom.ready_made import turn_on
from rules.custom.starting import after_a_switch, with_starting_rules
from rules.day.evening import meal
from rules.day.risks import day_risks
from rules.party.inventory import store_food
from rules.state.gear import Gear
from rules.state.plan import Evening
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from tests.rules.builders import ASH, BRYN, RULES, Loaded, bare, changed, having, stocked, told
from tests.rules.custom.builders import OLD, camping, day, old_hands, walking


def names(ruleset):
    return [(rule.name, rule.is_on) for rule in ruleset.custom_rules]


def hit_points(party):
    return [each.hp for each in party.characters]


def switched(ruleset, preset):
    return after_a_switch(ruleset.but(preset=preset), ruleset.preset)


def test_only_old_school_starts_with_rules():
    assert names(with_starting_rules(PRESETS[Preset.OLD_SCHOOL])) == [
        ("Thirst", True),
        ("Hunger", True),
    ]
    assert with_starting_rules(RULES) == RULES
    with pytest.raises(Refused, match="another game system"):
        turn_on(RULES, "thirst", 1)


@pytest.mark.parametrize("country", COUNTRIES.values(), ids=COUNTRIES)
def test_a_switch_to_old_school_and_back_leaves_ready_made_rules_as_they_were(country):
    before = country.ruleset(RULES, 1)
    there = switched(before, Preset.OLD_SCHOOL)
    assert names(there) == [*names(before), ("Thirst", True), ("Hunger", True)]
    assert switched(there, Preset.EXPEDITION) == before


def test_thirst_is_rolled_for_each_and_can_kill():
    party = changed(store_food(old_hands(), "Food", 80, None), BRYN, hp=3)
    outcome = day(party, OLD, camping(terrain="desert"), amount=[1, 3, 2])
    assert hit_points(outcome.party) == [5, 0, 4]
    assert outcome.party.character(BRYN).dead
    assert "Thirst, damage to Bryn, 1d4: 3." in told(outcome)


def test_hunger_bites_from_the_second_day():
    plan = camping().but(evening=Evening(fresh_water=True))
    first = day(old_hands(), OLD, plan).party
    second = day(first, OLD, plan).party
    assert (hit_points(first), hit_points(second)) == ([6, 6, 6], [5, 5, 5])


def test_a_day_on_which_all_eat_has_no_odds():
    risks = day_risks(stocked(*old_hands().characters), walking(terrain="desert"), OLD)
    assert (risks.each, risks.could_kill) == ((), ())


def test_thirst_could_kill_whoever_has_no_more_than_its_die():
    party = changed(changed(old_hands(), ASH, hp=4), BRYN, hp=5)
    risks = day_risks(party, camping(terrain="desert"), OLD)
    assert ([who.name for who in risks.could_kill], risks.kills_by_day) == (["Ash"], False)
    gentle = OLD.but(dies_at_zero=False)
    assert day_risks(party, camping(terrain="desert"), gentle).could_kill == ()


def test_the_odds_of_hunger_count_on_foraging_only_by_its_chance():
    party = bare(old_hands().character(ASH).but(hunger=2, hp=1)).but(empty_handed=True)
    risks = day_risks(party, walking().but(evening=Evening(fresh_water=True)), OLD)
    assert [(each.rule.name, each.fails) for each in risks.each] == [("Hunger", Fraction(5, 6))]
    assert [who.name for who in risks.could_kill] == ["Ash"]


def test_a_crew_counts_among_those_short_of_water():
    party = having(bare(), "Sailing ship")
    (ship,) = (line for line in party.gear if line.crew.count)
    pints = 8 * (3 + ship.crew.count)
    assert water_short(party, Evening(), RULES) == pints
    eaten = with_drinking_noted(meal(party, Evening(), RULES, Loaded()), party)
    assert eaten.party.today.water_short == pints


def test_water_that_goes_with_what_is_eaten_is_not_counted_on():
    party = bare().with_gear(Gear(90, "Coconut", quantity=4, food=8, capacity=8, water=32))
    eaten = with_drinking_noted(meal(party, Evening(), RULES, Loaded()), party)
    assert water_short(party, Evening(), RULES) == eaten.party.today.water_short == 16
