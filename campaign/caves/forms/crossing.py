"""What happens in a passage. `number` is the passage's."""

from functools import cached_property
from typing import Any

from django import forms

from campaign.caves.actions import steps
from campaign.caves.actions.edits import BestForEveryone, RigRope, TakeRopeUp, TurnBack
from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.web.fields import AmountField, TextField, choice, optional, tick
from campaign.web.form_layout import Text, row
from campaign.web.forms import ActionForm, StepForm
from rules.caving import contents, rescue
from rules.caving.caves import Passage
from rules.caving.crossing import Crossing, Extent
from rules.caving.orders import Orders
from rules.core import limits
from rules.core.units import HOUR
from rules.state.events.caving import RescueMethod
from rules.state.ruleset import HOURS_A_DAY


class InPassage(ActionForm):
    back = forms.BooleanField(required=False, widget=forms.HiddenInput)

    @cached_property
    def passage(self) -> Passage:
        """Without its private notes, which the journal has no reason to keep."""
        return self.game.passage(self.number).but(notes="")

    @property
    def orders(self) -> Orders:
        return self.game.campaign.caving_orders

    @property
    def onward(self) -> bool:
        return not self.cleaned_data["back"]


class GoForm(InPassage, StepForm):
    extent = choice(Extent)
    who = forms.IntegerField(required=False)
    stop = forms.IntegerField(required=False)

    def action(self) -> steps.Cross:
        data = self.cleaned_data
        stops = () if data["stop"] is None else (data["stop"],)
        return steps.Cross(
            Crossing(self.passage, self.onward, self.orders, data["extent"], data["who"], stops)
        )


class StopOnTheWayForm(InPassage, StepForm):
    title = "Stop on the way"
    button = "Go"
    goes_on = tick("Then go on to the end")

    def prepare(self) -> None:
        super().prepare()
        self.fields["stop"] = AmountField(
            amounts.FEET,
            label="Feet from where they came in",
            least=1,
            most=max(1, self.passage.feet - 1),
            help_text="The stop ends a stretch, takes a turn, and picks up whatever lies there.",
        )

    def layout(self) -> list[Any]:
        return ["stop", "goes_on"]

    def action(self) -> steps.Cross:
        inside = contents.occupant(self.party, self.passage)
        onward = inside.crawl.onward if inside and inside.crawl else self.onward
        stop = self.passage.along(self.cleaned_data["stop"], onward=onward)
        extent = Extent.MEMBER if self.cleaned_data["goes_on"] else Extent.TO_STOP
        return steps.Cross(Crossing(self.passage, onward, self.orders, extent, stops=(stop,)))


class StopHereForm(InPassage, StepForm):
    def action(self) -> steps.StopInside:
        return steps.StopInside(self.passage, self.orders)


class TurnBackForm(InPassage):
    def action(self) -> Edit:
        return TurnBack(self.passage, self.orders)


class BestForm(InPassage):
    notice = "Orders and gear are changed as advised. Undo puts back the gear, but not the orders."

    def action(self) -> Edit:
        return BestForEveryone(self.passage, self.onward)


class RigForm(InPassage):
    def action(self) -> Edit:
        return RigRope(self.passage)


class TakeRopeUpForm(InPassage):
    def action(self) -> Edit:
        return TakeRopeUp(self.passage, onward=self.onward)


class RescueForm(InPassage, StepForm):
    way = choice(RescueMethod, widget=forms.HiddenInput)
    to_entrance = tick("They end up back at the entrance")
    minutes = optional(amounts.SHORT_TIME, most=HOURS_A_DAY * HOUR)
    damage = optional(most=limits.HIT_POINTS, placeholder="0")
    note = TextField(label="How", required=False, max_length=limits.NOTE_LENGTH)

    def action(self) -> steps.Free:
        data = self.cleaned_data
        terms = {"minutes": data["minutes"], "damage": data["damage"] or 0, "note": data["note"]}
        return steps.Free(
            rescue.Rescue(self.passage, self.orders, data["way"], data["to_entrance"], **terms)
        )


class ChipForm(RescueForm):
    title = "Chip them out"
    button = "Chip"

    def prepare(self) -> None:
        super().prepare()
        self.initial.update(way=RescueMethod.CHIPPED, minutes=rescue.MINUTES[RescueMethod.CHIPPED])

    def layout(self) -> list[Any]:
        return [Text("It makes noise.", "mb-3"), "minutes", "to_entrance"]


class OtherRescueForm(RescueForm):
    title = "Free them another way"
    button = "Free them"

    def prepare(self) -> None:
        super().prepare()
        self.initial.update(way=RescueMethod.OTHER, minutes=0)

    def layout(self) -> list[Any]:
        return ["note", row("minutes", "damage"), "to_entrance"]
