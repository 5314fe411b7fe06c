from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from campaign.forecast.forms import ForecastForm
from campaign.models import Campaign
from rules.core.dice import SeededDice
from rules.day.forecast.journey import play
from rules.state.climates import Climate, Region, Season, WeatherRow
from rules.state.custom_rules import Conditions, CustomRule
from rules.state.events.gear import Supply
from rules.state.weather import Sky, Temperature, Weather, Wind
from tests.forums import posted
from tests.rules.builders import ASH
from tests.table import select, text, values


def set_rules(table, **settings):
    campaign = Campaign.objects.get(pk=table.campaign.pk)
    campaign.ruleset = campaign.ruleset.but(**settings)
    campaign.revision += 1
    campaign.save()


def test_the_everyday_plan_asks_only_for_the_sky_and_the_temperature(table):
    assert values(table.get("dashboard"), ".weather") == {"sky": ["clear"], "temperature": ["mild"]}
    table.revise(sky="clear", temperature="mild")
    assert table.game.plan.weather == Weather()


@pytest.mark.parametrize(
    ("climate", "season", "sky", "temperature"),
    [
        ("arctic", "winter", "blizzard", Temperature.FREEZING),
        ("arctic", "winter", "clear", Temperature.FREEZING),
        ("desert", "summer", "clear", Temperature.SCORCHING),
        ("desert", "summer", "snow", Temperature.COLD),
    ],
)
def test_a_sky_chosen_alone_has_the_climates_temperature(table, climate, season, sky, temperature):
    set_rules(table, climate_key=climate, season=season)
    table.revise(sky="rolled")
    table.revise(sky=sky)
    assert table.game.plan.weather.temperature is temperature


def test_a_chosen_temperature_stays_until_snow_needs_the_cold(table):
    table.revise(temperature="hot")
    table.revise(sky="fog")
    assert table.game.plan.weather.temperature is Temperature.HOT
    table.revise(sky="blizzard")
    assert table.game.plan.weather.temperature is Temperature.COLD


def test_chosen_weather_is_told_in_the_ledger_and_the_paragraph(table):
    page = table.step(sky="snow", temperature="freezing")
    assert "Weather: snow, freezing." in table.story(1)
    assert "in snow and freezing cold" in text(page)


@pytest.mark.parametrize(
    ("before", "hot", "after"),
    [("cold", "on", "hot"), ("scorching", "on", "scorching"), ("scorching", "", "mild")],
)
def test_a_page_of_the_first_release_still_sets_the_heat(table, before, hot, after):
    table.revise(temperature=before)
    table.post("save_plan", hot=hot, changed="hot")
    assert table.game.plan.weather.temperature == after


def test_the_wind_is_asked_once_a_rule_depends_on_it(table):
    gusts = CustomRule(9, "Gusts", only_if=Conditions(winds=(Wind.STRONG,)))
    set_rules(table, custom_rules=(gusts,))
    assert select(table.get("dashboard"), ".weather [name=wind]")
    table.revise(wind="strong")
    table.revise(sky="fog")
    assert table.game.plan.weather == Weather.of(Sky.FOG, wind=Wind.STRONG)


def test_the_wind_is_asked_of_a_party_with_sails(table):
    table.submit("add_conveyance", item="Rowboat")
    assert not select(table.get("dashboard"), ".weather [name=wind]")
    table.submit("add_conveyance", item="Longship")
    assert select(table.get("dashboard"), ".weather [name=wind]")


def test_a_post_names_the_row_that_was_rolled(table):
    ash = WeatherRow("Ash fall", temperature=Temperature.SCORCHING)
    set_rules(
        table, climates=(Climate("ash", "Ash", (Season("all year", (ash,)),)),), climate_key="ash"
    )
    table.step(sky="rolled")
    post = posted(table, "post_days", 1).text
    assert "ash fall, scorching" in post
    assert "in scorching heat" in post


def test_overruling_a_rolled_sky_keeps_its_temperature(table):
    set_rules(table, climate_key="arctic", season="winter")
    table.step("weather", sky="rolled")
    table.revise(sky="sandstorm")
    assert table.game.plan.weather == Weather.of(Sky.SANDSTORM, Temperature.FREEZING)


def test_with_no_map_the_plan_chooses_the_region(table):
    set_rules(table, regions=(Region("own_9", "The Ice", "arctic"),), season="winter")
    table.step("weather", sky="rolled", region="own_9")
    assert table.party.today.weather.temperature is Temperature.FREEZING


@pytest.mark.parametrize("typed", [{"temperature": "balmy"}, {"wind": ""}])
def test_an_unknown_part_is_refused(table, typed):
    assert table.revise(**typed).status_code == 422


def journey_of(table, player=None, **query):
    game = table.game.as_known_to(player.held) if player else table.game
    form = ForecastForm.asked(game, QueryDict(urlencode(query)))
    assert form.is_valid()
    return form.journey()


def test_a_forecast_has_the_planned_weather_every_day(table):
    table.revise(sky="blizzard", temperature="freezing")
    assert journey_of(table).plan.weather == Weather.of(Sky.BLIZZARD, Temperature.FREEZING)
    assert journey_of(table, weather="mild").plan.weather == Weather()


def test_a_forecast_rolls_on_the_climate_of_the_region(table):
    set_rules(table, regions=(Region("own_9", "The Erg", "desert"),), season="summer")
    table.revise(sky="rolled", region="own_9")

    def water_wanted(weather):
        return play(journey_of(table, weather=weather), SeededDice(b"1")).wanted[Supply.WATER]

    assert water_wanted("rolled") == water_wanted("hot") > water_wanted("mild")


def test_a_players_forecast_is_for_where_the_party_has_been_and_not_where_it_will_be(table):
    regions = (Region("own_8", "The Erg", "desert"), Region("own_9", "The Ice", "arctic"))
    set_rules(table, regions=regions)
    table.step(terrain="desert", region="own_8")
    table.revise(terrain="arctic", region="own_9")
    plan = journey_of(table, table.seat(ASH)).plan
    assert (plan.leg.terrain, plan.leg.region, plan.weather) == ("desert", "own_8", None)
