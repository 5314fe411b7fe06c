"""Climates, and the regions that may have one of their own."""

from bisect import bisect_left
from itertools import accumulate
from typing import Annotated

from msgspec import Meta

from rules.core.tags import Tags
from rules.core.value import Value
from rules.state.weather import Sky, Temperature, Weather, Wind


class WeatherRow(Value, frozen=True):
    name: str
    weight: Annotated[int, Meta(ge=1)] = 1
    sky: Sky = Sky.CLEAR
    temperature: Temperature = Temperature.MILD
    wind: Wind = Wind.LIGHT
    tags: Tags = ()

    @property
    def weather(self) -> Weather:
        parts = Weather.of(self.sky, self.temperature, self.wind)
        return parts.but(rolled=True, name=self.name, tags=self.tags)


class Season(Value, frozen=True):
    """A table. Each row takes as many faces of its die as the row's weight."""

    name: str
    rows: Annotated[tuple[WeatherRow, ...], Meta(min_length=1)]

    @property
    def sides(self) -> int:
        return sum(row.weight for row in self.rows)

    @property
    def last_faces(self) -> list[int]:
        return list(accumulate(row.weight for row in self.rows))

    def row_at(self, face: int) -> WeatherRow:
        return self.rows[bisect_left(self.last_faces, face)]

    def row_named(self, name: str) -> WeatherRow | None:
        return next((row for row in self.rows if row.name.casefold() == name.casefold()), None)


class Climate(Value, frozen=True):
    key: str
    name: str
    seasons: Annotated[tuple[Season, ...], Meta(min_length=1)]


class Region(Value, frozen=True):
    """A named set of hexes. Without a `climate`, which is a key, it has the campaign's."""

    key: str
    name: str
    climate: str = ""
    tags: Tags = ()
    thin_air: bool = False
