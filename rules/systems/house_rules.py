"""How a campaign's ruleset differs from its preset's, in the settings that its game has."""

from collections.abc import Collection
from typing import Any

import msgspec

from rules.core.value import Value
from rules.state.presets import PRESETS, SETTINGS, STOCK_TERRAINS, stock_terrains
from rules.state.ruleset import Preset, Ruleset
from rules.state.terrains import TERRAINS, Terrain
from rules.systems.games import foreign_settings, foreign_terrain_settings


def house_rules(ruleset: Ruleset) -> list[str]:
    """The settings that differ from the preset's."""
    preset = PRESETS[ruleset.preset]
    return [name for name in SETTINGS if getattr(ruleset, name) != getattr(preset, name)]


def altered_terrains(ruleset: Ruleset) -> list[Terrain]:
    stock = stock_terrains(ruleset.preset)
    foreign = foreign_terrain_settings(ruleset.preset)
    return [
        each
        for each in ruleset.terrains
        if each.differences_from(stock.get(each.key, each)).keys() - foreign
    ]


class HouseRules(Value, frozen=True):
    """A ruleset as a campaign keeps it: a preset, and only what the GM has changed.

    An override stays even under a preset that agrees with it, so that it is there for the next.
    One of another game's settings is kept too, and has no effect.
    `terrains` has each one's key, with the fields in which it differs from the preset's.
    """

    preset: Preset = Preset.EXPEDITION
    overrides: dict[str, Any] = {}
    terrains: tuple[dict[str, Any], ...] = tuple({"key": each.key} for each in TERRAINS)

    @property
    def in_force(self) -> dict[str, Any]:
        foreign = foreign_settings(self.preset)
        return {name: each for name, each in self.overrides.items() if name not in foreign}

    @property
    def ruleset(self) -> Ruleset:
        figures = PRESETS[self.preset].but(terrains=()).revised(self.in_force)
        stock = stock_terrains(self.preset)
        return figures.but(terrains=tuple(_terrain(each, stock) for each in self.terrains))

    def amended(self, ruleset: Ruleset) -> "HouseRules":
        """To play by `ruleset`. A setting changed to the preset's is no longer overridden."""
        changes = ruleset.but(terrains=self.ruleset.terrains).differences_from(self.ruleset)
        unusual = ruleset.differences_from(PRESETS[self.preset]).keys()
        unusual_here = unusual - foreign_settings(self.preset)
        overrides = {name: each for name, each in self.overrides.items() if name not in changes}
        overrides |= {name: each for name, each in changes.items() if name in unusual_here}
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
