"""A drag across the map, with one of its tools."""

from django import forms

from campaign.actions import maps
from campaign.actions.edits import Edit
from campaign.actions.preparation import Preparation
from campaign.actions.wayfinding import MapEdit
from campaign.forms.base import Action, ActionForm
from campaign.forms.world.hexes import StrokeField
from rules.world import fog, mapmaking
from rules.world.mapmaking import Way

PAINT = "paint:"
TOOLS = {
    Way.RIVER.value: "River",
    Way.ROAD.value: "Road",
    "erase": "Erase lines",
    PAINT: "Unpaint",
    "reveal": "Reveal",
    "hide": "Hide",
}


class StrokeForm(ActionForm):
    hexes = StrokeField()

    def prepare(self) -> None:
        paints = {PAINT + each.key: each.name for each in self.game.ruleset.terrains}
        self.fields["tool"] = forms.ChoiceField(choices=list((TOOLS | paints).items()))

    def action(self) -> Action:
        tool, hexes = self.cleaned_data["tool"], self.cleaned_data["hexes"]
        if tool == "reveal":
            return MapEdit.of(fog.reveal, hexes)
        if tool == "hide":
            return Edit.of(fog.hide, hexes)
        if tool == "erase":
            return Preparation.of(maps.redraw, mapmaking.erase, hexes)
        if tool.startswith(PAINT):
            terrain = tool.removeprefix(PAINT) or None
            return Preparation.of(maps.redraw, mapmaking.paint, hexes, terrain)
        return Preparation.of(maps.redraw, mapmaking.draw, hexes, Way(tool))
