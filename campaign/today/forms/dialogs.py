"""What a GM can call for at any point of a day."""

from typing import Any

from campaign.custom.actions import keep_check
from campaign.custom.readers import rule_from
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action, Click
from campaign.parsing import amounts
from campaign.today.actions import steps
from campaign.web.fields import (
    AmountField,
    DiceField,
    TextField,
    check_kind_field,
    dc_field,
    edge_field,
    members,
    tick,
)
from campaign.web.form_layout import Text, columns, row, table
from campaign.web.forms import StepForm
from campaign.words.checks import percent
from rules.core import limits
from rules.core.abilities import PERCEPTION
from rules.core.checks import group_chance
from rules.core.errors import Refused
from rules.core.units import counted
from rules.day.called import CalledCheck, called_checks
from rules.party.exhaustion import Exhaustion, max_hp_of
from rules.state.left_behind import LeftBehind
from rules.systems.system import Feature


class CallCheckForm(StepForm):
    title = "Call for a check"
    button = "Roll"
    kind = check_kind_field(initial=PERCEPTION.label)
    dc = dc_field(initial=15)
    edge = edge_field()
    group = tick("As a group: it succeeds if at least half do")
    hides_dc = tick("Hide the DC from players")
    damage = DiceField(label="Damage on a failure", required=False, placeholder="such as 2d6")
    exhaustion = AmountField(
        label="Exhaustion on a failure", most=Exhaustion.KILLS, required=False, placeholder="0"
    )
    occasion = TextField(label="What for", required=False, placeholder="Running the rapids")

    def prepare(self) -> None:
        super().prepare()
        people = [each.number for each in self.party.active if not each.is_animal]
        self.fields["who"] = members(self.party.active, label="Who", initial=people)

    def layout(self) -> list[Any]:
        failure = row("damage", "exhaustion")
        return [
            row("kind", "dc", "edge"),
            columns("who"),
            "group",
            "hides_dc",
            failure,
            "occasion",
        ]

    def call(self) -> CalledCheck:
        data = {name: self.cleaned_data[name] for name in CalledCheck.__struct_fields__}
        data.update(who=tuple(data["who"]), exhaustion=data["exhaustion"] or 0)
        return CalledCheck(**data)

    def chances(self) -> list[tuple[str, str]]:
        checks = called_checks(self.party, self.call(), self.game.plan, self.ruleset)
        group = [("the group", percent(group_chance(checks)))] if self.call().group else []
        return group + [(check.who.name, percent(check.chance)) for check in checks]

    def action(self) -> Action[object]:
        return steps.CallCheck(self.call(), self.game.plan)


class KeepCheckForm(CallCheckForm):
    """Makes a rule of the check, on whatever day, and rolls nothing."""

    def click(self) -> Click:
        return Click(self.game.author, self.cleaned_data["token"])

    def action(self) -> UnjournaledChange:
        rule = rule_from(self.game, self.call())
        self.notice = f"Saved as the custom rule “{rule.name}”, to call again."
        return UnjournaledChange.of(keep_check, rule, self.party.day)


class ShortRestForm(StepForm):
    title = "Take a short rest"
    button = "Rest for an hour"

    def prepare(self) -> None:
        super().prepare()
        if not self.game.system.has(Feature.HIT_DICE):
            raise Refused("These rules have no short rests. Only a whole day of rest heals.")
        for each in self.party.active:
            self.fields[f"dice_{each.number}"] = AmountField(
                label=f"Hit dice that {each.name} spends",
                most=each.hit_dice,
                required=False,
                placeholder="0",
                help_text=f"{each.hp} of {max_hp_of(each, self.ruleset)} hit points; "
                f"{counted(each.hit_dice, 'hit die', 'hit dice')} (d{each.hit_die})",
            )

    def layout(self) -> list[Any]:
        rows = [(each.name, [f"dice_{each.number}"]) for each in self.party.active]
        return [table(["Hit dice to spend"], rows, "grid-rest")]

    def action(self) -> steps.ShortRest:
        data = self.cleaned_data
        return steps.ShortRest({e.number: data[f"dice_{e.number}"] or 0 for e in self.party.active})


class SkipDaysForm(StepForm):
    title = "Skip days"
    button = "Skip"
    days = AmountField(
        amounts.count_of("d,day", "7").also(7, "week").also(10, "tenday"),
        least=1,
        most=limits.DAYS_SKIPPED,
        initial=1,
    )
    resting = tick("The party rests and recovers meanwhile", initial=True)

    def layout(self) -> list[Any]:
        return [Text("Nothing is rolled, and no supplies are used.", "mb-3"), "days", "resting"]

    def refuse(self, refusal: Refused) -> None:
        if isinstance(refusal, LeftBehind):
            refusal = Refused(f"{refusal} Answer that under the plan first.")
        super().refuse(refusal)

    def action(self) -> steps.SkipDays:
        return steps.SkipDays(self.cleaned_data["days"], self.cleaned_data["resting"])
