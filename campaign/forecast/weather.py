"""The weather that a forecast can be asked for."""

from campaign.web.game import Game
from campaign.words.weather import weather
from rules.state.weather import Weather
from rules.survival.climates import climate_in

_PLANNED = "planned"
_USUAL = {"mild": Weather(), "hot": Weather(hot=True), "rolled": None}
_LABELS = {"mild": "Mild", "hot": "Hot every day", "rolled": "Rolled each day"}


def planned(game: Game) -> str:
    """Players are not told how the weather is chosen, and expect that of the climate."""
    if game.seat:
        if climate_in(game.party.today.region, game.ruleset):
            return "rolled"
        return "hot" if game.plan.weather and game.plan.weather.hot else "mild"
    return next((name for name, each in _USUAL.items() if each == game.plan.weather), _PLANNED)


def choices(game: Game) -> dict[str, str]:
    if game.plan.weather and planned(game) == _PLANNED:
        return _LABELS | {_PLANNED: f"Every day: {weather(game.plan.weather)}"}
    return _LABELS


def chosen(name: str, game: Game) -> Weather | None:
    return _USUAL.get(name, game.plan.weather)
