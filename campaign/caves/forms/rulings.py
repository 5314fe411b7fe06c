"""Time, and what the GM settles by a word."""

from typing import Any

from django import forms

from campaign.caves.actions import steps
from campaign.caves.actions.edits import PlaceMembers, Recover, SettleLeftBehind
from campaign.caves.readers.caves import read_stranded
from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.web.fields import AmountField, choice, members, tick
from campaign.web.form_layout import Text, columns
from campaign.web.forms import ActionForm, StepForm
from rules.caving.caves import Cave
from rules.caving.clock import TURN
from rules.core.units import HOUR
from rules.state import reach
from rules.state.character import Presence
from rules.state.left_behind import Left, LeftBehindChoice
from rules.state.ruleset import HOURS_A_DAY


class WaitForm(StepForm):
    """`number` is the cave's."""

    title = "Let time pass"
    button = "Pass the time"
    minutes = AmountField(
        amounts.SHORT_TIME,
        least=1,
        most=HOURS_A_DAY * HOUR,
        initial=TURN,
        help_text="For exploring a chamber, say. Lights burn, and it comes out of camp time.",
    )

    def action(self) -> steps.Wait:
        cave, orders = self.game.cave(self.number), self.game.campaign.caving_orders
        return steps.Wait(cave.number, self.cleaned_data["minutes"], orders)


class PlaceForm(ActionForm):
    """`number` is the cave's, or 0 to bring out those who are in a place that is gone."""

    title = "Move members by your word"
    button = "Move"
    from_address = ("who", "chamber")

    def prepare(self) -> None:
        self.cave = self.game.cave(self.number) if self.number else Cave(0, "")
        if not self.number:
            self.initial["who"] = [each.number for each in read_stranded(self.game)]
        self.chambers = {str(each.number): each for each in self.cave.chambers}
        choices = [(number, each.name) for number, each in self.chambers.items()]
        self.fields["chamber"] = forms.ChoiceField(label="To", choices=choices)
        about = (e for e in self.party.roster if e.presence is Presence.HERE or e.spot.cave)
        self.fields["who"] = members(about, label="Who")

    def layout(self) -> list[Any]:
        note = Text("Nothing is rolled and no time passes. It also frees the stuck.", "mb-3")
        return [note, columns("who"), "chamber"]

    def action(self) -> Edit:
        chamber = self.chambers[self.cleaned_data["chamber"]]
        spot, name = chamber.spot_in(self.cave.number), chamber.name if chamber.number else ""
        return PlaceMembers(self.cleaned_data["who"], spot, name)


class RecoverForm(ActionForm):
    """`number` is the line's. Whoever stands by it is offered first."""

    button = "Recover"
    everything = tick("With everything else that lies there", initial=True)

    def prepare(self) -> None:
        line = self.party.line(self.number)
        self.is_pack = line.holder is not None
        self.title = "Recover the pack" if self.is_pack else f"Recover {line.name}"
        self.beside = reach.able_at(self.party, [self.party.where(line)])
        if not self.is_pack:
            takers = [(each.number, each.name) for each in self.party.active]
            self.fields["taker"] = forms.TypedChoiceField(label="To", choices=takers, coerce=int)
            self.initial["taker"] = self.beside[0].number if self.beside else None

    def layout(self) -> list[Any]:
        owner = (
            "It goes back to its owner, or to the stores if they have been left behind. "
            "That is by your word: nothing is rolled and no time passes."
        )
        far = "Nobody is beside it, so this is by your word: nothing is rolled and no time passes."
        return (
            [Text(owner)]
            if self.is_pack
            else [Text("" if self.beside else far, "mb-3"), "taker", "everything"]
        )

    def action(self) -> Edit:
        taker, everything = self.cleaned_data.get("taker", 0), self.cleaned_data["everything"]
        return Recover(self.number, taker, everything=everything)


class LeftBehindForm(ActionForm):
    fate = choice(LeftBehindChoice)
    about = choice(Left, required=False)

    def action(self) -> Edit:
        fate, about = self.cleaned_data["fate"], self.cleaned_data["about"]
        return SettleLeftBehind(fate, packs=about is Left.PACKS, ropes=about is Left.ROPES)
