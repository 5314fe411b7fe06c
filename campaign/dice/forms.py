"""Making the rolls that a step waits for."""

import re
from typing import Any

from crispy_forms.layout import Div
from django import forms
from django.core.exceptions import ValidationError

from campaign.dice import actions, words
from campaign.dice.actions import Answer
from campaign.dice.readers import RollShown, describe_roll, open_rolls, read_rollers
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Stale
from campaign.web.fields import TextField
from campaign.web.form_layout import Text
from campaign.web.forms import ActionForm
from rules.core.errors import BadValue
from rules.state.own_dice import PendingRoll

_PARTS = ("faces", "total", "formula")
_PASTE = "Paste a reply into its first box to fill in its totals, in order."
_TYPE_ONE = "Type either the faces or the total."


class NumbersField(TextField):
    """One or several, as a roller or a player writes them."""

    def __init__(self, *, complaint: str, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.complaint = complaint

    def clean(self, value: Any) -> list[int]:
        typed = super().clean(value).replace("−", "-").strip("[]().,= ")
        parts = [each for each in re.split(r"(?:[\s,;+/&]|and)+", typed) if each]
        if not all(each.removeprefix("-").isdecimal() for each in parts):
            raise ValidationError(self.complaint)
        return [int(each) for each in parts]


class TypedRolls(ActionForm):
    """Each roll has its faces, its total and the formula that was shown, under one `suffix`."""

    button = "Send"

    def add_roll(self, suffix: str, shown: RollShown) -> None:
        self.fields[f"faces{suffix}"] = NumbersField(
            complaint="Type each die’s face, such as 7 or 7 15."
        )
        self.fields[f"total{suffix}"] = NumbersField(complaint="Type the total, such as 17.")
        self.fields[f"formula{suffix}"] = forms.CharField(
            widget=forms.HiddenInput, required=False, initial=shown.formula
        )

    def answer_to(self, suffix: str, pending: PendingRoll, shown: RollShown) -> Answer | None:
        """None if nothing is typed, or with an error on the form if it will not do."""
        faces, totals, drawn = (self.cleaned_data.get(name + suffix) for name in _PARTS)
        # A total is for the formula that was on screen. A redrawn form shows the present one.
        self.data = dict(self.data.items()) | {f"formula{suffix}": shown.formula}
        try:
            if faces and totals:
                raise BadValue("faces", _TYPE_ONE)
            if totals and drawn and drawn != shown.formula:
                raise BadValue(
                    "total", f"This roll is now {shown.formula}. Type the total for that."
                )
            if totals:
                return Answer(pending.as_totals(totals), totals[0] if len(totals) == 1 else None)
            return Answer(pending.as_faces(faces)) if faces else None
        except BadValue as refusal:
            self.add_error(refusal.field + suffix, str(refusal))
            return None


class RollForm(TypedRolls):
    """With `tap`, the campaign's own dice are rolled."""

    def ask_for(self, ticket: str) -> None:
        self.ticket, pending = ticket, open_rolls(self.game).get(ticket)
        if pending is None:
            raise Stale(actions.NO_LONGER_WANTED)
        self.pending, self.shown = pending, describe_roll(self.game, pending)
        self.title, count = f"{self.shown.name} rolls", len(pending.keys)
        self.add_roll("", self.shown)
        faces, total = self.fields["faces"], self.fields["total"]
        faces.label = "The die’s face" if count == 1 else f"The faces of all {count} dice"
        faces.help_text = words.order_of_dice(pending)
        total.label = "Or both totals" if pending.is_rolled_twice else "Or the total"
        total.help_text = f"What a roller gave for {self.shown.formula}."

    def layout(self) -> list[Any]:
        return [Text(self.shown.text, "mb-3"), "faces", "total"]

    def clean(self) -> None:
        is_tapped = "tap" in self.data
        self.answer = Answer() if is_tapped else self.answer_to("", self.pending, self.shown)
        if not (self.answer or self.errors):
            self.add_error("faces", _TYPE_ONE)

    def action(self) -> actions.MakeRolls:
        return actions.MakeRolls({self.ticket: self.answer or Answer()})


class AllRollsForm(TypedRolls):
    """Every roll that is open to the viewer. With `rest`, those that are left blank are rolled."""

    def prepare(self) -> None:
        self.title = "Your dice" if self.game.seat else "The players’ dice"
        self.rollers = read_rollers(self.game)
        if not self.rollers:
            raise Stale(actions.NO_LONGER_WANTED)
        for roller in self.rollers:
            for ticket, shown in roller.rolls:
                self.add_roll(f"_{ticket}", shown)
                for part in ("faces", "total"):
                    field = self.fields[f"{part}_{ticket}"]
                    field.label = f"{part.capitalize()} for {shown.name}. {shown.text}"
                    field.widget.attrs["placeholder"] = part.capitalize()
                if not self.game.seat:
                    self.fields[f"total_{ticket}"].widget.attrs["data-totals"] = shown.totals

    def layout(self) -> list[Any]:
        layout: list[Any] = [] if self.game.seat else [Text(_PASTE, "form-text mb-1")]
        needs_names = len(self.rollers) > 1 or not self.game.seat
        for roller in self.rollers:
            layout += [Text(roller.name, "roller")] if needs_names else []
            # A GM copies answers from a thread, where they come in the order of the post.
            rolls = (*roller.sure, *roller.spare) if self.game.seat else roller.rolls
            layout += (self._row(*each) for each in rolls)
        return layout

    def _row(self, ticket: str, shown: RollShown) -> Div:
        formula = Text(". ".join(filter(None, (shown.formula, shown.order))), "quiet grid-name")
        typed = (f"faces_{ticket}", f"total_{ticket}")
        return Div(Text(shown.text), formula, *typed, css_class="grid-row grid-dice")

    def clean(self) -> None:
        self.answers: dict[str, Answer] = {}
        rolls, posted = open_rolls(self.game), set(self.data)
        for ticket, shown in (each for roller in self.rollers for each in roller.rolls):
            if answer := self.answer_to(f"_{ticket}", rolls[ticket], shown):
                self.answers[ticket] = answer
            elif {"rest", f"formula_{ticket}"} <= posted:
                self.answers[ticket] = Answer()
        if not (self.answers or self.errors):
            self.add_error(None, "Type the faces or the total of at least one of these rolls.")

    def action(self) -> actions.MakeRolls:
        return actions.MakeRolls(self.answers)


class RollTheRestForm(ActionForm):
    keys = forms.CharField()

    def action(self) -> actions.MakeRolls:
        own = open_rolls(self.game).keys() & self.cleaned_data["keys"].splitlines()
        return actions.MakeRolls(dict.fromkeys(own, Answer()))


class CallOffForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.call_off)
