"""Leaving some of the party to wait, and having them rejoin it."""

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.day.regrouping import Regrouping, regroup
from rules.party.waiting import place_for
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.travel.upkeep import as_placed_on


class Regroup(Edit, frozen=True, tag="regroup"):
    order: Regrouping
    place_name: str = ""

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        place = place_for(as_placed_on(party, prepared.world.atlas), self.place_name)
        return regroup(party, self.order, place, prepared.ruleset)
