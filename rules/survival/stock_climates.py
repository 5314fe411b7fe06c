"""The five climates that every campaign has. Each table's weights add up to a d20."""

from rules.state.climates import Climate, Season, WeatherRow
from rules.state.weather import Sky, Temperature, Wind

_FREEZING, _COLD, _MILD, _HOT, _SCORCHING = Temperature
_CALM, _LIGHT, _STRONG = Wind

# A name means the same in every table, so that it can linger from one into the next.
_KINDS = {
    "Fair": (Sky.CLEAR, _MILD, _LIGHT),
    "Still": (Sky.CLEAR, _MILD, _CALM),
    "Blustery": (Sky.CLEAR, _MILD, _STRONG),
    "Crisp": (Sky.CLEAR, _COLD, _LIGHT),
    "Overcast": (Sky.CLEAR, _COLD, _CALM),
    "Raw wind": (Sky.CLEAR, _COLD, _STRONG),
    "Hard frost": (Sky.CLEAR, _FREEZING, _CALM),
    "Bitter wind": (Sky.CLEAR, _FREEZING, _STRONG),
    "Sunny": (Sky.CLEAR, _HOT, _LIGHT),
    "Sultry": (Sky.CLEAR, _HOT, _CALM),
    "Hot wind": (Sky.CLEAR, _HOT, _STRONG),
    "Blazing sun": (Sky.CLEAR, _SCORCHING, _CALM),
    "Scorching wind": (Sky.CLEAR, _SCORCHING, _STRONG),
    "Showers": (Sky.LIGHT_RAIN, _MILD, _LIGHT),
    "Drizzle": (Sky.LIGHT_RAIN, _COLD, _LIGHT),
    "Steamy showers": (Sky.LIGHT_RAIN, _HOT, _CALM),
    "Downpour": (Sky.HEAVY_RAIN, _MILD, _LIGHT),
    "Driving rain": (Sky.HEAVY_RAIN, _COLD, _STRONG),
    "Squalls": (Sky.HEAVY_RAIN, _MILD, _STRONG),
    "Cloudburst": (Sky.HEAVY_RAIN, _HOT, _LIGHT),
    "Mist": (Sky.FOG, _MILD, _CALM),
    "Fog": (Sky.FOG, _COLD, _CALM),
    "Ice fog": (Sky.FOG, _FREEZING, _CALM),
    "Thunderstorm": (Sky.STORM, _MILD, _STRONG),
    "Gale": (Sky.STORM, _COLD, _STRONG),
    "Snow flurries": (Sky.SNOW, _COLD, _LIGHT),
    "Steady snow": (Sky.SNOW, _FREEZING, _LIGHT),
    "Blizzard": (Sky.BLIZZARD, _FREEZING, _STRONG),
    "Sandstorm": (Sky.SANDSTORM, _HOT, _STRONG),
}

# fmt: off
_TEMPERATE = {
    "spring": {
        "Fair": 6, "Crisp": 3, "Blustery": 2, "Showers": 4, "Drizzle": 1, "Mist": 1,
        "Downpour": 2, "Thunderstorm": 1,
    },
    "summer": {
        "Fair": 8, "Still": 2, "Sunny": 3, "Sultry": 1, "Showers": 3, "Downpour": 1,
        "Thunderstorm": 2,
    },
    "autumn": {
        "Fair": 5, "Crisp": 4, "Blustery": 2, "Showers": 2, "Drizzle": 2, "Fog": 2,
        "Driving rain": 2, "Gale": 1,
    },
    "winter": {
        "Crisp": 5, "Overcast": 3, "Raw wind": 2, "Drizzle": 2, "Fog": 1, "Snow flurries": 4,
        "Driving rain": 1, "Hard frost": 1, "Blizzard": 1,
    },
}
_ARCTIC = {
    "spring": {
        "Crisp": 5, "Raw wind": 2, "Fog": 1, "Snow flurries": 3, "Hard frost": 4,
        "Bitter wind": 2, "Steady snow": 2, "Blizzard": 1,
    },
    "summer": {
        "Fair": 3, "Crisp": 6, "Overcast": 2, "Raw wind": 2, "Drizzle": 3, "Fog": 3,
        "Snow flurries": 1,
    },
    "autumn": {
        "Crisp": 3, "Overcast": 2, "Raw wind": 2, "Fog": 1, "Snow flurries": 4, "Hard frost": 2,
        "Bitter wind": 1, "Steady snow": 3, "Blizzard": 2,
    },
    "winter": {"Hard frost": 7, "Bitter wind": 4, "Ice fog": 1, "Steady snow": 5, "Blizzard": 3},
}
_DESERT = {
    "spring": {"Fair": 4, "Sunny": 8, "Hot wind": 3, "Blazing sun": 3, "Sandstorm": 2},
    "summer": {"Sunny": 4, "Hot wind": 1, "Blazing sun": 10, "Scorching wind": 4, "Sandstorm": 1},
    "autumn": {"Fair": 4, "Sunny": 9, "Hot wind": 2, "Blazing sun": 4, "Sandstorm": 1},
    "winter": {"Fair": 8, "Still": 3, "Crisp": 3, "Blustery": 2, "Sunny": 3, "Showers": 1},
}
_TROPICAL = {
    "dry": {"Fair": 4, "Sunny": 7, "Sultry": 3, "Mist": 2, "Steamy showers": 3, "Cloudburst": 1},
    "wet": {
        "Sultry": 3, "Mist": 1, "Showers": 2, "Steamy showers": 3, "Downpour": 5, "Cloudburst": 3,
        "Thunderstorm": 3,
    },
}
_OPEN_SEA = {
    "spring": {
        "Fair": 7, "Still": 1, "Blustery": 4, "Showers": 3, "Fog": 2, "Squalls": 2, "Gale": 1,
    },
    "summer": {
        "Fair": 8, "Sunny": 2, "Still": 3, "Blustery": 2, "Showers": 2, "Mist": 1, "Squalls": 1,
        "Thunderstorm": 1,
    },
    "autumn": {
        "Fair": 6, "Still": 1, "Blustery": 4, "Showers": 3, "Fog": 1, "Squalls": 3, "Gale": 2,
    },
    "winter": {
        "Crisp": 5, "Raw wind": 4, "Drizzle": 3, "Fog": 1, "Snow flurries": 1, "Driving rain": 3,
        "Gale": 3,
    },
}
# fmt: on


def _climate(key: str, tables: dict[str, dict[str, int]]) -> Climate:
    seasons = (
        Season(season, tuple(WeatherRow(name, n, *_KINDS[name]) for name, n in weights.items()))
        for season, weights in tables.items()
    )
    return Climate(key, key.replace("_", " ").capitalize(), tuple(seasons))


STOCK_CLIMATES = {
    climate.key: climate
    for climate in (
        _climate("temperate", _TEMPERATE),
        _climate("arctic", _ARCTIC),
        _climate("desert", _DESERT),
        _climate("tropical", _TROPICAL),
        _climate("open_sea", _OPEN_SEA),
    )
}
