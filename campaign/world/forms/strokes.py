"""A drag across the map, with one of its tools."""

from collections.abc import Callable
from functools import partial

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action
from campaign.web.forms import ActionForm
from campaign.world.actions import maps
from campaign.world.actions.edits import Hide, Reveal
from campaign.world.forms.hexes import StrokeField
from rules.core.units import counted
from rules.state.hexes import Hex
from rules.travel.upkeep import on_the_map
from rules.world import mapmaking, regions
from rules.world.atlas import Atlas
from rules.world.mapmaking import LineKind

PAINT, REGION = "paint:", "region:"
TOOLS = {
    LineKind.RIVER.value: "River",
    LineKind.ROAD.value: "Road",
    "erase": "Erase lines",
    PAINT: "Unpaint",
    "reveal": "Reveal",
    "hide": "Hide",
    "flow": "River flow",
}


class StrokeForm(ActionForm):
    hexes = StrokeField()

    def prepare(self) -> None:
        paints = {PAINT + each.key: each.name for each in self.game.ruleset.terrains}
        paints |= {REGION + each.key: each.name for each in self.ruleset.regions}
        paints[REGION] = "No region"
        self.fields["tool"] = forms.ChoiceField(choices=list((TOOLS | paints).items()))

    def action(self) -> Action[object]:
        tool, hexes = self.cleaned_data["tool"], self.cleaned_data["hexes"]
        if tool == "reveal":
            return Reveal(hexes)
        if tool == "hide":
            return Hide(hexes)
        summary, change = self._change(tool, hexes)
        self._find_the_route_beforehand(change)
        return UnjournaledChange.of(maps.redraw, summary, change)

    def _change(self, tool: str, hexes: list[Hex]) -> tuple[str, Callable[[Atlas], Atlas]]:
        if tool == "flow":
            return "setting a river’s flow", partial(mapmaking.direct_river, hexes=hexes)
        if tool.startswith(REGION):
            region = self.ruleset.region(key := tool.removeprefix(REGION))
            summary = f"painting the region {region.name}" if region else "unpainting a region"
            return summary, partial(regions.paint, hexes=hexes, region=key)
        if tool == "erase":
            return "erasing lines", partial(mapmaking.erase, hexes=hexes)
        if not tool.startswith(PAINT):
            return f"drawing a {tool}", partial(mapmaking.draw, hexes=hexes, way=LineKind(tool))
        painted = {hex for hex in hexes if self.game.atlas and hex in self.game.atlas.grid}
        terrain, some = tool.removeprefix(PAINT) or None, counted(len(painted), "hex", "hexes")
        summary = f"unpainting {some}"
        if terrain:
            summary = f"painting {some} as {self.ruleset.terrain(terrain).name}"
        return summary, partial(mapmaking.paint, hexes=hexes, terrain=terrain)

    def _find_the_route_beforehand(self, change: Callable[[Atlas], Atlas]) -> None:
        """A step that waits for dice is tried again under the lock, and will ask for it there."""
        game = self.game
        if game.campaign.waiting and game.atlas:
            redrawn = change(game.atlas).but(edition=game.campaign.next_number)
            on_the_map(game.party, game.plan.leg, game.ruleset, redrawn)
