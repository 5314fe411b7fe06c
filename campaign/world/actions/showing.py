"""Showing a location's text to players. They get a copy, which later edits leave as it is."""

from dataclasses import dataclass

from campaign.journal.writing import Write
from campaign.models import Campaign, Entry
from campaign.models.world import require_map
from campaign.world.actions import maps, texts
from campaign.world.actions.edits import FindLocation
from rules.state.party import Party, find
from rules.travel import upkeep
from rules.world import fog, leads, mapmaking
from rules.world.atlas import Location, Prominence


@dataclass(frozen=True)
class ShowText:
    """A location that is not on the players' map is found too, or they could not read it."""

    number: int
    text: str

    def run(self, write: Write) -> Entry | None:
        row = require_map(write.campaign)
        texts.store(row, [self.text])
        location = _show(write.campaign, self.number, self.text, "showing")
        if is_on_their_map(upkeep.with_what_it_knows(write.party, row.atlas), location):
            return None
        return FindLocation(location.without_texts(), reveals_hex=True).run(write)


def stop_showing(campaign: Campaign, number: int) -> None:
    _show(campaign, number, "", "hiding")


def is_on_their_map(party: Party, location: Location) -> bool:
    is_in_sight = location.prominence is Prominence.LANDMARK and fog.true_sight(party, location.hex)
    return bool(is_in_sight) or leads.is_found(party, location)


def _show(campaign: Campaign, number: int, text: str, verb: str) -> Location:
    location = find(require_map(campaign).atlas.locations, number, "That location is gone.")
    location = location.but(shown_digest=texts.digest_of(text))
    maps.redraw(campaign, f"{verb} the text of {location.name}", mapmaking.with_location, location)
    return location
