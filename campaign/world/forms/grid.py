"""Starting a map, and its size and layout."""

from typing import Any

from django import forms

from campaign.journal.edits import Edit
from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.web.fields import AmountField
from campaign.web.form_layout import Text, pruned, row
from campaign.web.forms import ActionForm
from campaign.world.actions import maps
from campaign.world.actions.edits import DeleteMap
from campaign.world.forms.hexes import HexField
from rules.core.units import MILE
from rules.state.hexes import Grid
from rules.state.plan import Leg

_LAYOUTS = {
    "flat even": "Flat tops; even columns lower",
    "flat odd": "Flat tops; odd columns lower",
    "pointy even": "Pointy tops; even rows to the right",
    "pointy odd": "Pointy tops; odd rows to the right",
}


class LayoutFields(ActionForm):
    shape = forms.ChoiceField(label="Hexes", choices=list(_LAYOUTS.items()))
    feet = AmountField(
        amounts.DISTANCE, label="Miles across a hex", least=MILE // 4, most=500 * MILE
    )

    def prepare(self) -> None:
        self.grid = grid = self.game.atlas.grid if self.game.atlas else Grid()
        shape = f"{'pointy' if grid.pointy else 'flat'} {'even' if grid.shifts_even else 'odd'}"
        self.initial = {"shape": shape, "feet": grid.feet, "first": grid.first, "last": grid.last}

    def laid_out(self) -> Grid:
        tops, shifted = self.cleaned_data["shape"].split()
        feet = self.cleaned_data["feet"]
        return self.grid.but(pointy=tops == "pointy", shifts_even=shifted == "even", feet=feet)


class GridForm(LayoutFields):
    first = HexField(label="Top left hex")
    last = HexField(label="Bottom right hex")

    def prepare(self) -> None:
        super().prepare()
        is_new = self.game.atlas is None
        self.title, self.button = ("Start a map", "Start") if is_new else ("The map’s grid", "Save")
        if is_new:
            self._ask_terrain()

    def _ask_terrain(self) -> None:
        """The plan's terrain is the country's, unless it is the one that every plan starts with."""
        terrains = [(each.key, each.name) for each in self.ruleset.with_waters().terrains]
        self.fields["terrain"] = forms.ChoiceField(
            label="Paint it all as", choices=[("", "Nothing yet"), *terrains], required=False
        )
        planned = self.game.plan.leg.terrain
        self.initial["terrain"] = "" if planned == Leg().terrain else planned

    def layout(self) -> list[Any]:
        note = "A hex’s number is its column and then its row. The map can grow or shrink later."
        size = [row("first", "last", "feet"), Text(note, "form-text mb-3")]
        return pruned([*size, "shape", "terrain"], self.fields)

    def action(self) -> UnjournaledChange:
        corners = {name: self.cleaned_data[name] for name in ("first", "last")}
        terrain = self.cleaned_data.get("terrain", "")
        return UnjournaledChange.of(maps.lay_grid, self.laid_out().but(**corners), terrain)


class DeleteMapForm(ActionForm):
    def action(self) -> Edit:
        return DeleteMap()
