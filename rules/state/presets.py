"""The rulesets that a campaign starts from, and how its own differs from them."""

from collections.abc import Collection
from typing import Any

import msgspec

from rules.core.units import MILE
from rules.core.value import Value
from rules.state.ruleset import TERRAINS, WATERS, Edition, LoadRule, Preset, Ruleset, Terrain

_OF_2014 = Ruleset(
    preset=Preset.OF_2014,
    river_feet_an_hour=round(4.5 * MILE),
    pace_effects=Edition.OF_2014,
    cartographer_helps=False,
    gloom_hinders_navigation=False,
    survey_halves_lost_time=False,
    foragers_roll_alone=True,
    thirst=Edition.OF_2014,
    hunger=Edition.OF_2014,
    exhaustion=Edition.OF_2014,
    recovery=Edition.OF_2014,
)
_OF_2024 = _OF_2014.but(
    preset=Preset.OF_2024,
    pace_effects=Edition.OF_2024,
    terrain_caps_pace=True,
    map_is_a_bonus=True,
    fast_foraging=True,
    thirst=Edition.OF_2024,
    hunger=Edition.OF_2024,
    exhaustion=Edition.OF_2024,
    recovery=Edition.OF_2024,
    grace_days=4,
).with_terrain(Ruleset().terrain("mountains").but(forage_dc=20))
_OLD_SCHOOL = Ruleset(
    preset=Preset.OLD_SCHOOL,
    river_feet_an_hour=round(2.25 * MILE),
    survey_halves_lost_time=False,
    load_rule=LoadRule.WEIGHT,
    weights_in_coins=True,
    purses_always_weigh=True,
    strength_sets_capacity=False,
    dies_at_zero=True,
    whole_shares=True,
    water_only_where_dry=True,
)
PRESETS = {each.preset: each for each in (Ruleset(), _OF_2014, _OF_2024, _OLD_SCHOOL)}

# No edition has an opinion of the world, or of a GM's own rules.
_OF_THE_WORLD = (
    "climate",
    "terrains",
    "deleted_terrains",
    "animals_need_feed",
    "climate_key",
    "climates",
    "regions",
    "season",
    "month_seasons",
    "accepted_mismatches",
    "calendar",
    "custom_rules",
    "declined_rules",
    "conveyances",
)
SETTINGS = tuple(e for e in Ruleset.__struct_fields__ if e not in ("preset", *_OF_THE_WORLD))
STOCK_TERRAINS = {each.key: each for each in TERRAINS + WATERS}


def stock_terrains(preset: Preset) -> dict[str, Terrain]:
    """By key, as that preset has them."""
    return {each.key: each for each in PRESETS[preset].with_waters().terrains}


def house_rules(ruleset: Ruleset) -> list[str]:
    """The settings that differ from the preset's."""
    preset = PRESETS[ruleset.preset]
    return [name for name in SETTINGS if getattr(ruleset, name) != getattr(preset, name)]


def altered_terrains(ruleset: Ruleset) -> list[Terrain]:
    stock = stock_terrains(ruleset.preset)
    return [each for each in ruleset.terrains if each != stock.get(each.key, each)]


class HouseRules(Value, frozen=True):
    """A ruleset as a campaign keeps it: a preset, and only what the GM has changed.

    An override stays even under a preset that agrees with it, so that it is there for the next.
    `terrains` has each one's key, with the fields in which it differs from the preset's.
    """

    preset: Preset = Preset.EXPEDITION
    overrides: dict[str, Any] = {}
    terrains: tuple[dict[str, Any], ...] = tuple({"key": each.key} for each in TERRAINS)

    @property
    def ruleset(self) -> Ruleset:
        figures = PRESETS[self.preset].but(terrains=()).revised(self.overrides)
        stock = stock_terrains(self.preset)
        return figures.but(terrains=tuple(_terrain(each, stock) for each in self.terrains))

    def amended(self, ruleset: Ruleset) -> "HouseRules":
        """To play by `ruleset`. A setting changed to the preset's is no longer overridden."""
        changes = ruleset.but(terrains=self.ruleset.terrains).differences_from(self.ruleset)
        unusual = ruleset.differences_from(PRESETS[self.preset])
        overrides = {name: each for name, each in self.overrides.items() if name not in changes}
        overrides |= {name: each for name, each in changes.items() if name in unusual}
        stock = stock_terrains(self.preset)
        unchanged = dict(zip(self.ruleset.terrains, self.terrains, strict=True))
        terrains = (unchanged.get(each) or _own_part(each, stock) for each in ruleset.terrains)
        return self.but(overrides=overrides, terrains=tuple(terrains))

    def reset(self, names: Collection[str]) -> "HouseRules":
        """`names` are those of settings and the keys of terrains. The GM's own terrains stay."""
        stock = STOCK_TERRAINS.keys() & names
        return self.but(
            overrides={name: each for name, each in self.overrides.items() if name not in names},
            terrains=tuple({"key": e["key"]} if e["key"] in stock else e for e in self.terrains),
        )


def _terrain(own_part: dict[str, Any], stock_by_key: dict[str, Terrain]) -> Terrain:
    if stock := stock_by_key.get(own_part["key"]):
        return stock if len(own_part) == 1 else stock.revised(own_part)
    return msgspec.convert(own_part, Terrain)


def _own_part(terrain: Terrain, stock_by_key: dict[str, Terrain]) -> dict[str, Any]:
    if stock := stock_by_key.get(terrain.key):
        return {"key": terrain.key} | terrain.differences_from(stock)
    whole: dict[str, Any] = msgspec.to_builtins(terrain)
    return whole
