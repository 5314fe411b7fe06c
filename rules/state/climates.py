"""Climates, and the regions that may have one of their own."""

from rules.core.tags import Tags
from rules.core.value import Value
from rules.state.weather import Sky, Temperature, Wind


class WeatherRow(Value, frozen=True):
    name: str
    weight: int = 1
    sky: Sky = Sky.CLEAR
    temperature: Temperature = Temperature.MILD
    wind: Wind = Wind.LIGHT
    tags: Tags = ()


class Season(Value, frozen=True):
    name: str
    rows: tuple[WeatherRow, ...]


class Climate(Value, frozen=True):
    key: str
    name: str
    seasons: tuple[Season, ...]


class Region(Value, frozen=True):
    """A named set of hexes. Without a `climate`, which is a key, it has the campaign's."""

    key: str
    name: str
    climate: str = ""
    tags: Tags = ()
    thin_air: bool = False
