"""Where the party is, and where it is bound."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from campaign.journal.edits import Edit
from campaign.web.fields import TextField, tick
from campaign.web.forms import ActionForm, GameForm
from campaign.web.game import Game
from campaign.world.actions.edits import (
    FindBearings,
    PlaceParty,
    SetRoute,
)
from campaign.world.forms.hexes import HexField, read_hex
from campaign.world.readers.key import folded
from rules.state.choices import DayKind
from rules.state.hexes import Hex
from rules.travel import routes


class ChosenHexForm(GameForm):
    hex = TextField(label="Hex or place", required=False, placeholder="0412")

    def clean_hex(self) -> Hex | None:
        """A number, or else a part of the name of a place that the viewer knows."""
        if not (typed := self.cleaned_data["hex"]):
            return None
        try:
            return read_hex(typed)
        except ValidationError:
            places = [e for e in self.game.locations if folded(typed) in folded(e.name)]
        if not places:
            raise ValidationError("Enter a hex’s column and row, such as 0412, or a place’s name.")
        return min(places, key=lambda each: len(each.name)).hex


class PlacePartyForm(ActionForm):
    """With no hex, the party leaves the map."""

    hex = HexField(required=False)

    def action(self) -> Edit:
        return PlaceParty(self.cleaned_data["hex"])


class FindBearingsForm(ActionForm):
    def action(self) -> Edit:
        return FindBearings()


class RouteForm(ActionForm):
    """With no hex, the destination is cleared."""

    hex = HexField(required=False)
    waypoint = tick("As a waypoint")

    def action(self) -> Edit:
        hex, atlas = self.cleaned_data["hex"], self.game.atlas
        if hex is None or atlas is None:
            return SetRoute([])
        if self.cleaned_data["waypoint"]:
            return _searched(self.game, routes.with_waypoint(self.party, hex, atlas))
        route = route_to(self.game, hex)
        self.notice = "Today is now a day of travel." if route.ends else ""
        return route


def route_to(game: Game, hex: Hex) -> SetRoute:
    """A day in camp or town is given up for a new destination, unless it has been spent."""
    route, today = _searched(game, [hex]), game.party.today
    is_travel = game.plan.kind is DayKind.TRAVEL
    return route if is_travel or today.camped or today.has_eaten else route.but(ends=game.plan.kind)


def _searched(game: Game, stops: Sequence[Hex]) -> SetRoute:
    """The search keeps its answer, so that it need not run under the lock."""
    if game.atlas:
        routes.propose(game.party, stops, game.plan.leg, game.ruleset, game.atlas)
    return SetRoute(list(stops))
