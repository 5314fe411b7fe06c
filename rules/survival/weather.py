"""The day's weather: chosen, or rolled on a climate's table or on three d20s."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from rules.core.checks import D20
from rules.core.dice import Dice, DiceScope, Purpose
from rules.state.climates import Climate, Season
from rules.state.events.travel import WeatherSet
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import DiceClimate, Ruleset
from rules.state.weather import NotedWind, Sky, Swing, Temperature, Weather
from rules.survival.climates import climate_in
from rules.survival.seasons import campaign_season, season_of

LINGER_DIE = 6
LINGERS_UP_TO = 2

# The lowest d20 face for each result.
LIGHT_FROM = 13
COLDER_FROM = 15
EXTREME_FROM = 18

_WINDS = (NotedWind.NONE, NotedWind.LIGHT, NotedWind.STRONG)
HOT = {
    DiceClimate.COLD: (),
    DiceClimate.TEMPERATE: (Swing.HOTTER,),
    DiceClimate.SCORCHING: (Swing.SEASONAL, Swing.HOTTER),
}


def set_weather(party: Party, chosen: Weather | None, ruleset: Ruleset, dice: Dice) -> Outcome:
    """Take the GM's choice or, without one, roll once for the day."""
    current = party.today.weather
    if chosen is None:
        return Outcome(party) if current and current.rolled else _roll(party, ruleset, dice)
    if chosen == current:
        return Outcome(party)
    return Outcome(party.with_today(weather=chosen), (WeatherSet(chosen),))


def usual_temperature(party: Party, sky: Sky, ruleset: Ruleset) -> Temperature:
    """The commonest under that sky in the party's climate and season. Snow needs the cold."""
    climate = climate_in(party.today.region, ruleset)
    rows = _todays_season(party, climate, ruleset).rows if climate else ()
    days = Counter[Temperature]()
    for row in [each for each in rows if each.sky is sky] or rows:
        days[row.temperature] += row.weight
    usual = max(days, key=days.__getitem__, default=Temperature.MILD)
    return usual if can_be_together(sky, usual) else Temperature.COLD


def can_be_together(sky: Sky, temperature: Temperature) -> bool:
    is_snowing = sky in (Sky.SNOW, Sky.BLIZZARD)
    return not is_snowing or temperature in (Temperature.COLD, Temperature.FREEZING)


def weather_odds(party: Party, ruleset: Ruleset) -> list[tuple[Weather, Fraction]]:
    """All that today's roll can give where the party is. Once it is rolled, that is certain."""
    if (current := party.today.weather) and current.rolled:
        return [(current, Fraction(1))]
    climate = climate_in(party.today.region, ruleset)
    if climate is None:
        return list(_odds_of_three_d20s(ruleset.climate))
    season = _todays_season(party, climate, ruleset)
    yesterdays = season.row_named(party.today.yesterdays_weather)
    lingers = Fraction(LINGERS_UP_TO if yesterdays else 0, LINGER_DIE)
    odds = {yesterdays.weather: lingers} if yesterdays else {}
    for row in season.rows:
        rolled = (1 - lingers) * Fraction(row.weight, season.sides)
        odds[row.weather] = odds.get(row.weather, 0) + rolled
    return list(odds.items())


def _roll(party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
    scope = DiceScope(dice, party.day, "dawn")
    if climate := climate_in(party.today.region, ruleset):
        season = _todays_season(party, climate, ruleset)
        event = _roll_on(season, party.today.yesterdays_weather, scope)
    else:
        event = _roll_three_d20s(ruleset.climate, scope)
    return Outcome(party.with_today(weather=event.weather), (event,))


def _todays_season(party: Party, climate: Climate, ruleset: Ruleset) -> Season:
    return season_of(climate, campaign_season(party.day, ruleset))


def _roll_on(season: Season, yesterdays_weather: str, scope: DiceScope) -> WeatherSet:
    linger_face = None
    if row := season.row_named(yesterdays_weather):
        linger_face = scope.one(Purpose.LINGER, LINGER_DIE)
        if linger_face.value <= LINGERS_UP_TO:
            return WeatherSet(row.weather, (), season.name, linger_face)
    face = scope.one(Purpose.WEATHER, season.sides)
    return WeatherSet(season.row_at(face.value).weather, (face,), season.name, linger_face)


def _roll_three_d20s(climate: DiceClimate, scope: DiceScope) -> WeatherSet:
    purposes = (Purpose.WIND, Purpose.RAIN, Purpose.TEMPERATURE)
    (wind,), (rain,), (heat,) = scope.throw([scope.take(purpose, D20) for purpose in purposes])
    weather = _of_three_d20s(wind.value, rain.value, heat.value, climate)
    return WeatherSet(weather, (wind, rain, heat))


@cache
def _odds_of_three_d20s(climate: DiceClimate) -> tuple[tuple[Weather, Fraction], ...]:
    throws = product(range(1, D20 + 1), repeat=3)
    ways = Counter(_of_three_d20s(wind, rain, heat, climate) for wind, rain, heat in throws)
    return tuple((weather, Fraction(count, ways.total())) for weather, count in ways.items())


def _of_three_d20s(wind: int, rain: int, heat: int, climate: DiceClimate) -> Weather:
    swing = tuple(Swing)[_band(heat, COLDER_FROM)]
    sky = (Sky.CLEAR, Sky.LIGHT_RAIN, Sky.HEAVY_RAIN)[_band(rain, LIGHT_FROM)]
    return Weather(
        sky=Sky.STORM if min(wind, rain) >= EXTREME_FROM else sky,
        hot=swing in HOT[climate],
        noted_wind=_WINDS[_band(wind, LIGHT_FROM)],
        swing=swing,
        rolled=True,
    )


def _band(face: int, middle_from: int) -> int:
    """0 for the mildest of three results, and 2 for the worst."""
    if face >= EXTREME_FROM:
        return 2
    return 1 if face >= middle_from else 0
