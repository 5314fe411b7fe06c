from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.day import corrections
from rules.state.outcome import Outcome
from rules.state.party import Party


class Correct(Edit, frozen=True, tag="correct"):
    correction: corrections.Correction

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return corrections.correct(party, self.correction, prepared.ruleset)
