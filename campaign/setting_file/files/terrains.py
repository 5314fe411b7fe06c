from collections.abc import Mapping, Sequence
from typing import Any

from campaign.campaigns.actions.terrains import new_terrain_key
from campaign.campaigns.forms.terrains import TerrainForm
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.sections import KeyedSection, Setting
from campaign.setting_file.files.shapes import NAME, TAGS, YES_OR_NO, Amount, OneOf, Record, one_of
from rules.core import limits
from rules.state.choices import Pace
from rules.state.presets import STOCK_TERRAINS, stock_terrains
from rules.state.ruleset import Preset
from rules.state.terrains import Terrain
from rules.systems.games import foreign_terrain_settings, system_of

_FIELDS = TerrainForm.base_fields
_STOCK = {preset: stock_terrains(preset) for preset in Preset}


class Terrains(KeyedSection):
    key, noun, most = "terrains", "terrain", limits.TERRAINS
    field_of_the_ruleset = "terrains"
    blank = Terrain("", "", None, None, look="grassland")

    def stock(self) -> Mapping[str, Terrain]:
        return _STOCK[self.setting.ruleset.preset]

    def in_lists(self) -> Sequence[Terrain]:
        return self.kept()

    def record(self, usual: Terrain) -> Record:
        looks = {key: each.name for key, each in STOCK_TERRAINS.items()}
        keys: dict[str, Any] = {
            "name": ("name", NAME),
            "looks like": ("look", OneOf(looks | {"": looks.get(usual.key, "")})),
            "navigation": ("navigation_dc", Amount(_FIELDS["navigation_dc"], "DC {}")),
            "forage": ("forage_dc", Amount(_FIELDS["forage_dc"], "DC {}")),
            "share of the miles": ("share", Amount(_FIELDS["share"])),
            "gets lost": ("lost_in_six", Amount(_FIELDS["lost_in_six"], "{}-in-6")),
            "encounter chance": (
                "encounter_chance",
                Amount(_FIELDS["encounter_chance"], "{}%", none="as usual"),
            ),
            "encounters": ("encounter_in_six", Amount(_FIELDS["encounter_in_six"], "{}-in-6")),
            "encounter distance": (
                "encounter_distance",
                Amount(_FIELDS["encounter_distance"], "{} × 10 feet", none="as usual"),
            ),
            "fastest pace": ("fastest", one_of(Pace)),
            "difficult": ("difficult", YES_OR_NO),
            "obscuring": ("obscuring", YES_OR_NO),
            "dry": ("dry", YES_OR_NO),
            "thin air": ("thin_air", YES_OR_NO),
            "grazing": ("grazing", YES_OR_NO),
            "tags": ("tags", TAGS),
        }
        return Record(usual, keys, needed=("name",))

    def read(self, node: Node) -> Terrain:
        terrain: Terrain = super().read(node)
        if terrain.key:
            return terrain.but(look="") if terrain.look == terrain.key else terrain
        return terrain.but(look=terrain.look or self.blank.look)

    def write(self, thing: Terrain) -> dict[str, Any]:
        foreign = self._foreign_keys()
        return {key: value for key, value in super().write(thing).items() if key not in foreign}

    def remark(self, thing: Terrain, node: Node) -> str:
        if not self._foreign_keys() & node.entries.keys():
            return ""
        name = system_of(self.setting.ruleset).name
        return f"It has figures for another game. Give it those of {name} in Settings."

    def _foreign_keys(self) -> set[str]:
        foreign = foreign_terrain_settings(self.setting.ruleset.preset)
        return {key for key, (name, _) in self.record(self.blank).keys.items() if name in foreign}

    def new_key(self) -> tuple[str, Setting]:
        return new_terrain_key(self.setting.ruleset), self.setting
