"""Going back and forth. `number` is an entry's or, for Redo, an undo's."""

import secrets

from django import forms

from campaign.history.actions.changing_dice import ChangeDie
from campaign.history.actions.undoing import BackToDay, Redo, TakeBackOnMap, UndoEntry
from campaign.history.readers.journal import read_die
from campaign.web.fields import AmountField
from campaign.web.forms import ActionForm
from campaign.words.lines import footnotes


class AskingForm(ActionForm):
    """Its action may ask the GM first. `agreed` is the key of the question that they answered."""

    agreed = forms.CharField(required=False, max_length=40, widget=forms.HiddenInput)

    def to_send_again(self) -> dict[str, object]:
        return {name: value for name, value in self.cleaned_data.items() if value is not None}


class UndoForm(AskingForm):
    """With a `day`, it is Back to here."""

    day = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def action(self) -> UndoEntry | BackToDay:
        day, agreed = self.cleaned_data["day"], self.cleaned_data["agreed"]
        return BackToDay(self.number, day, agreed) if day else UndoEntry(self.number, agreed)


class TakeBackForm(AskingForm):
    def action(self) -> TakeBackOnMap:
        return TakeBackOnMap(self.cleaned_data["agreed"])


class RedoForm(AskingForm):
    def action(self) -> Redo:
        return Redo(self.number)


class DieForm(AskingForm):
    """A reroll is made here, so that a question about it and the answer are of the same face."""

    title = "Change a die"
    button = "Set"
    rerolled = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def show(self, key: str) -> None:
        self.explanation, self.face = read_die(self.game, self.number, key)
        self.footnotes = footnotes([self.explanation])
        self.fields["face"] = AmountField(
            label=f"The d{self.face.sides} shows",
            least=1,
            most=self.face.sides,
            initial=self.face.value,
            required=False,
            help_text="It is resolved again. The other dice, and the edits since, stay.",
        )

    def clean(self) -> None:
        data = self.cleaned_data
        if "reroll" in self.data:
            data.update(face=secrets.randbelow(self.face.sides) + 1, rerolled=True)
            self.errors.pop("face", None)
        elif data.get("face", 0) is None:
            self.add_error("face", "Type a face, or reroll.")

    def action(self) -> ChangeDie:
        data = self.cleaned_data
        return ChangeDie(self.number, self.face.key, data["face"], data["rerolled"], data["agreed"])
