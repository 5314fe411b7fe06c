"""A drag across the map, with one of its tools."""

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action
from campaign.web.forms import ActionForm
from campaign.world.actions import maps
from campaign.world.actions.edits import Hide, Reveal
from campaign.world.forms.hexes import StrokeField
from rules.core.units import counted
from rules.world import mapmaking
from rules.world.mapmaking import LineKind

PAINT = "paint:"
TOOLS = {
    LineKind.RIVER.value: "River",
    LineKind.ROAD.value: "Road",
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

    def action(self) -> Action[object]:
        tool, hexes = self.cleaned_data["tool"], self.cleaned_data["hexes"]
        if tool == "reveal":
            return Reveal(hexes)
        if tool == "hide":
            return Hide(hexes)
        if tool == "erase":
            return UnjournaledChange.of(maps.redraw, "erasing lines", mapmaking.erase, hexes)
        if not tool.startswith(PAINT):
            return UnjournaledChange.of(
                maps.redraw, f"drawing a {tool}", mapmaking.draw, hexes, LineKind(tool)
            )
        on_the_map = {hex for hex in hexes if self.game.atlas and hex in self.game.atlas.grid}
        terrain, some = tool.removeprefix(PAINT) or None, counted(len(on_the_map), "hex", "hexes")
        summary = f"unpainting {some}"
        if terrain:
            summary = f"painting {some} as {self.ruleset.terrain(terrain).name}"
        return UnjournaledChange.of(maps.redraw, summary, mapmaking.paint, hexes, terrain)
