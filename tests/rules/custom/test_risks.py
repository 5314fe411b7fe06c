from fractions import Fraction

from rules.custom.sparing import Sparing
from rules.day.branching import Fork, Line, explore
from rules.day.forecast.journey import Journey
from rules.day.previews import preview
from rules.day.risks import day_risks
from rules.state.choices import Role
from rules.state.custom_rules import Conditions, Exhaust, RuleCheck, Unless, When, Whom
from rules.state.places import Spot
from rules.state.plan import Encounters
from rules.state.presets import PRESETS
from rules.state.weather import Sky
from tests.rules.builders import ASH, BRYN, COMPANY, changed, given, stocked
from tests.rules.custom.builders import (
    FREEZING,
    QUIET,
    camping,
    day,
    rule,
    under,
    using,
    walking,
    with_thing,
)


def chances(risks):
    return {(e.rule.name, e.who and e.who.name): e.fails for e in risks.each}


def test_eight_hours_of_cold_for_all_but_the_warmly_dressed():
    party = changed(stocked(), BRYN, tags=("warm clothing",))
    risks = day_risks(party, walking(FREEZING), using("extreme_cold"))
    at_least_once = 1 - Fraction(11, 20) ** 8
    assert chances(risks) == {("Extreme cold", name): at_least_once for name in ("Ash", "Cora")}
    assert [(each.times, each.check.dc) for each in risks.each] == [(8, 10), (8, 10)]


def test_the_days_exhaustion_counts_against_the_night():
    """By the 2024 rules each level is −2, and a fed night's rest takes one off."""
    ruleset = using("extreme_cold", "freezing_night", ruleset=PRESETS["2024"])
    risks = day_risks(stocked(COMPANY[0]), walking(FREEZING, hours=2), ruleset)
    twice = Fraction(9, 20) * Fraction(11, 20)
    assert risks.exact
    assert chances(risks)["A freezing night", "Ash"] == (9 + 2 * twice) / 20


def test_the_cold_could_kill_whoever_is_carried_on_three_levels_from_death():
    """A walker falls at the fifth level, which ends the leg."""
    party = changed(changed(stocked(), ASH, exhaustion=2), BRYN, exhaustion=3)

    def could_kill(**leg):
        return day_risks(party, walking(FREEZING, **leg), using("extreme_cold")).could_kill

    assert could_kill(carried=(BRYN,)) == (COMPANY[1].who,)
    assert could_kill() == could_kill(carried=(BRYN,), hours=2) == ()


def test_weather_that_is_yet_to_be_rolled_counts_by_its_chance():
    ours = rule(When.NIGHT, Exhaust(), whom=Whom.PARTY, only_if=Conditions(skies=(Sky.LIGHT_RAIN,)))
    risks = day_risks(stocked(), camping().but(weather=None), under(ours))
    assert chances(risks) == {("Ours", None): Fraction(5, 20)}


def test_bad_water_counts_by_the_chance_of_finding_any():
    risks = day_risks(stocked(), walking(roles={BRYN: Role.FORAGER}), using("bad_water"))
    assert risks.exact
    assert chances(risks)["Bad water", "Ash"] == Fraction(8, 20) * Fraction(11, 20)


def test_a_preview_says_whom_a_rule_would_touch_on_a_day_when_it_holds():
    swamp, party = Conditions(terrains=("swamp",)), with_thing(stocked(), "net", holder=ASH)
    fever = rule(
        When.NIGHT, Exhaust(), only_if=swamp, unless=Unless(has=("net",)), roll=RuleCheck(dc=12)
    )
    expected = {("Ours", name): Fraction(11, 20) for name in ("Bryn", "Cora")}
    elsewhere = preview(party, camping(), fever, QUIET)
    assert (chances(elsewhere.today), chances(elsewhere.whenever)) == ({}, expected)
    assert (elsewhere.unmet, elsewhere.spared) == (("terrains",), ((COMPANY[0].who, Sparing.HAS),))
    assert chances(preview(party, camping(terrain="swamp"), fever, QUIET).today) == expected


def test_a_forecast_keeps_what_a_rule_could_ask_about():
    party = given(given(given(stocked(), "Chain mail", holder=ASH), "Crowbar"), "Blanket")
    ruleset = under(rule(unless=Unless(has=("blanket",))))
    journey = Journey.planned(with_thing(party, "fur"), walking(), ruleset, None, 5)
    dropped = {e.name for e in party.gear} - {e.name for e in journey.party.gear}
    assert dropped - {"Rations", "Waterskin", "Keg"} == {"Crowbar"}
    assert "Fur thing" in {each.name for each in journey.party.gear}


def test_a_split_party_has_a_preview_as_if_it_stayed_apart():
    party = changed(stocked(), BRYN, spot=Spot(5, 1))
    foreseen = preview(party, walking(), rule(When.NIGHT, Exhaust(), roll=RuleCheck()), QUIET)
    assert [each.who.name for each in foreseen.today.each] == ["Ash", "Bryn", "Cora"]


def test_a_day_of_rolls_that_cannot_fail_is_looked_through_once():
    looks = []

    def forks_in(events):
        looks.append(events)
        return (Fork(str(key), others=()) for key in range(50))

    (line,), exact = explore([Line(Fraction(1), lambda dice: ())], forks_in, work=100)
    assert (line.weight, exact, len(looks)) == (1, True, 1)


def test_while_an_encounter_waits_the_odds_have_the_rest_of_its_leg():
    plan = walking(encounters=Encounters.FORCED, encounter_hour=3)
    met = day(stocked(), QUIET, plan).party
    risks = day_risks(met, plan, under(rule(When.HOUR, roll=RuleCheck())))
    assert [each.times for each in risks.each] == [5, 5, 5]
