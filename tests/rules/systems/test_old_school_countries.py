"""A new party in each country, with what one click on Stock up buys."""

import pytest

from rules.core.dice import SeededDice
from rules.custom.countries import COUNTRIES
from rules.custom.ready_made import has_copy, turn_on
from rules.custom.starting import with_starting_rules
from rules.day.planning import with_rest_days
from rules.day.unattended import play_unattended
from rules.state.events.evening import Ate
from rules.state.events.travel import Traveled
from rules.survival.outfitting import prospect_of, stock_up
from rules.survival.rule_gear import never_had
from rules.systems.old_school.catalog import CATALOG
from rules.world.prepared import UNCHARTED
from tests.rules.builders import bare, events_of
from tests.rules.systems.old_school import COMPANY, RULES, owning, plan

_HAULED_BY = {"desert": ("Camel",), "sea": ("Sailing ship, small",)}


def stocked_in(terrain, ruleset):
    party = owning(bare(*COMPANY), *_HAULED_BY.get(terrain, ())).with_today(terrain=terrain)
    return stock_up(party, prospect_of(party, ruleset), ruleset, None, CATALOG).party


@pytest.mark.parametrize("country", COUNTRIES.values(), ids=COUNTRIES)
def test_it_goes_ten_days_unharmed(country):
    ruleset, planned = country.ruleset(with_starting_rules(RULES), 1), country.plan(plan())
    party = stocked_in(country.terrain, ruleset)
    for _ in range(10):
        today = with_rest_days(party, planned, ruleset, None)
        day = play_unattended(party, today, ruleset, SeededDice(b"ten"), UNCHARTED)
        assert not any(meal.fell_short for meal in events_of(day, Ate))
        assert bool(events_of(day, Traveled)) is (party.day != 7 or bool(country.ship))
        party = day.party
    assert [each.hp for each in party.active] == [each.max_hp for each in party.characters]


@pytest.mark.parametrize(
    ("key", "rule", "is_on"),
    [
        ("jungle", "catching_rain", False),
        ("jungle", "bad_water", True),
        ("arctic", "melting_snow", False),
        ("sea", "catching_rain", True),
    ],
)
def test_a_country_has_rules_that_give_water_only_if_it_is_dry(key, rule, is_on):
    assert has_copy(COUNTRIES[key].ruleset(RULES, 1), rule) is is_on


def test_nothing_is_bought_to_get_water_where_it_is_not_counted():
    ruleset = turn_on(turn_on(RULES, "melting_snow", 1), "catching_rain", 1)
    party = stocked_in("arctic", ruleset)
    assert {line.name for line in party.gear} == {"Rations, iron (week)", "Waterskin"}
    assert never_had(party, ruleset, CATALOG) == []
    assert len(never_had(party.with_today(terrain="desert"), ruleset, CATALOG)) == 2
