"""What a GM can call for at any point of a day."""

from typing import Any

from campaign.custom.actions import keep_check
from campaign.custom.readers import rule_from
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Action, Click
from campaign.parsing import amounts
from campaign.today.actions import steps
from campaign.web.check_kinds import check_kind_field
from campaign.web.fields import (
    AmountField,
    DiceField,
    TextField,
    bonus_field,
    dc_field,
    edge_field,
    members,
    tick,
)
from campaign.web.form_layout import Text, columns, pruned, row, table
from campaign.web.forms import StepForm
from campaign.words.checks import percent
from rules.core import limits
from rules.core.abilities import PERCEPTION, Ability, CheckKind
from rules.core.checks import D6, THE_PARTY, Check, group_chance
from rules.core.errors import BadValue, Refused
from rules.core.units import counted
from rules.day.called import CalledCheck, called_checks
from rules.party.exhaustion import Exhaustion, max_hp_of
from rules.state.custom_rules import Chance
from rules.state.left_behind import LeftBehind
from rules.systems.system import Feature

_CHANCES = tuple(Chance(most) for most in range(1, D6))
# The fields of a check that only some games have.
_NEEDS = {
    "dc": Feature.DCS,
    "hides_dc": Feature.DCS,
    "edge": Feature.ADVANTAGE,
    "exhaustion": Feature.EXHAUSTION,
}


class CallCheckForm(StepForm):
    title = "Call for a check"
    button = "Roll"
    dc = dc_field(initial=15)
    edge = edge_field()
    bonus = bonus_field("Plus or minus", placeholder="+0")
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
        system = self.game.system
        chances = _CHANCES if system.has(Feature.CHANCES) else ()
        first = PERCEPTION if system.has(Feature.SKILLS) else system.checks.KINDS[0]
        self.fields["kind"] = check_kind_field(system.checks.KINDS, chances, initial=first.label)
        for name, feature in _NEEDS.items():
            if not system.has(feature):
                del self.fields[name]
        if system.has(Feature.DCS):
            del self.fields["bonus"]
        if chances:
            self.fields["group"].help_text = "A chance then has one die for all."
            self.fields["damage"].help_text = "Or, for a chance, when it comes up."

    def layout(self) -> list[Any]:
        roll, failure = row("kind", "dc", "edge"), row("damage", "exhaustion")
        layout = [roll, "bonus", columns("who"), "group", "hides_dc", failure, "occasion"]
        return list(pruned(layout, self.fields))

    def clean(self) -> None:
        if self.errors:
            return
        call = self.call()
        if call.in_six and not 1 <= call.in_six + call.bonus <= D6:
            self.add_error("bonus", "With that, the chance must still be from 1 to 6 in 6.")
        try:
            self.checks()
        except BadValue as fault:
            self.add_error(fault.field, str(fault))

    def call(self) -> CalledCheck:
        data = self.cleaned_data
        given = {name: data[name] for name in CalledCheck.__struct_fields__ if data.get(name)}
        if isinstance(chance := data["kind"], Chance):
            given.update(kind=CheckKind(Ability.WISDOM), in_six=chance.most)
        given.update(who=tuple(data["who"]), dc=data.get("dc", 0))
        return CalledCheck(**given)

    def checks(self) -> list[Check]:
        return called_checks(self.party, self.call(), self.game.plan, self.ruleset)

    def chances(self) -> list[tuple[str, str]]:
        checks = self.checks()
        group = [("the group", percent(group_chance(checks)))] if self.call().group else []
        return group + [(e.who.name, percent(e.chance)) for e in checks if e.who != THE_PARTY]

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
    needs = Feature.HIT_DICE

    def prepare(self) -> None:
        super().prepare()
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
