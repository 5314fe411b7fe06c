"""Showing a location's text to players. They get a copy, which later edits leave as it is."""

from dataclasses import dataclass

from campaign.journal.writing import Write
from campaign.models import Campaign, Entry
from campaign.models.world import map_of, require_map
from campaign.world.actions import maps, texts
from campaign.world.actions.edits import FindLocation
from rules.state.party import Party
from rules.travel import upkeep
from rules.world import fog, mapmaking
from rules.world.atlas import Location


@dataclass(frozen=True)
class ShowText:
    """A location that is not on the players' map is found too, or they could not read it."""

    number: int
    text: str

    def run(self, write: Write) -> Entry | None:
        """The find comes first, so that one Take back takes the text away."""
        row, entry = require_map(write.campaign), None
        location = _location(write.campaign, self.number)
        if not fog.is_on_their_map(upkeep.with_what_it_knows(write.party, row.atlas), location):
            entry = FindLocation(location.without_texts(), reveals_hex=True).run(write)
        texts.store(row, [self.text])
        _show(write.campaign, location, self.text, "showing")
        return entry


def stop_showing(campaign: Campaign, number: int) -> None:
    _show(campaign, _location(campaign, number), "", "hiding")


def about_text_to_come(write: Write, before: Party) -> list[str]:
    """Undoing a find takes a text from players only until they find its location again."""
    lost = before.found_locations - write.party.found_locations
    row = map_of(write.campaign) if lost else None
    locations = row.atlas.locations if row else ()
    if not (
        names := [each.name for each in locations if each.shown_digest and each.number in lost]
    ):
        return []
    return [text_returns(names[0] if len(names) == 1 else f"{len(names):,} locations")]


def text_returns(which: str) -> str:
    return f"What you showed of {which} returns with the find, unless you press Stop showing."


def _location(campaign: Campaign, number: int) -> Location:
    return maps.find_location(require_map(campaign).atlas.locations, number)


def _show(campaign: Campaign, location: Location, text: str, verb: str) -> None:
    location = location.but(shown_digest=texts.digest_of(text))
    maps.redraw(campaign, f"{verb} the text of {location.name}", mapmaking.with_location, location)
