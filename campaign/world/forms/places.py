"""Locations, where the party is, and where it is bound."""

from collections.abc import Sequence
from typing import Any

import msgspec

from campaign.journal.edits import Edit
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action
from campaign.web.fields import ProseField, TextField, choice, tick
from campaign.web.form_layout import row
from campaign.web.forms import ActionForm, GameForm
from campaign.web.game import Game
from campaign.world.actions import maps, showing
from campaign.world.actions.edits import (
    FindBearings,
    FindLocation,
    LoseLocation,
    PlaceParty,
    SaveLocation,
    SetRoute,
)
from campaign.world.actions.privately import Privately
from campaign.world.forms.found_by import FoundByField
from campaign.world.forms.hexes import HexField
from campaign.world.readers.texts import read_private_texts
from rules.core import limits
from rules.state.choices import DayKind
from rules.state.hexes import Hex
from rules.state.party import find
from rules.travel import routes
from rules.world.atlas import Location, LocationSymbol, Prominence, Stopping

PROMINENCES = {
    Prominence.PLAIN: "When the party enters its hex",
    Prominence.LANDMARK: "As soon as its hex is seen",
    Prominence.HIDDEN: "Only by a search, or when you say",
}
STOPPINGS = {
    Stopping.FIRST: "At the party’s first visit, if it has private notes",
    Stopping.EVERY: "At every visit",
    Stopping.NEVER: "Never",
}


def location_of(game: Game, number: int) -> Location:
    return find(game.atlas.locations if game.atlas else (), number, "That location is gone.")


class ChosenHexForm(GameForm):
    hex = HexField(label="Go to hex", required=False, placeholder="0412")


class LocationForm(ActionForm):
    """`number` is 0 for a new one."""

    from_address = ("hex",)
    newer_fields = ("stops_day", "found_by")

    name = TextField(placeholder="The drowned bell tower")
    hex = HexField()
    sign = choice(LocationSymbol, label="Drawn as")
    prominence = choice(Prominence, labels=PROMINENCES, label="Players learn of it")
    stops_day = choice(Stopping, labels=STOPPINGS, label="It stops the day")
    note = ProseField(rows=2, label="What players read", max_length=limits.NOTE_LENGTH)
    secret = ProseField(rows=8, label="Private notes", max_length=limits.SECRET_LENGTH)

    def prepare(self) -> None:
        self.title = "Add a location"
        self.fields["found_by"] = FoundByField(self.ruleset)
        if self.number:
            location = location_of(self.game, self.number)
            self.title, self.initial = f"Edit {location.name}", msgspec.structs.asdict(location)
            self.initial["secret"] = read_private_texts(self.game, [location]).get(self.number, "")
        else:
            # A post that knows nothing of stopping the day adds a location that does not.
            self.initial["stops_day"] = Stopping.NEVER if self.is_bound else Stopping.FIRST

    def layout(self) -> list[Any]:
        return [
            "name",
            row("hex", "sign"),
            "prominence",
            "found_by",
            "stops_day",
            "note",
            "secret",
        ]

    def action(self) -> Action[object]:
        typed = {n: each for n, each in self.cleaned_data.items() if n != "token"}
        location = Location(self.number, **typed)
        is_newly_set = not self.number or self.initial["stops_day"] is not Stopping.FIRST
        if is_newly_set and location.stops_day is Stopping.FIRST and not location.secret:
            self.notice = (
                f"{location.name} has no private notes, so it will not stop the day. "
                "If it should, give it some."
            )
        return Privately(SaveLocation(location))


class DeleteLocationForm(ActionForm):
    def action(self) -> Action[object]:
        return Privately(UnjournaledChange.of(maps.delete_location, self.number))


class FindLocationForm(ActionForm):
    def action(self) -> Edit:
        return FindLocation(location_of(self.game, self.number).without_texts(), reveals_hex=True)


class LoseLocationForm(ActionForm):
    def action(self) -> Edit:
        location, position = location_of(self.game, self.number), self.party.true_position
        is_here = position is not None and position.hex == location.hex
        remedy = "unless you edit it so that players learn of it only when you say."
        if location.prominence is Prominence.LANDMARK:
            self.notice = f"{location.name} is a landmark, and stays on the players’ map, {remedy}"
        elif location.prominence is Prominence.PLAIN and is_here:
            self.notice = f"The party will find {location.name} again as it sets out, {remedy}"
        if location.shown_digest and location.prominence is not Prominence.LANDMARK:
            self.notice = f"{self.notice} {showing.text_returns(location.name)}".strip()
        return LoseLocation(self.number)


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
