"""The form in which a rule is written."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.http import QueryDict

from campaign.custom import actions
from campaign.custom.forms.line import Line
from campaign.custom.forms.offers import Offers
from campaign.custom.forms.results import ResultLine
from campaign.custom.forms.roll import RollLine
from campaign.custom.forms.terms import WhenLine, WhoLine
from campaign.custom.readers import Listed, read_draft
from campaign.custom.words.names import name_for, named
from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import TextField, as_a_fields_error, tick
from campaign.web.forms import RevisionForm
from campaign.words.custom_rules import rule_sentence
from rules.core import limits
from rules.core.errors import Refused
from rules.custom.book import numbered
from rules.custom.soundness import require_sound
from rules.state.custom_rules import AnyResult, CustomRule, Exhaust, RuleCheck, When

_BLANK = CustomRule(0, "", When.NIGHT, roll=RuleCheck(), on_failure=(Exhaust(),))
_HEADINGS = {
    "failure": {"chance": "If it comes up", "none": "Then"},
    "success": {"chance": "If not"},
}


@dataclass(frozen=True)
class Results:
    """Those of a failure or a success. The page posts the keys of the `lines` as its `name`."""

    name: str
    heading: str
    lines: dict[int, ResultLine]
    is_shown: bool

    @property
    def next_key(self) -> int | None:
        has_room = len(self.lines) < limits.RULE_RESULTS
        return max(self.lines, default=-1) + 1 if has_room else None

    def results(self) -> tuple[AnyResult, ...]:
        return tuple(line.result() for line in self.lines.values() if self.is_shown)


class RuleForm(RevisionForm[CustomRule]):
    """Number 0 is a new rule. Its `lines` are forms of their own, whose errors are this one's."""

    kind_of_row = CustomRule
    button = "Save the rule"
    name = TextField(required=False, placeholder="made from the rule, if you leave it blank")
    secret = tick(
        "Secret", help_text="Players learn nothing of it until an effect begins, or you show it."
    )

    def prepare(self) -> None:
        self.title = "Edit the rule" if self.number else "A new rule"
        if not self.is_bound:
            self.draw(rule := self.opened())
            is_named = rule.name != name_for(rule, self.ruleset)
            self.initial.update(name=rule.name if is_named else "", secret=rule.secret)

    def opened(self) -> CustomRule:
        return numbered(self.ruleset, self.number) if self.number else self._blank

    @cached_property
    def terms(self) -> tuple[WhenLine, WhoLine, RollLine]:
        given = self._offers, self._posted, self._drawn
        return WhenLine(*given), WhoLine(*given), RollLine(*given)

    @cached_property
    def outcomes(self) -> tuple[Results, Results]:
        rule = self._drawn
        return self._results("failure", rule.on_failure), self._results("success", rule.on_success)

    @property
    def lines(self) -> list[Line]:
        shown = (each for each in self.outcomes if each.is_shown)
        return [*self.terms, *(line for each in shown for line in each.lines.values())]

    def clean(self) -> None:
        for line in self.lines:
            for field in line:
                for error in field.errors:
                    self.add_error(None, f"{field.label}: {error}")
        if not self.errors:
            with as_a_fields_error():
                require_sound(self.written())

    def written(self) -> CustomRule:
        """The rule as it reads now, if the form has no errors."""
        return self.filled(self._drawn) if self.is_bound else self._drawn

    def filled(self, row: CustomRule) -> CustomRule:
        for line in self.terms:
            row = line.filled(row)
        failure, success = (each.results() for each in self.outcomes)
        row = row.but(on_failure=failure, on_success=success, secret=self.cleaned_data["secret"])
        return named(row.but(name=self.cleaned_data["name"]), self.ruleset)

    def preview(self) -> Listed | None:
        return None if self.errors else read_draft(self.game, self.written(), self._offers.has)

    def action(self) -> UnjournaledChange:
        rule = self.written()
        self.notice = f"Saved: {rule.name}."
        return UnjournaledChange.of(actions.save_rule, self._drawn, rule, self.party.day)

    def refuse(self, refusal: Refused) -> None:
        """Once another's version has been shown, it can be replaced."""
        if isinstance(refusal, actions.ChangedMeanwhile):
            now = refusal.rule
            sentence = rule_sentence(now, self.party, self.ruleset).text
            self.add_error(None, f"{refusal} “{now.name}: {sentence}” Save again to replace that.")
            self.draw_again_with("drawn", msgspec.json.encode(now).decode())
        else:
            self.add_error(None, str(refusal))

    @cached_property
    def _offers(self) -> Offers:
        return Offers(self.game)

    @cached_property
    def _posted(self) -> QueryDict | None:
        return self.data if isinstance(self.data, QueryDict) and self.is_bound else None

    @cached_property
    def _drawn(self) -> CustomRule:
        """A form that is damaged says so, and is drawn from what it posted."""
        try:
            return msgspec.json.decode(self["drawn"].value() or "", type=CustomRule)
        except msgspec.DecodeError:
            return self._blank

    @property
    def _blank(self) -> CustomRule:
        return self.game.system.custom_rules.adapted(_BLANK)

    def _results(self, name: str, stored: tuple[AnyResult, ...]) -> Results:
        results = dict(enumerate(stored))
        if self._posted:
            keys = self._posted.getlist(name)[: limits.RULE_RESULTS + 1]
            (usual,) = self._blank.on_failure
            results = {int(key): usual for key in keys if key.isdecimal() and len(key) < 5}
        lines = {
            key: ResultLine(self._offers, f"{name}-{key}", self._posted, result)
            for key, result in results.items()
        }
        roll = self.terms[2].chosen("roll")
        heading = _HEADINGS[name].get(roll, f"On a {name}")
        return Results(name, heading, lines, is_shown=name == "failure" or roll != "none")


class CopyForm(RuleForm):
    """A new rule that starts as another."""

    def prepare(self) -> None:
        super().prepare()
        self.title = "A copy of the rule"

    def opened(self) -> CustomRule:
        rule = numbered(self.ruleset, self.number)
        is_named = rule.name != name_for(rule, self.ruleset)
        name = f"Copy of {rule.name}"[: limits.NAME_LENGTH] if is_named else ""
        return rule.but(number=0, name=name, origin="", is_on=True)
