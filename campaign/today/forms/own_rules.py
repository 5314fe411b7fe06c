"""What a GM does about custom rules from Today."""

from typing import Any

from django import forms

from campaign.custom.actions import change
from campaign.journal.edits import Edit
from campaign.journal.unjournaled import UnjournaledChange
from campaign.today.actions import edits, steps
from campaign.today.readers.own_rules import RuleOdds, read_calls
from campaign.today.words.offers import REASONS
from campaign.web.forms import ActionForm, StepForm
from campaign.words.party import effect_terms
from campaign.words.phrases import Phrase
from rules.custom import offers
from rules.custom.ready_made import READY_MADE
from rules.state.custom_rules import CustomRule
from rules.state.effects import ComingEffect


class CallRuleForm(StepForm):
    """Each rule has a button, which sends its number."""

    title = "Call a rule"
    rule = forms.IntegerField(error_messages={"required": "Choose a rule to call."})

    def layout(self) -> list[Any]:
        return []

    def calls(self) -> list[tuple[CustomRule, Phrase, RuleOdds | None]]:
        return list(read_calls(self.game))

    def action(self) -> steps.CallRule:
        return steps.CallRule(self.cleaned_data["rule"], self.game.plan)


class ComingEffectForm(ActionForm):
    """Its number is the member's. Each choice has a button."""

    name = forms.CharField(widget=forms.HiddenInput, strip=False)
    fate = forms.ChoiceField(choices=[("begin", "Begin it now"), ("cancel", "Call it off")])

    def prepare(self) -> None:
        self.member = self.party.character(self.number)
        self.title = f"Coming for {self.member.name}"

    def layout(self) -> list[Any]:
        return []

    def coming(self) -> list[tuple[ComingEffect, str]]:
        named = (e for e in self.member.coming if e.effect.name == self["name"].value())
        return [(each, effect_terms(each.effect)) for each in named]

    def action(self) -> Edit:
        kind = edits.BeginEffect if self.cleaned_data["fate"] == "begin" else edits.AvertEffect
        return kind(self.number, self.cleaned_data["name"])


class DeclineRuleForm(ActionForm):
    key = forms.ChoiceField(choices=[(key, key) for key in REASONS])

    def action(self) -> UnjournaledChange:
        key = self.cleaned_data["key"]
        self.notice = f"{READY_MADE[key].name} will not be offered again. It is under Custom rules."
        return UnjournaledChange.of(change, offers.declined, key)
