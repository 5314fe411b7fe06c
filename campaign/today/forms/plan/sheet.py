"""The sections that one request holds, taken together."""

from typing import Any

from crispy_forms.layout import Field
from django import forms
from django.http import QueryDict

from campaign.models import Campaign
from campaign.parsing import amounts
from campaign.today.actions import steps
from campaign.today.actions.plan import PlannedStep, PlanStep
from campaign.today.forms.plan.camp import CampSection
from campaign.today.forms.plan.evening import MealSection, NightSection
from campaign.today.forms.plan.section import Section
from campaign.today.forms.plan.travel import ConditionsSection, LegSection, RolesSection
from campaign.today.readers import Tab
from campaign.web.fields import AmountField
from campaign.web.forms import DayAndStepForm
from campaign.web.game import Game
from rules.core import limits
from rules.day.resolution import with_roles
from rules.state.events.travel import EncounterChoice
from rules.state.party import Party
from rules.state.plan import Plan

SECTIONS: tuple[type[Section], ...] = (
    LegSection,
    RolesSection,
    ConditionsSection,
    CampSection,
    MealSection,
    NightSection,
)
_PARTS: dict[str, type[PlanStep]] = {
    "weather": steps.RollWeather,
    "travel": steps.TravelLeg,
    "camp": steps.MakeCamp,
    "day": steps.ResolveDay,
}
RUN = "days"


class Sections(dict[str, Section]):
    @classmethod
    def of_tab(cls, game: Game, tab: Tab, *, conditions: bool = False) -> "Sections":
        shown = {
            "leg": tab is Tab.TRAVEL,
            "roles": tab is Tab.TRAVEL,
            "conditions": tab is Tab.TRAVEL and conditions,
            "camp": tab is Tab.CAMP,
            "meal": tab is Tab.EVENING and not game.party.today.has_eaten,
            "night": tab is Tab.EVENING,
        }
        return cls({kind.key: kind(game) for kind in SECTIONS if shown[kind.key]})

    @classmethod
    def posted(cls, game: Game, data: QueryDict) -> "Sections":
        keys = data.getlist("section")
        return cls({kind.key: kind(game, data) for kind in SECTIONS if kind.key in keys})

    def faults(self) -> list[forms.BoundField]:
        return [field for section in self.values() for field in section if field.errors]

    def revised(self, campaign: Campaign) -> Plan:
        """A player's orders stand if they came after the page was drawn, which never saw them."""
        revised = stored = campaign.plan
        for section in self.values():
            revised = section.revised(revised)
            for number in section.answered_since_drawn(campaign.answers):
                revised = revised.with_order_of(stored, number)
        return revised


class PlanStepForm(DayAndStepForm):
    """Which of the plan's buttons was pressed."""

    step = forms.ChoiceField(choices=[(name, name) for name in (*_PARTS, RUN, *EncounterChoice)])
    days = AmountField(
        amounts.count_of("d,day", "3"),
        label="Days to go on for",
        least=1,
        most=limits.DAYS_IN_A_RUN,
        initial=3,
    )

    def prepare(self) -> None:
        super().prepare()
        if self.is_bound and self.data.get("step") != RUN:
            self.fields["days"] = forms.CharField(label=self.fields["days"].label, required=False)

    def layout(self) -> list[Any]:
        return [Field("days", data_view=True)]

    def action(self, sections: Sections) -> PlannedStep:
        def make(campaign: Campaign, party: Party) -> PlanStep:
            return self._step(with_roles(party, sections.revised(campaign), campaign.ruleset))

        return PlannedStep(make)

    def _step(self, plan: Plan) -> PlanStep:
        name = self.cleaned_data["step"]
        if name == RUN:
            return steps.GoOn(plan, self.cleaned_data["days"])
        return _PARTS[name](plan) if name in _PARTS else steps.Resume(plan, EncounterChoice(name))
