from collections.abc import Mapping
from typing import Any

from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.sections import KeyedSection, Setting
from campaign.setting_file.files.shapes import (
    NAME,
    TAGS,
    YES_OR_NO,
    OneLine,
    Record,
    Rows,
    Typed,
    count,
    one_of,
    require_distinct,
)
from campaign.weather.forms.rows import SeasonNameField
from rules.core import limits
from rules.state.climates import Climate, Region, Season, WeatherRow
from rules.state.weather import Sky, Temperature, Wind
from rules.survival.stock_climates import STOCK_CLIMATES


class _NamedRows(Rows):
    """At least one, and no two of one name."""

    def read(self, node: Node) -> tuple[Any, ...]:
        if not (rows := super().read(node)):
            raise node.fault("This cannot be empty.")
        require_distinct([each.name.casefold() for each in rows], node.items)
        return rows


_ROW = Record(
    WeatherRow(""),
    {
        "name": ("name", NAME),
        "weight": ("weight", count(1, limits.WEATHER_WEIGHT)),
        "sky": ("sky", one_of(Sky)),
        "temperature": ("temperature", one_of(Temperature)),
        "wind": ("wind", one_of(Wind)),
        "tags": ("tags", TAGS),
    },
    needed=("name",),
    written_as=OneLine,
)
_SEASON = Record(
    Season("", ()),
    {
        "name": ("name", Typed(SeasonNameField())),
        "weather": ("rows", _NamedRows(_ROW, limits.WEATHER_ROWS)),
    },
    needed=("name", "weather"),
)


class Climates(KeyedSection):
    key, noun, most = "climates", "climate", limits.CLIMATES
    field_of_the_ruleset = "climates"
    blank = Climate("", "", ())

    def stock(self) -> Mapping[str, Climate]:
        return STOCK_CLIMATES

    def record(self, usual: Climate) -> Record:
        keys: dict[str, Any] = {
            "name": ("name", NAME),
            "seasons": ("seasons", _NamedRows(_SEASON, limits.SEASONS)),
        }
        return Record(usual, keys, needed=("name",) if usual.seasons else ("name", "seasons"))

    def put(self, climate: Climate, replaced: Climate | None) -> Setting:
        """One that is as Hardtack has it is not stored."""
        setting = super().put(climate, replaced)
        own = (each for each in setting.ruleset.climates if not self.is_as_it_came(each))
        return setting.with_rules(climates=tuple(own))


class Regions(KeyedSection):
    """They travel without their hexes."""

    key, noun, most = "regions", "region", limits.REGIONS
    field_of_the_ruleset = "regions"
    blank = Region("", "")

    def record(self, usual: Region) -> Record:
        keys: dict[str, Any] = {
            "name": ("name", NAME),
            "climate": ("climate", Climates(self.setting).by_name()),
            "thin air": ("thin_air", YES_OR_NO),
            "tags": ("tags", TAGS),
        }
        return Record(usual, keys, needed=("name",))

    def remark(self, region: Region, node: Node) -> str:
        is_new = self.identity(region) not in map(self.identity, self.kept())
        return (
            "It has no hexes yet. Paint it on the map, or choose it in the plan." if is_new else ""
        )
