"""Edits on the map: where the party is, where it is bound, and what it knows."""

from dataclasses import dataclass

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from campaign.journal.writing import Write
from campaign.models import Entry
from campaign.models.world import require_map
from campaign.world.actions import maps
from rules.state.choices import DayKind
from rules.state.hexes import Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg, Plan
from rules.travel import routes, straying, upkeep
from rules.world import fog, leads, reckoning
from rules.world.atlas import Atlas, Location, Prominence


class MapEdit(Edit, frozen=True):
    """It starts from what the party knows of the map as that is now."""

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        atlas = prepared.atlas
        outcome = self.on(upkeep.with_what_it_knows(party, atlas), atlas)
        return leads.with_those_set_aside(outcome, party, atlas)

    def on(self, party: Party, atlas: Atlas) -> Outcome:
        raise NotImplementedError


class PlaceParty(MapEdit, frozen=True, tag="place_party"):
    hex: Hex | None

    def on(self, party: Party, atlas: Atlas) -> Outcome:
        return straying.place(party, atlas, self.hex)


class FindBearings(Edit, frozen=True, tag="find_bearings"):
    """With no map, there is only the day's veer to end."""

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        if (atlas := prepared.world.atlas) is None:
            return straying.find_bearings(party, None)
        outcome = straying.find_bearings(upkeep.with_what_it_knows(party, atlas), atlas)
        return upkeep.with_what_was_set_aside(outcome, party, atlas)


class Reveal(MapEdit, frozen=True, tag="reveal"):
    hexes: list[Hex]

    def on(self, party: Party, atlas: Atlas) -> Outcome:
        return fog.reveal(party, atlas, self.hexes)


class Hide(MapEdit, frozen=True, tag="hide"):
    hexes: list[Hex]

    def on(self, party: Party, atlas: Atlas) -> Outcome:
        return fog.hide(party, atlas, self.hexes)


class FindLocation(MapEdit, frozen=True, tag="find"):
    """Those that version 1 stored left the location's hex unknown."""

    location: Location
    reveals_hex: bool = False

    def on(self, party: Party, atlas: Atlas) -> Outcome:
        if believed := reckoning.mistaken_for(party, self.location.hex, atlas.grid):
            return reckoning.come_upon(party, self.location, believed)
        if self.reveals_hex:
            party = fog.reveal(party, atlas, [self.location.hex]).party
        return leads.find(party, self.location)


class LoseLocation(MapEdit, frozen=True, tag="lose"):
    number: int

    def on(self, party: Party, atlas: Atlas) -> Outcome:
        return leads.lose(party, [each for each in atlas.locations if each.number == self.number])


@dataclass(frozen=True)
class SaveLocation:
    """One that comes into plain sight in the party's own hex is found at once."""

    location: Location

    def run(self, write: Write) -> Entry | None:
        atlas = require_map(write.campaign).atlas
        saved = maps.save_location(write.campaign, self.location)
        position = upkeep.with_what_it_knows(write.party, atlas).true_position
        if position is None or saved.hex != position.hex or saved.prominence is Prominence.HIDDEN:
            return None
        before = [each for each in atlas.locations_at(saved.hex) if each.number == saved.number]
        if before and before[0].prominence is not Prominence.HIDDEN:
            return None
        return FindLocation(saved.without_texts()).run(write)


class DeleteMap(Edit, frozen=True, tag="forget"):
    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return fog.forget(party)

    def run(self, write: Write) -> Entry | None:
        require_map(write.campaign).delete()
        write.campaign.undos.filter(stored_map_change__isnull=False).delete()
        return super().run(write)


class SetRoute(Edit, frozen=True, tag="set_route"):
    """The plan's leg then heads for the destination. `leg` is how it was before.

    `ends` is the kind of day, such as one in camp, that becomes a day of travel.
    """

    stops: list[Hex]
    leg: Leg = Leg()
    ends: DayKind | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        outcome, _ = self._proposed(party, prepared)
        return outcome

    def plan_before(self, plan: Plan) -> Plan:
        return plan.heading_as(self.leg).but(kind=self.ends or plan.kind)

    def run(self, write: Write) -> Entry | None:
        plan = write.campaign.plan
        edit = self.but(leg=plan.leg)
        outcome, leg = edit._proposed(write.party, write.prepared)
        write.campaign.plan = plan.but(leg=leg, kind=DayKind.TRAVEL if self.ends else plan.kind)
        return edit.keep(write, outcome)

    def _proposed(self, party: Party, prepared: Prepared) -> tuple[Outcome, Leg]:
        atlas = prepared.atlas
        known = upkeep.with_what_it_knows(party, atlas)
        outcome, leg = routes.propose(known, self.stops, self.leg, prepared.ruleset, atlas)
        return leads.with_those_set_aside(outcome, party, atlas), leg
