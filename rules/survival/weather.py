from rules.core.checks import D20
from rules.core.dice import Dice, DiceScope, Purpose
from rules.state.events.travel import WeatherSet
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import DiceClimate, Ruleset
from rules.state.weather import NotedWind, Sky, Swing, Weather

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


def _roll(party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
    scope = DiceScope(dice, party.day, "dawn")
    purposes = (Purpose.WIND, Purpose.RAIN, Purpose.TEMPERATURE)
    (wind,), (rain,), (heat,) = scope.throw([scope.take(purpose, D20) for purpose in purposes])
    temperature = tuple(Swing)[_band(heat.value, COLDER_FROM)]
    sky = (Sky.CLEAR, Sky.LIGHT_RAIN, Sky.HEAVY_RAIN)[_band(rain.value, LIGHT_FROM)]
    weather = Weather(
        sky=Sky.STORM if min(wind.value, rain.value) >= EXTREME_FROM else sky,
        hot=temperature in HOT[ruleset.climate],
        noted_wind=_WINDS[_band(wind.value, LIGHT_FROM)],
        swing=temperature,
        rolled=True,
    )
    return Outcome(party.with_today(weather=weather), (WeatherSet(weather, (wind, rain, heat)),))


def _band(face: int, middle_from: int) -> int:
    """0 for the mildest of three results, and 2 for the worst."""
    if face >= EXTREME_FROM:
        return 2
    return 1 if face >= middle_from else 0
