"""Edits on the map: where the party is, where it is bound, and what it knows."""

from dataclasses import dataclass

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from campaign.journal.writing import Write
from campaign.models import Entry
from campaign.models.world import require_map
from rules.state.hexes import Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg, Plan
from rules.travel import routes
from rules.world import fog
from rules.world.atlas import Location


class PlaceParty(Edit, frozen=True, tag="place_party"):
    hex: Hex | None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return fog.place(party, prepared.atlas, self.hex)


class Reveal(Edit, frozen=True, tag="reveal"):
    hexes: list[Hex]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return fog.reveal(party, prepared.atlas, self.hexes)


class Hide(Edit, frozen=True, tag="hide"):
    hexes: list[Hex]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return fog.hide(party, self.hexes)


class FindLocation(Edit, frozen=True, tag="find"):
    location: Location

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return fog.find(party, self.location)


class DeleteMap(Edit, frozen=True, tag="forget"):
    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return fog.forget(party)

    def run(self, write: Write) -> Entry | None:
        require_map(write.campaign).delete()
        write.campaign.undos.filter(stored_map_change__isnull=False).delete()
        return super().run(write)


class SetRoute(Edit, frozen=True, tag="set_route"):
    """The plan's leg then heads for the destination. `leg` is how it was before."""

    stops: list[Hex]
    leg: Leg = Leg()

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        outcome, _ = self._proposed(party, prepared)
        return outcome

    def plan_before(self, plan: Plan) -> Plan:
        return plan.heading_as(self.leg)

    def run(self, write: Write) -> Entry | None:
        plan = write.campaign.plan
        edit = self.but(leg=plan.leg)
        outcome, leg = edit._proposed(write.party, write.prepared)
        write.campaign.plan = plan.but(leg=leg)
        return edit.keep(write, outcome)

    def _proposed(self, party: Party, prepared: Prepared) -> tuple[Outcome, Leg]:
        return routes.propose(party, self.stops, self.leg, prepared.ruleset, prepared.atlas)


@dataclass(frozen=True)
class ToggleWaypoint:
    hex: Hex

    def run(self, write: Write) -> Entry | None:
        stops = routes.with_waypoint(write.party, self.hex, write.prepared.atlas)
        return SetRoute(list(stops)).run(write)
