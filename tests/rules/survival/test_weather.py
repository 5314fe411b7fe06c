from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.core.calendar import COMMON_MONTHS, Calendar, Month
from rules.core.dice import SeededDice
from rules.day import resolution
from rules.day.evening import skip_days
from rules.state.choices import DayKind
from rules.state.climates import Climate, Region, Season, WeatherRow
from rules.state.party import Party
from rules.state.plan import Leg, Plan
from rules.state.today import Today
from rules.state.weather import Sky, Temperature, Weather
from rules.survival.climates import climates_of
from rules.survival.seasons import month_seasons, season_names, season_now
from rules.survival.stock_climates import STOCK_CLIMATES
from rules.survival.weather import set_weather, weather_odds
from tests.rules.builders import RULES, Loaded, stocked, told

FROM_NEW_YEAR = Calendar.anchored(COMMON_MONTHS, 1, (None, 0, 1))
JULY = 190
ASH_FALL = WeatherRow("Ash fall", 1, Sky.FOG, Temperature.HOT, tags=("choking",))
WASTES = Climate(
    "own_1",
    "Wastes",
    (
        Season("summer", (WeatherRow("Fair", 3), ASH_FALL)),
        Season("winter", (WeatherRow("Fair", 2),)),
    ),
)
IN_THE_WASTES = RULES.but(climates=(WASTES,), climate_key=WASTES.key, season="summer")
CAMP = Plan(DayKind.CAMP, weather=None)
RAIN = {Sky.LIGHT_RAIN, Sky.HEAVY_RAIN, Sky.STORM}
SNOW = {Sky.SNOW, Sky.BLIZZARD}


def rolled(party, ruleset, **faces):
    return set_weather(party, None, ruleset, Loaded(**faces)).party.today.weather


def after_ash():
    return resolution.resolve_day(stocked(), CAMP, IN_THE_WASTES, Loaded(weather=[4])).party


def test_each_row_takes_as_many_faces_as_its_weight():
    names = [rolled(Party(), IN_THE_WASTES, weather=[face]).name for face in (1, 2, 3, 4)]
    assert names == ["Fair", "Fair", "Fair", "Ash fall"]


def test_the_day_has_the_parts_and_tags_of_its_row():
    outcome = set_weather(Party(), None, IN_THE_WASTES, Loaded(weather=[4]))
    weather = outcome.party.today.weather
    assert (weather.sky, weather.hot, weather.tags) == (Sky.FOG, True, ("choking",))
    assert told(outcome) == [
        "Weather: ash fall, fog, hot.",
        "Weather, on the summer table’s d4: 4. Ash fall.",
    ]


@pytest.mark.parametrize(("face", "name"), [(1, "Ash fall"), (2, "Ash fall"), (3, "Fair")])
def test_weather_lingers_on_a_1_or_2(face, name):
    assert rolled(after_ash(), IN_THE_WASTES, linger=[face], weather=[1]).name == name


def test_it_does_not_linger_into_a_table_that_lacks_it():
    assert rolled(after_ash(), IN_THE_WASTES.but(season="winter"), linger=[1]).name == "Fair"


def test_it_does_not_linger_over_skipped_days():
    party = set_weather(stocked(), None, IN_THE_WASTES, Loaded(weather=[4])).party
    party = skip_days(party, 3, IN_THE_WASTES, resting=False).party
    assert rolled(party, IN_THE_WASTES, linger=[1], weather=[1]).name == "Fair"


def test_a_region_has_its_own_climate_or_the_campaigns():
    regions = (Region("ice", "The Ice", "arctic"), Region("vale", "The Vale"))
    ruleset = IN_THE_WASTES.but(regions=regions)

    def weather_in(region):
        plan = CAMP.but(leg=Leg(region=region))
        return resolution.begin(stocked(), plan, ruleset, Loaded()).party.today.weather.name

    assert [weather_in(key) for key in ("ice", "vale", "gone")] == [
        "Snow flurries",
        "Ash fall",
        "Ash fall",
    ]


def test_an_edited_stock_climate_takes_the_place_of_the_stock_one():
    climates = climates_of(RULES.but(climates=(WASTES, WASTES.but(key="arctic"))))
    assert list(climates) == [*STOCK_CLIMATES, "own_1"]
    assert climates["arctic"].name == "Wastes"


def test_the_odds_are_those_of_every_throw():
    party = after_ash()
    throws = product(range(1, 7), range(1, 5))
    ways = Counter(rolled(party, IN_THE_WASTES, linger=[a], weather=[b]) for a, b in throws)
    assert dict(weather_odds(party, IN_THE_WASTES)) == {w: Fraction(n, 24) for w, n in ways.items()}
    assert ways[ASH_FALL.weather] == 12


def test_the_odds_of_three_d20s():
    odds = weather_odds(Party(), RULES)
    assert sum(chance for _, chance in odds) == 1
    assert sum(chance for weather, chance in odds if weather.sky is Sky.STORM) == Fraction(9, 400)
    assert sum(chance for weather, chance in odds if weather.hot) == Fraction(3, 20)


def test_rolled_weather_is_certain():
    party = Party(today=Today(weather=ASH_FALL.weather))
    assert weather_odds(party, IN_THE_WASTES) == [(ASH_FALL.weather, 1)]


def test_months_have_the_usual_seasons_until_they_are_given_others():
    ruleset = RULES.but(calendar=FROM_NEW_YEAR, month_seasons=(("May", "summer"),))
    assert "".join(season[:2] for season in month_seasons(ruleset).values()) == (
        "wiwispspsusususuauauauwi"
    )


def test_a_calendar_of_the_gms_own_starts_in_midwinter():
    months = (*(Month(name, 90) for name in "ABCD"), Month("Leapfeast", 0, leap_every=4))
    seasons = month_seasons(RULES.but(calendar=Calendar(months, 0)))
    assert list(seasons.values()) == ["winter", "spring", "summer", "autumn", "winter"]


@pytest.mark.parametrize(
    ("climate", "day", "season"),
    [
        ("", JULY, "summer"),
        ("arctic", 1, "winter"),
        ("tropical", 1, "dry"),
        ("tropical", JULY, "wet"),
    ],
)
def test_the_calendar_gives_the_season(climate, day, season):
    ruleset = RULES.but(calendar=FROM_NEW_YEAR, climate_key=climate, season="spring")
    assert season_now(Party(day=day), ruleset) == season
    assert season in season_names(ruleset)


@pytest.mark.parametrize(
    ("climate", "named", "season"),
    [("", "", ""), ("", "winter", "winter"), ("desert", "wet", "summer"), ("desert", "", "spring")],
)
def test_with_no_calendar_the_gm_names_it(climate, named, season):
    assert season_now(Party(), RULES.but(climate_key=climate, season=named)) == season


def ten_thousand_days(climate):
    """The weather of each, by its season."""
    ruleset = RULES.but(calendar=FROM_NEW_YEAR, climate_key=climate)
    dice, weather, days = SeededDice(b"weather"), Weather(), {}
    for day in range(1, 10_001):
        party = Party(day=day, today=Today(yesterdays_weather=weather.name))
        outcome = set_weather(party, None, ruleset, dice)
        weather = outcome.party.today.weather
        days.setdefault(outcome.events[0].season, []).append(weather)
    return days


HEAT = {Temperature.HOT, Temperature.SCORCHING}
CHILL = {Temperature.FREEZING, Temperature.COLD}
# A season or all of them, some parts, and the least and the most of its days that have one.
BELIEVABLE = {
    "temperate": [
        (None, RAIN, 0.2, 0.4),
        (None, {Sky.SANDSTORM, Temperature.SCORCHING}, 0, 0),
        ("summer", SNOW | CHILL, 0, 0),
        ("winter", SNOW, 0.15, 0.35),
        ("winter", {Temperature.FREEZING}, 0.05, 0.15),
    ],
    "arctic": [
        (None, HEAT, 0, 0),
        ("winter", RAIN, 0, 0),
        ("winter", {Temperature.FREEZING}, 1, 1),
        ("summer", {Temperature.FREEZING}, 0, 0),
    ],
    "desert": [
        (None, RAIN, 0.001, 0.03),
        (None, SNOW, 0, 0),
        (None, {Sky.SANDSTORM}, 0.02, 0.08),
        ("summer", {Temperature.SCORCHING}, 0.6, 0.8),
    ],
    "tropical": [(None, SNOW | CHILL, 0, 0), ("wet", RAIN, 0.7, 0.9), ("dry", RAIN, 0.1, 0.3)],
    "open_sea": [
        (None, {Sky.SANDSTORM, Temperature.SCORCHING, Temperature.FREEZING}, 0, 0),
        ("summer", {Sky.STORM}, 0.02, 0.08),
        ("winter", {Sky.STORM}, 0.1, 0.2),
    ],
}


@pytest.mark.parametrize("climate", STOCK_CLIMATES)
def test_each_climate_is_believable_over_ten_thousand_days(climate):
    by_season = ten_thousand_days(climate)
    every_day = [weather for days in by_season.values() for weather in days]
    for season, parts, least, most in BELIEVABLE[climate]:
        days = by_season[season] if season else every_day
        share = sum(each.sky in parts or each.temperature in parts for each in days) / len(days)
        assert least <= share <= most, (season, parts)
    assert not any(e.sky in RAIN and e.temperature is Temperature.FREEZING for e in every_day)
    assert {season.sides for season in STOCK_CLIMATES[climate].seasons} == {20}
