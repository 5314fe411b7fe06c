"""The GM's map and encounter tables, which are outside the journal, and forecasts."""

from functools import lru_cache
from typing import Any

import msgspec
from django.db import models

from campaign.models.campaign import Campaign
from campaign.models.decoded import Decoded, plain
from rules.core.errors import Refused
from rules.core.value import Value
from rules.day.forecast import tally
from rules.world import tables
from rules.world.atlas import Atlas, Location
from rules.world.key import KeyChange


class Backdrop(Value, frozen=True):
    """A map's picture. `box` is where it lies under the grid, once it has been lined up."""

    digest: str
    width: int
    height: int
    box: tuple[float, float, float, float] | None = None
    has_numbers: bool = False


class MapChange(Value, frozen=True):
    """The way back from one change to the map: the atlas's fields and the picture as they were.

    `after_entry`, the journal's last number at the time, places it among the map's entries.
    Of the locations, `key` has only those that differ. Older changes have them all in `atlas`.
    """

    summary: str
    atlas: dict[str, Any]
    backdrop: Backdrop | None
    after_entry: int
    key: KeyChange = KeyChange()

    @property
    def locations(self) -> tuple[Location, ...]:
        """Those that it would bring back."""
        return (*Atlas().revised(self.atlas).locations, *self.key.put)

    def leading(self, start: Atlas, end: Atlas) -> "MapChange":
        """The same, but holding what it takes to get from one map to the other."""
        fields = end.but(locations=start.locations).differences_from(start)
        return self.but(atlas=fields, key=KeyChange.between(start.locations, end.locations))

    def applied_to(self, atlas: Atlas) -> Atlas:
        atlas = atlas.revised(self.atlas)
        return atlas.but(locations=self.key.applied_to(atlas.locations))


class AtlasField(models.JSONField):
    """Every page reads the atlas, which is large and seldom changes, so each is decoded once."""

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> Atlas | None:
        return None if value is None else _atlas_in(value)

    def get_prep_value(self, value: object) -> Any:
        return plain(value)


@lru_cache(maxsize=16)
def _atlas_in(stored: str) -> Atlas:
    return msgspec.json.decode(stored, type=Atlas)


class Map(models.Model):
    """Taking back cannot reach what was done up to the entry numbered `forgotten_until`."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="map")
    atlas: "models.Field[Atlas, Atlas]" = AtlasField(db_column="stored_atlas")
    ways_back = models.JSONField(default=list)
    forgotten_until = models.PositiveIntegerField(default=0)
    stored_backdrop = models.JSONField(null=True)

    changes = Decoded[list[MapChange]]("ways_back", list[MapChange])
    backdrop = Decoded[Backdrop | None]("stored_backdrop", Backdrop | None)

    def __str__(self) -> str:
        return f"Map of {self.campaign}"


class Picture(models.Model):
    """It is in the database so that a backup has it, and every server process.

    A map keeps the picture that its last upload or removal replaced, for taking that back.
    """

    map = models.ForeignKey(Map, models.CASCADE, related_name="pictures")
    digest = models.CharField(max_length=16)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"Picture of {self.map}"


class LocationText(models.Model):
    """A long text, which the map's locations and its ways back know by its digest."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="texts", db_index=False)
    digest = models.CharField(max_length=16)
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["map", "digest"], name="text_digest")]

    def __str__(self) -> str:
        return f"Text {self.digest}"


class EncounterTable(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveIntegerField()
    stored_table = models.JSONField()

    table = Decoded[tables.EncounterTable]("stored_table", tables.EncounterTable)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="table_number")]

    def __str__(self) -> str:
        return self.table.name


class Forecast(models.Model):
    """The runs so far of the journey that `key` is a digest of. Any row may be thrown away."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="forecasts", db_index=False)
    key = models.CharField(max_length=32)
    runs = models.PositiveIntegerField(default=0)
    stored_tally = models.JSONField(default=dict)

    so_far = Decoded[tally.Forecast]("stored_tally", tally.Forecast)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="forecast_key")]

    def __str__(self) -> str:
        return f"Forecast of {self.runs} runs"


def map_of(campaign: Campaign) -> Map | None:
    return getattr(campaign, "map", None)


def require_map(campaign: Campaign) -> Map:
    if (row := map_of(campaign)) is None:
        raise Refused("This campaign has no map.")
    return row
