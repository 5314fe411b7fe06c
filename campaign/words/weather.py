"""The weather, as the table would say it."""

import re

from campaign.words.lines import Line, RollExplanation, Told, describe
from rules.core.units import listed
from rules.state.events.travel import WeatherSet
from rules.state.weather import NotedWind, Sky, Swing, Temperature, Weather, Wind
from rules.survival.weather import LINGERS_UP_TO

_EXTREMES = {Temperature.FREEZING: "freezing cold", Temperature.SCORCHING: "scorching heat"}
_WINDY = re.compile(r"\b(?:winds?|gales?|calm)\b", re.IGNORECASE)
# Other words in which a row's name may say one of its parts.
_SYNONYMS = {
    "no wind": r"still|windless|becalmed|doldrums",
    "light rain": r"showers?|drizzle",
    "heavy rain": r"downpours?|cloudbursts?|deluges?|(?:driving|torrential) rain",
    "fog": r"mist",
}


def weather(conditions: Weather) -> str:
    """Such as "light rain, hot" or, from a table, "squalls, heavy rain, strong wind"."""
    if conditions.name:
        return _of_a_row(conditions)
    parts = [conditions.sky.words]
    if conditions.noted_wind is not NotedWind.NONE and not conditions.sky.is_storm:
        parts.append(_wind(conditions.wind))
    if conditions.temperature is not Temperature.MILD:
        parts.append(conditions.temperature.words)
    elif conditions.swing is not Swing.SEASONAL:
        parts.append(f"{conditions.swing} than usual")
    return ", ".join(parts)


def endured(conditions: Weather) -> str:
    """What a party is out in, such as "snow and freezing cold". Of a fair day, nothing."""
    sky = "" if conditions.sky is Sky.CLEAR else conditions.sky.words
    sky = f"a {sky}" if conditions.sky.is_storm else sky
    return listed(filter(None, (sky, _EXTREMES.get(conditions.temperature))))


def _of_a_row(conditions: Weather) -> str:
    """Its name, and the parts that matter and that the name does not say."""
    name, parts = conditions.name, []
    if conditions.sky is not Sky.CLEAR:
        parts.append(conditions.sky.words)
    if conditions.temperature is not Temperature.MILD:
        parts.append(conditions.temperature.words)
    if conditions.wind is not Wind.LIGHT and not (conditions.sky.is_storm or _WINDY.search(name)):
        parts.append(_wind(conditions.wind))
    unsaid = [part for part in parts if not _says(name.casefold(), part)]
    is_proper = any(letter.isupper() for letter in name[1:])
    return ", ".join([name if is_proper else name.lower(), *unsaid])


def _says(name: str, part: str) -> bool:
    return part in name or bool(re.search(rf"\b(?:{_SYNONYMS.get(part, part)})\b", name))


def _wind(wind: Wind) -> str:
    return "no wind" if wind is Wind.CALM else f"{wind} wind"


@describe.register
def _(event: WeatherSet) -> Told:
    if event.weather != Weather():
        yield Line(f"Weather: {weather(event.weather)}.")
    if face := event.linger_face:
        yield RollExplanation.of(
            f"Yesterday’s weather lingers on {LINGERS_UP_TO} or less on a d{face.sides}: ",
            face,
            ". It changes." if event.faces else ". It lingers.",
        )
    if event.season:
        for face in event.faces:
            table = f"Weather, on the {event.season} table’s d{face.sides}: "
            yield RollExplanation.of(table, face, f". {event.weather.name}.")
    elif event.faces:
        wind, rain, heat = event.faces
        yield RollExplanation.of(
            "Weather, on d20s: ", wind, " for wind, ", rain, " for rain, ", heat, " for heat."
        )
