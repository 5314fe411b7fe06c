"""What is done to a rule with one click."""

from django import forms

from campaign.custom import actions
from campaign.custom.readers import called_at, rule_from
from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import tick
from campaign.web.forms import ActionForm
from rules.core.units import listed
from rules.custom import book
from rules.custom.ready_made import READY_MADE


class SwitchForm(ActionForm):
    is_on = tick("On")

    def action(self) -> UnjournaledChange:
        is_on, day = self.cleaned_data["is_on"], self.party.day
        return UnjournaledChange.of(actions.change, book.switched, self.number, is_on, day)


class MoveForm(ActionForm):
    places = forms.IntegerField(min_value=-1, max_value=1)

    def action(self) -> UnjournaledChange:
        places = self.cleaned_data["places"]
        return UnjournaledChange.of(actions.change, book.moved, self.number, places)


class ShowForm(ActionForm):
    notice = "Players now find it among the rules."

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.change, book.shown, self.number)


class DeleteForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.change, book.without, self.number)


class ReadyMadeForm(ActionForm):
    key = forms.ChoiceField(choices=[(key, each.name) for key, each in READY_MADE.items()])

    def action(self) -> UnjournaledChange:
        ready = READY_MADE[self.cleaned_data["key"]]
        names = [ready.name, *(READY_MADE[key].name for key in ready.brings)]
        self.notice = f"Turned on: {listed(names)}."
        return UnjournaledChange.of(actions.turn_on_ready_made, ready.key, self.party.day)


class KeepCheckForm(ActionForm):
    """Its number is that of the check's entry in the journal."""

    def action(self) -> UnjournaledChange:
        rule = rule_from(self.game, called_at(self.game, self.number))
        self.notice = f"Saved: {rule.name}."
        return UnjournaledChange.of(actions.keep_check, rule, self.party.day)
