"""Climates, seasons and regions as pages show them."""

from collections.abc import Collection
from dataclasses import dataclass

from campaign.weather import words
from campaign.web.game import Game
from rules.state.climates import Climate, Region, Season, WeatherRow
from rules.state.ruleset import Ruleset
from rules.survival import mismatches, seasons
from rules.survival.climates import climate_in, climates_of
from rules.survival.mismatches import Mismatch, WrongGround
from rules.survival.stock_climates import STOCK_CLIMATES
from rules.world.regions import hexes_by_region


@dataclass(frozen=True)
class SeasonShown:
    """Each of the `rows` comes after its faces of the die."""

    season: Season
    months: str
    rows: list[tuple[str, WeatherRow]]


@dataclass(frozen=True)
class ClimateShown:
    """It has `seasons` only while its fold is open."""

    climate: Climate
    regions: list[str]
    seasons: list[SeasonShown]

    @property
    def is_stock(self) -> bool:
        return self.climate.key in STOCK_CLIMATES

    @property
    def is_edited(self) -> bool:
        return self.is_stock and self.climate != STOCK_CLIMATES[self.climate.key]


@dataclass(frozen=True)
class RegionShown:
    """With no map, `hexes` is None."""

    region: Region
    climate: Climate | None
    hexes: int | None


@dataclass(frozen=True)
class Remark:
    """A mismatch in the plan. With `can_make_a_region`, the ground is painted and in none."""

    found: Mismatch
    region: Region | None
    can_make_a_region: bool

    @property
    def text(self) -> str:
        return words.mismatch(self.found)

    @property
    def fitting(self) -> Climate | None:
        return self.found.fitting if isinstance(self.found, WrongGround) else None


def read_remark(game: Game) -> Remark | None:
    """Chosen weather is the GM's own word, and gets none."""
    if game.plan.weather or not (found := mismatches.mismatch(game.planned, game.ruleset)):
        return None
    region, position = game.ruleset.region(game.planned.today.region), game.party.true_position
    is_painted = bool(game.nearby and position and game.nearby[1].terrain_at(position.hex))
    is_in_port = isinstance(found, WrongGround) and found.is_under_sail and not found.terrain.water
    return Remark(found, region, is_painted and region is None and not is_in_port)


def read_season(game: Game) -> str:
    """Under the campaign's own climate, wherever the party is."""
    return seasons.season_now(game.party.with_today(region=""), game.ruleset)


def read_climates(ruleset: Ruleset, unfolded: Collection[str]) -> list[ClimateShown]:
    """The campaign's comes first."""
    climates = sorted(climates_of(ruleset).values(), key=lambda e: e.key != ruleset.climate_key)
    return [
        ClimateShown(
            each,
            [region.name for region in ruleset.regions if region.climate == each.key],
            show_seasons(each, ruleset) if f"climate-{each.key}" in unfolded else [],
        )
        for each in climates
    ]


def show_seasons(climate: Climate, ruleset: Ruleset) -> list[SeasonShown]:
    return [
        SeasonShown(each, words.months_of(each, climate, ruleset), _with_faces(each))
        for each in climate.seasons
    ]


def read_regions(game: Game) -> list[RegionShown]:
    hexes = hexes_by_region(game.atlas) if game.atlas else None
    return [
        RegionShown(
            each,
            climate_in(each.key, game.ruleset) if each.climate else None,
            None if hexes is None else len(hexes.get(each.key, ())),
        )
        for each in game.ruleset.regions
    ]


def _with_faces(season: Season) -> list[tuple[str, WeatherRow]]:
    return [
        (f"{last - row.weight + 1}–{last}" if row.weight > 1 else str(last), row)
        for row, last in zip(season.rows, season.last_faces, strict=True)
    ]
