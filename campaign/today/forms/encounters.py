"""The card of an encounter. A stale tab must not act on a later one, so most name their step."""

from typing import Any

import msgspec
from django.utils.text import Truncator

from campaign.journal.edits import Edit
from campaign.journal.steps import Step
from campaign.today.actions import encounters as actions
from campaign.web.fields import TextField, bonus_field, choice, dc_field, tick
from campaign.web.form_layout import Text, row
from campaign.web.forms import ActionForm, StepForm
from rules.core import limits
from rules.core.errors import Refused
from rules.state.encounter import Moment, Threat
from rules.state.events.travel import EncounterChoice
from rules.systems.system import Feature
from rules.travel.encounters import waiting_encounter


class ThreatForm(ActionForm):
    title = "What is the threat?"
    name = TextField(
        required=False,
        placeholder="Three raptors",
        help_text="Players see this name once they are told of the encounter.",
    )
    stealth = bonus_field("Its Stealth bonus")
    perception = dc_field("Its passive Perception")
    is_happening = tick("It is no creature, but a thing that happens or is found")

    def prepare(self) -> None:
        met = waiting_encounter(self.party)
        suggestion = Truncator(met.rolled.rpartition(" · ")[2]).chars(limits.NAME_LENGTH)
        self.initial = msgspec.structs.asdict(met.threat) | {
            "name": met.threat.name or suggestion,
            "is_happening": met.is_happening,
        }
        if not self.game.system.has(Feature.SKILLS):
            del self.fields["stealth"], self.fields["perception"]

    def layout(self) -> list[Any]:
        if "stealth" not in self.fields:
            return ["name", "is_happening"]
        note = Text("The dice stand, and are judged again with these figures.", "form-text mb-3")
        return ["name", row("stealth", "perception"), note, "is_happening"]

    def action(self) -> Edit:
        data = {**self.initial, **self.cleaned_data}
        threat = Threat(data["name"], data["stealth"] or 0, data["perception"])
        return actions.NameThreat(threat, data["is_happening"])


class ShowEncounterForm(StepForm):
    def action(self) -> Edit:
        met = waiting_encounter(self.party)
        return actions.ShowEncounter(met.moment, met.hour)


class EndingForm(StepForm):
    ending = TextField(required=False, max_length=limits.RESULT_LENGTH)

    def action(self) -> Edit:
        return actions.NoteEnding(self.cleaned_data["ending"])


class RollAgainForm(StepForm):
    def action(self) -> Step:
        is_on_the_way = waiting_encounter(self.party).moment is Moment.LEG
        return actions.RollEncounterAgain(night=is_on_the_way and self.game.plan.leg.night)


class ReturnToSiteForm(StepForm):
    step = choice(EncounterChoice, only=(EncounterChoice.GO_ON, EncounterChoice.IGNORE))

    def action(self) -> Step:
        if waiting_encounter(self.party).moment is not Moment.SITE:
            raise Refused("The encounter that waits is not at a site. Go on from it on Today.")
        return actions.ReturnToSite(self.cleaned_data["step"])
