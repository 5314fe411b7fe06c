"""The sky, temperature and wind that a row's words suggest."""

import re
from collections.abc import Mapping
from typing import TypeVar
from unicodedata import normalize

from rules.state.climates import WeatherRow
from rules.state.weather import Sky, Temperature, Wind

Part = TypeVar("Part")

_RAIN = r"(?:rain\w*|showers?|precipitation)"
_HEAVY = r"(?:heavy|hard|driving|torrential|pouring|lashing)"
_FIERCE = r"(?:extreme|severe|intense|brutal|deadly|bitter)(?:ly)?"
# In each of these, the first that is found counts.
_SKIES = {
    Sky.BLIZZARD: r"blizzards?|white-?outs?|(?:snow|ice|winter)[ -]?storms?",
    Sky.SANDSTORM: r"(?:sand|dust|ash)[ -]?storms?|haboob|simoom",
    Sky.STORM: r"(?:thunder|rain|hail|wind)?storm\w*|thunder\w*|lightning|hurricanes?|typhoons?"
    r"|cyclones?|tornado\w*|tempests?",
    Sky.SNOW: r"snow\w*|flurr\w+|sleet\w*",
    Sky.HEAVY_RAIN: rf"{_HEAVY} (?:\w+ )?{_RAIN}|{_RAIN}[ ,(]+{_HEAVY}|downpours?|deluges?"
    r"|monsoons?|cloudbursts?|squall\w*|hail|flood\w*",
    Sky.LIGHT_RAIN: r"rain(?:s|y|ing|fall)?|shower\w*|drizzl\w+|sprinkl\w+|precipitation|wet",
    Sky.FOG: r"fog\w*|mist[sy]?|haz[ey]|smog|murk\w*",
}
_TEMPERATURES = {
    Temperature.FREEZING: rf"freez\w+|frozen|frigid|sub-?zero|glacial|arctic|hard frost"
    rf"|{_FIERCE} cold",
    Temperature.SCORCHING: r"scorch\w+|searing|blistering|blazing|baking|heat[ -]?wave"
    rf"|{_FIERCE} (?:heat|hot)",
    Temperature.COLD: r"cold\w*|chill\w*|frost\w*|ic[ey]|crisp|raw|wintry",
    Temperature.HOT: r"hot\w*|heat|swelter\w*|sultry|muggy|steam\w*",
    Temperature.MILD: r"mild|warm|cool|balmy",
}
_WINDS = {
    Wind.LIGHT: r"(?:light|gentle|soft|mild) winds?",
    Wind.STRONG: r"winds?|windy|gales?|gust\w*|bluster\w*|squall\w*|(?:strong|stiff) breezes?",
    Wind.CALM: r"calm|becalmed|still|windless|doldrums",
}
# Words that only say how bad it is, which count when nothing else does.
_SEVERITIES = {
    Sky.STORM: r"extreme|catastrophic|severe|terrible|violent",
    Sky.HEAVY_RAIN: r"inclement|bad|foul|harsh",
    Sky.LIGHT_RAIN: r"unpleasant|poor|dreary",
}
_IMPLIED_TEMPERATURES = {Sky.BLIZZARD: Temperature.FREEZING, Sky.SNOW: Temperature.COLD}
_NO_WIND = re.compile(r"\bno winds?\b")
_DENIED = re.compile(r"\b(?:no|not|without) \w+")
_DEGREES = re.compile(r"(?<![0-9])([-−]?[0-9]{1,3}) ?[°o] ?([cf])\b")
# The most degrees Fahrenheit of each.
_UP_TO = {Temperature.FREEZING: 0, Temperature.COLD: 45, Temperature.MILD: 84, Temperature.HOT: 99}


def guessed_row(name: str, description: str = "") -> WeatherRow:
    """The `description` gives only the parts that the name does not."""
    texts = [_plain(name), _plain(description)]
    sky, wind = _found(_SKIES, texts), _found(_WINDS, texts)
    temperature = _by_degrees(" ".join(texts)) or _found(_TEMPERATURES, texts)
    if not (sky or temperature or wind):
        sky = _found(_SEVERITIES, texts[:1])
    sky = sky or Sky.CLEAR
    return WeatherRow(
        name,
        sky=sky,
        temperature=temperature or _IMPLIED_TEMPERATURES.get(sky, Temperature.MILD),
        wind=wind or (Wind.STRONG if sky.is_storm else Wind.LIGHT),
    )


def _plain(text: str) -> str:
    """In plain lower case, and without what it says there is not."""
    return _DENIED.sub("", _NO_WIND.sub("calm", normalize("NFKC", text).casefold()))


def _found(patterns: Mapping[Part, str], texts: list[str]) -> Part | None:
    for text in texts:
        for part, pattern in patterns.items():
            if re.search(rf"\b(?:{pattern})\b", text):
                return part
    return None


def _by_degrees(text: str) -> Temperature | None:
    if not (match := _DEGREES.search(text)):
        return None
    degrees = int(match[1].replace("−", "-"))
    fahrenheit = degrees * 9 / 5 + 32 if match[2] == "c" else degrees
    return next(
        (each for each, most in _UP_TO.items() if fahrenheit <= most), Temperature.SCORCHING
    )
