from typing import Any

import msgspec
from django import forms

from campaign.campaigns.actions import terrains
from campaign.campaigns.forms.changes import ChangesForm
from campaign.campaigns.forms.rule_fields import PERCENT
from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.distances import DistanceField
from campaign.web.fields import AmountField, TextField, choice, dc_field, tick
from campaign.web.form_layout import Text, row
from campaign.web.forms import ActionForm
from campaign.web.ratios import InSixField, ShareField
from campaign.web.tags import TagsField
from campaign.words.travel import dice_sum
from rules.core.errors import Refused
from rules.core.units import counted, listed
from rules.party.known_tags import known_tags
from rules.state.choices import Pace
from rules.state.presets import STOCK_TERRAINS
from rules.state.sightings import Unit
from rules.state.terrains import Terrain
from rules.systems.games import foreign_terrain_settings

_NEW = Terrain("", "", None, None, look="grassland")


class OneTerrainForm(ActionForm):
    """`number` counts from 1 in the ruleset's terrains.

    A deletion moves those after it up, so a form that is open goes by its terrain's key.
    """

    key = forms.CharField(widget=forms.HiddenInput, required=False)

    def find_terrain(self) -> Terrain:
        if key := self.data.get("key"):
            return terrains.offered(self.ruleset, key)
        if not 1 <= self.number <= len(self.ruleset.terrains):
            raise Refused(terrains.GONE)
        return self.ruleset.terrains[self.number - 1]


class TerrainForm(OneTerrainForm, ChangesForm):
    """Number 0 is a new one."""

    newer_fields = ("tags", "thin_air", "grazing", "encounter_distance")
    name = TextField()
    navigation_dc = dc_field("Navigation DC", required=False, placeholder="no check")
    forage_dc = dc_field("Forage DC", required=False, placeholder="nothing")
    share = ShareField(label="Share of the miles")
    lost_in_six = InSixField(label="Chance in 6 of getting lost")
    encounter_chance = AmountField(
        PERCENT, label="Encounter %", most=100, required=False, placeholder="as usual"
    )
    encounter_in_six = InSixField(label="Chance in 6 of an encounter")
    encounter_distance = DistanceField(
        Unit.FEET, label="Encounter distance", required=False, placeholder="going by its look"
    )
    look = forms.ChoiceField(
        label="On the map, it looks like",
        choices=[(e.key, e.name) for e in STOCK_TERRAINS.values()],
    )
    fastest = choice(Pace, label="Fastest pace")
    difficult = tick("Difficult: it halves the distance")
    obscuring = tick("Obscuring: sentries have disadvantage")
    dry = tick("Dry: there is no water but what the party carries")
    thin_air = tick("Thin air: each hour counts as two toward a forced march")
    grazing = tick("Grazing: animals need no feed")

    def prepare(self) -> None:
        self.kept = self.find_terrain() if self.number else _NEW
        self.title = f"Edit {self.kept.name}" if self.number else "Add a terrain"
        self.is_the_gms_own = bool(self.number) and self.kept.key not in STOCK_TERRAINS
        self.initial = msgspec.structs.asdict(self.kept) | {"look": self.kept.look or self.kept.key}
        if self.kept.key in STOCK_TERRAINS:
            usual = dice_sum(STOCK_TERRAINS[self.kept.key].distance_dice)
            self.fields["encounter_distance"].widget.attrs["placeholder"] = usual
        if self.ruleset.terrain_caps_pace:
            self.fields["difficult"].label = "Difficult"
        else:
            del self.fields["fastest"]
        if not self.ruleset.animals_need_feed:
            del self.fields["grazing"]
        self.drop(foreign_terrain_settings(self.ruleset.preset))
        self.fields["tags"] = TagsField(
            known=known_tags(self.party, self.ruleset), help_text="For custom rules to look for."
        )

    def layout(self) -> list[Any]:
        figures = ("navigation_dc", "forage_dc", "share", "lost_in_six")
        encounters = ("encounter_chance", "encounter_in_six", "encounter_distance")
        ticks = ("difficult", "obscuring", "dry", "thin_air", "grazing")
        return self.shown(
            row("name", "look"),
            row(*figures, css_class="level"),
            row(*encounters, css_class="level"),
            "fastest",
            *ticks,
            "tags",
        )

    def action(self) -> UnjournaledChange:
        if self.number:
            return UnjournaledChange.of(terrains.revise_terrain, self.kept.key, self.changes())
        return UnjournaledChange.of(terrains.save_terrain, _NEW.but(**self.changes()))


class DeleteTerrainForm(OneTerrainForm):
    button = "Delete"

    def prepare(self) -> None:
        self.terrain = self.find_terrain()
        self.title = f"Delete {self.terrain.name}?"
        others = {each.key: each.name for each in self.ruleset.lands if each != self.terrain}
        self.fields["successor"] = forms.ChoiceField(
            label="On the map and in the plan, it becomes", choices=others
        )
        self.initial = {"key": self.terrain.key, "successor": self.terrain.look}

    def layout(self) -> list[Any]:
        return [Text(" ".join(self._consequences()), "mb-3"), "successor"]

    def _consequences(self) -> list[str]:
        key, atlas = self.terrain.key, self.game.atlas
        told = ["Days already played keep their results."]
        if atlas and (hexes := terrains.painted_with(atlas, key)):
            told.append(f"The map has {counted(len(hexes), 'hex', 'hexes')} of it.")
        if tables := [each.name for each in self.game.tables if key in each.terrains]:
            told.append(f"It is taken off these encounter tables: {listed(tables)}.")
        if explorers := [each.name for each in self.party.roster if key in each.favored]:
            told.append(f"It is no longer a favored terrain of {listed(explorers)}.")
        return told

    def action(self) -> UnjournaledChange:
        successor = self.cleaned_data["successor"]
        return UnjournaledChange.of(terrains.delete_terrain, self.terrain.key, successor)
