"""A day's weather."""

import msgspec

from rules.core.tags import Tags
from rules.core.value import LabeledChoice, Value


class Sky(LabeledChoice):
    CLEAR = "clear"
    LIGHT_RAIN = "light_rain"
    HEAVY_RAIN = "heavy_rain"
    FOG = "fog"
    STORM = "storm"
    SNOW = "snow"
    BLIZZARD = "blizzard"
    SANDSTORM = "sandstorm"

    @property
    def is_storm(self) -> bool:
        return self is Sky.STORM or self.halves_miles

    @property
    def halves_miles(self) -> bool:
        """On land."""
        return self in _BLOWING


_BLOWING = (Sky.BLIZZARD, Sky.SANDSTORM)


class Temperature(LabeledChoice):
    FREEZING = "freezing"
    COLD = "cold"
    MILD = "mild"
    HOT = "hot"
    SCORCHING = "scorching"

    @property
    def is_hot(self) -> bool:
        return self in (Temperature.HOT, Temperature.SCORCHING)


class Wind(LabeledChoice):
    CALM = "calm"
    LIGHT = "light"
    STRONG = "strong"


class NotedWind(LabeledChoice):
    """A wind as it is stored. With none, it is calm if the weather was rolled, and else light."""

    NONE = "none"
    CALM = "calm"
    LIGHT = "light"
    STRONG = "strong"


class Swing(LabeledChoice):
    """What the last of the three d20s says of the temperature."""

    SEASONAL = "seasonal"
    COLDER = "colder"
    HOTTER = "hotter"


class Weather(Value, frozen=True):
    """Make one with `of`, and read its `sky`, `temperature` and `wind`.

    `name` and `tags` are those of the row that a climate's table gave.
    """

    sky: Sky = Sky.CLEAR
    hot: bool = False
    noted_wind: NotedWind = msgspec.field(default=NotedWind.NONE, name="wind")
    swing: Swing = msgspec.field(default=Swing.SEASONAL, name="temperature")
    rolled: bool = False
    noted_temperature: Temperature | None = msgspec.field(default=None, name="warmth")
    name: str = ""
    tags: Tags = ()

    @classmethod
    def of(
        cls,
        sky: Sky = Sky.CLEAR,
        temperature: Temperature = Temperature.MILD,
        wind: Wind | None = None,
    ) -> "Weather":
        is_implied = temperature in (Temperature.MILD, Temperature.HOT)
        noted = None if is_implied else temperature
        return cls(sky, temperature.is_hot, NotedWind(wind or "none"), noted_temperature=noted)

    @property
    def temperature(self) -> Temperature:
        if self.noted_temperature:
            return self.noted_temperature
        return Temperature.HOT if self.hot else Temperature.MILD

    @property
    def wind(self) -> Wind:
        if self.noted_wind is NotedWind.NONE:
            return Wind.CALM if self.rolled else Wind.LIGHT
        return Wind(self.noted_wind)
