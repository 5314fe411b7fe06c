from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.intake.arrivals import Arrival, take_in
from rules.intake.sheets import ImportOptions
from rules.state.outcome import Outcome
from rules.state.party import Party


class Import(Edit, frozen=True, tag="take_in"):
    arrivals: list[Arrival]
    terms: ImportOptions

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return take_in(party, self.arrivals, self.terms, prepared.ruleset)
