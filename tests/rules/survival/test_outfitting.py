"""Stocking up buys what the days, the ground and the rules that are on call for."""

import pytest

from rules.core.errors import Refused
from rules.core.units import GALLON, POUND
from rules.custom.countries import COUNTRIES
from rules.custom.ready_made import turn_on
from rules.party import catalog
from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import add_conveyances
from rules.party.inventory import put
from rules.party.tagged import answers_to, covers_of
from rules.state.custom_rules import CustomRule, Unless
from rules.state.gear import Gear
from rules.survival.outfitting import Prospect, prospect_of, shop, stock_up, totals
from rules.survival.rule_gear import never_had
from rules.survival.supply_pool import food_at_hand, water_at_hand
from tests.rules.builders import ASH, RULES, bare, changed, line_of, stocked

TOPPING_UP = Prospect(topping_up=True)


def with_animals(party, *names):
    for name in names:
        party = add_conveyances(party, CONVEYANCES[name], 1, RULES).party
    return party


def bought(party, ruleset, prospect=TOPPING_UP):
    return dict(totals(shop(party, prospect, ruleset)[1]))


def bought_for(key, party):
    ruleset, party = (
        COUNTRIES[key].ruleset(RULES, 1),
        party.with_today(terrain=COUNTRIES[key].terrain),
    )
    return bought(party, ruleset, prospect_of(party, ruleset))


def test_temperate_wilds_call_for_nothing_but_food_and_water():
    party = with_animals(bare(), "Mule")
    assert bought_for("temperate", party) == {"Rations": 30, "Waterskin": 6, "Keg": 8}


def test_the_arctic_calls_for_warmth_for_all_who_do_not_resist_cold():
    party = with_animals(changed(bare(), ASH, tags=("resists cold",)), "Mule", "Sled dog")
    assert bought_for("arctic", party) == {
        "Rations": 30,
        "Waterskin": 6,
        "Animal feed (a day’s)": 10,
        "Cold-weather clothing": 2,
        "Animal’s winter blanket": 1,
        "Tent, two-person": 2,
        "Oil (flask)": 13,
    }


def test_the_jungle_calls_for_doses_for_each_day():
    assert bought_for("jungle", with_animals(bare(), "Mule")) == {
        "Rations": 30,
        "Waterskin": 6,
        "Keg": 2,
        "Rain catcher": 2,
        catalog.PURIFIER.name: 40,
        catalog.REPELLENT.name: 30,
    }


def test_a_horse_in_the_desert_gets_feed_and_a_hot_days_water():
    things = bought_for("desert", with_animals(bare(), "Riding horse"))
    assert things[catalog.ANIMAL_FEED.name] == 10
    assert 3 + 5 * things["Keg"] == 143 >= 10 * 2 * (3 + 4)


def test_topping_up_buys_only_the_difference():
    longer = TOPPING_UP.but(days=20)
    party = stock_up(stocked(), longer).party
    assert (food_at_hand(party), water_at_hand(party)) == (60 * POUND, 63 * GALLON)
    with pytest.raises(Refused, match="all that it needs for 20 days"):
        stock_up(party, longer)


def test_containers_are_filled_before_more_are_bought():
    party = stocked()
    dry = party.with_gear(line_of(party, "Keg").but(water=0))
    assert shop(dry, TOPPING_UP, RULES) == (party, [])


def test_a_rule_of_the_gms_own_may_name_a_thing_and_counts_only_while_it_is_on():
    rule = CustomRule(1, "Chill", every=5, unless=Unless(has=("blanket",), uses_up=("antitoxin",)))
    assert bought(stocked(), RULES.but(custom_rules=(rule,))) == {"Blanket": 3, "Antitoxin": 6}
    assert bought(stocked(), RULES.but(custom_rules=(rule.but(is_on=False),))) == {}


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("Tent", "shelter"),
        ("Tent, two-person", "shelter"),
        ("Rain Catchers", "rain catcher"),
        ("Lamp oil", "fuel"),
        ("Animal feed (a day’s)", "feed"),
        ("Ring of Warmth", "resists cold"),
    ],
)
def test_gear_with_no_tags_has_those_that_are_usual_for_its_name(name, tag):
    assert tag in answers_to(Gear(0, name))
    assert tag not in answers_to(Gear(0, name, tags=("ruined",)))


def test_a_tent_from_before_tags_shelters_two():
    party, ruleset = put(stocked(), Gear(0, "Tent")), turn_on(RULES, "freezing_night", 1)
    assert covers_of(line_of(party, "Tent")) == 2
    assert never_had(party, ruleset) == [catalog.WARM_CLOTHES]
    assert bought(party, ruleset)[catalog.TENT.name] == 1


@pytest.mark.parametrize(
    ("season", "doubled", "gallons"), [("wet", False, 13), ("wet", True, 18), ("dry", False, 63)]
)
def test_where_it_rains_most_days_kegs_are_for_a_dry_spell_only(season, doubled, gallons):
    """Three people have 3 gallons in skins, and a keg holds 5. The dry season is hot."""
    jungle = COUNTRIES["jungle"].ruleset(RULES, 1).but(season=season, always_doubles_water=doubled)
    party = stock_up(bare(), prospect_of(bare(), jungle), jungle).party
    assert water_at_hand(party) == gallons * GALLON
