"""Adding, editing, finding and losing locations."""

from typing import Any

import msgspec

from campaign.journal.edits import Edit
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action
from campaign.web.fields import ProseField, TextField, choice
from campaign.web.form_layout import row
from campaign.web.forms import ActionForm
from campaign.web.game import Game
from campaign.world.actions import maps, showing
from campaign.world.actions.edits import (
    FindLocation,
    LoseLocation,
    SaveLocation,
)
from campaign.world.actions.privately import Privately
from campaign.world.forms.found_by import FoundByField
from campaign.world.forms.hexes import HexField
from campaign.world.readers.texts import read_private_texts
from rules.core import limits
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
    return maps.find_location(game.locations, number)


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
