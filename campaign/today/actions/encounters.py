"""What the GM does on the card of an encounter."""

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from campaign.journal.steps import Step
from campaign.journal.withheld import withheld_steps
from campaign.journal.writing import Write
from campaign.models import Entry
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.state.encounter import Moment, Threat
from rules.state.events.travel import EncounterChoice
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.travel import encounters
from rules.world.prepared import World
from rules.world.table_rolls import roll_on_tables


class NameThreat(Edit, frozen=True, tag="name_threat"):
    """With None, it stays a creature or a happening, as it was."""

    threat: Threat
    is_happening: bool | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return encounters.name_threat(party, self.threat, is_happening=self.is_happening)

    def run(self, write: Write) -> Entry | None:
        write.concerns_players = not withheld_steps(write.campaign, write.party)
        return super().run(write)


class ShowEncounter(Edit, frozen=True, tag="show_encounter"):
    moment: Moment
    hour: int

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return encounters.show(party, self.moment, self.hour)


class NoteEnding(Edit, frozen=True, tag="note_ending"):
    ending: str

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return encounters.note_ending(party, self.ending)

    def run(self, write: Write) -> Entry | None:
        write.concerns_players = False
        return super().run(write)


class RollEncounterAgain(Step, frozen=True, tag="encounter_again"):
    """`night` is whether the leg that it stopped is traveled by night."""

    label = "encounter rolled again"
    night: bool = False

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        rolled = encounters.roll_again(party, ruleset, dice)
        return rolled.then(roll_on_tables, world.tables, dice, night=self.night)

    def run(self, write: Write) -> None:
        """Players may also have been told of it from the journal."""
        encounters.waiting_encounter(write.party)
        if not withheld_steps(write.campaign, write.party):
            raise Refused(encounters.ALREADY_SHOWN)
        write.concerns_players = False
        super().run(write)


class ReturnToSite(Step, frozen=True, tag="return_to_site"):
    """Nothing was interrupted that the plan must go on with."""

    label = "after the encounter"
    choice: EncounterChoice

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return encounters.settle(party, self.choice)
