import pytest

from rules.core.dice import DiceSum
from rules.custom.doubts import doubts_about
from rules.custom.holdings import Holdings
from rules.state.choices import DayKind
from rules.state.climates import Region
from rules.state.custom_rules import (
    Chance,
    Change,
    ChangeStores,
    Conditions,
    CustomRule,
    EndEffects,
    Exhaust,
    Going,
    Lack,
    PayWages,
    RollOnTable,
    RuleCheck,
    StartEffect,
    Stuff,
    Unless,
    When,
    Whom,
)
from rules.state.effects import Effect
from rules.state.gear import Gear
from rules.state.hexes import Grid, Hex
from rules.state.weather import Sky, Temperature
from rules.world.atlas import Atlas
from rules.world.prepared import UNCHARTED, World
from tests.rules.builders import ASH, RULES, bare, changed, given

RULE = CustomRule(1, "A rule", roll=RuleCheck(), on_failure=(Exhaust(),))
FEVERS = RULES.but(custom_rules=(RULE.but(on_failure=(StartEffect(Effect("Fever")),)),))
PARTY = bare().with_gear(Gear(9, "Mosquito net", holder=ASH)).but(day=5)


def doubts(ruleset=FEVERS, world=UNCHARTED, party=PARTY, **parts):
    found = doubts_about(RULE.but(**parts), Holdings(party, ruleset, world))
    return [(each.text, each.rules_it_out) for each in found]


def only_if(**conditions):
    return {"only_if": Conditions(**conditions)}


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"when": When.DATE, "date": 4}, "Day 4 is past"),
        ({"when": When.HEX}, "no map"),
        ({"when": When.TURN}, "counted in caves"),
        ({"when": When.HOUR} | only_if(days=(DayKind.TOWN,)), "only on a day of travel"),
        ({"whom": Whom.ROLE} | only_if(days=(DayKind.CAMP,)), "Roles are held only"),
        (only_if(drank_found_water=True), "Nobody drinks before"),
        (only_if(terrains=("own_12",)), "has been deleted"),
        (only_if(regions=("north",)), "No hex of the map"),
        (only_if(seasons=("winter",)), "No climate or calendar"),
        (only_if(temperatures=(Temperature.FREEZING,)), "No climate of the campaign gives"),
        (only_if(conveyances=(Going.SAILED,)), "nothing of that kind"),
        (only_if(tags=("cursed",)), "tagged or named “cursed”"),
        (only_if(effects=("Fevre",)), "starts it. Did you mean “Fever”?"),
        ({"whom": Whom.HIRELINGS}, "no hirelings"),
        ({"whom": Whom.ANIMALS}, "no animals"),
        ({"whom": Whom.NAMED, "named": (99,)}, "has left the party"),
    ],
)
def test_a_rule_that_cannot_fire_says_why(parts, reason):
    ((text, rules_it_out),) = doubts(**parts)
    assert reason in text
    assert rules_it_out


@pytest.mark.parametrize(
    ("parts", "remark"),
    [
        ({"unless": Unless(has=("net",))}, "named “net”. Did you mean “mosquito net”?"),
        ({"unless": Unless(has=("mosquito net", "warm clothnig"))}, "mean “warm clothing”?"),
        ({"on_failure": ()}, "no results"),
        ({"on_failure": (RollOnTable("Finds"),)}, "No table is named “Finds”."),
        ({"on_failure": (EndEffects(("Flux",)),)}, "Nobody has “Flux”"),
        ({"on_failure": (StartEffect(Effect("Itch")),)}, "only a name on a sheet"),
        ({"on_failure": (PayWages(),)}, "Nobody has a wage"),
        ({"roll": RuleCheck(dc=1)}, "can fail at DC 1"),
        ({"roll": RuleCheck(dc=30)}, "can succeed at DC 30"),
        ({"roll": Chance(6)}, "always comes up"),
    ],
)
def test_a_likely_slip_is_remarked_on(parts, remark):
    ((text, rules_it_out),) = doubts(**parts)
    assert remark in text
    assert not rules_it_out


@pytest.mark.parametrize(
    "parts",
    [
        {"when": When.DATE, "date": 5},
        {"when": When.CALLED, "on_failure": ()},
        {"unless": Unless(has=("mosquito net", "resists cold"))},
        only_if(terrains=("swamp",), skies=(Sky.STORM,), effects=("fever",)),
    ],
)
def test_a_rule_that_can_fire_has_no_doubts(parts):
    assert doubts(**parts) == []


def test_the_weather_does_not_reach_into_a_cave():
    rule = RULE.but(when=When.TURN, **only_if(skies=(Sky.STORM,)))
    (doubt,) = doubts_about(rule, Holdings(PARTY, RULES, UNCHARTED, caves=True))
    assert "do not count underground" in doubt.text


def test_gear_whose_name_would_not_do_as_a_tag_is_to_be_given_one():
    party = PARTY.with_gear(Gear(10, "Rope, silk"))
    ((text, _),) = doubts(party=party, unless=Unless(uses_up=("rope",)))
    assert text.endswith("If you mean “rope, silk”, give that gear the tag.")


def test_a_members_own_tag_counts():
    assert doubts(party=changed(PARTY, ASH, tags=("cursed",)), **only_if(tags=("cursed",))) == []


def test_weather_is_judged_by_the_season_and_by_every_regions_climate():
    tropics, snow = RULES.but(climate_key="tropical"), only_if(skies=(Sky.SNOW,))
    assert doubts(tropics, **snow)
    assert not doubts(tropics.but(regions=(Region("peaks", "The Peaks", "arctic"),)), **snow)
    temperate = RULES.but(climate_key="temperate")
    assert not doubts(temperate, **only_if(skies=(Sky.SNOW,), seasons=("Winter",)))
    assert doubts(temperate, **only_if(skies=(Sky.SNOW,), seasons=("summer",)))


def test_a_map_that_is_all_painted_has_only_its_own_terrains():
    here, there = Hex(1, 1), Hex(1, 2)
    atlas = Atlas(Grid(here, there)).painted({here: "dense_jungle"})
    whole, swamp = World(atlas.painted({there: "hills"})), only_if(terrains=("swamp",))
    assert not doubts(world=World(atlas), **swamp)
    assert doubts(world=whole, **swamp) == [("The map has no such terrain.", True)]
    assert not doubts(world=whole, **only_if(terrains=("jungle",)))


def test_no_water_is_lacking_where_none_is_tracked():
    assert doubts(RULES.but(tracks_supplies=False), **only_if(lack=Lack.NO_WATER))


def test_a_role_is_not_held_in_a_cave_and_any_party_can_go_on_foot():
    assert "Nobody holds a role in a cave" in doubts(whom=Whom.ROLE, when=When.TURN)[1][0]
    assert doubts(**only_if(conveyances=(Going.ON_FOOT,))) == []


def test_gear_that_a_rule_takes_or_brings_is_known_whatever_its_apostrophe():
    loses = ChangeStores(Change.LOSE, Stuff.GEAR, DiceSum(bonus=1), thing="Healer’s kit")
    assert doubts(party=given(PARTY, "Healer’s kit"), on_failure=(loses,)) == []
    brings = RULES.but(custom_rules=(RULE.but(on_failure=(loses.but(change=Change.GAIN),)),))
    assert doubts(brings, unless=Unless(uses_up=("healer's kit",))) == []
