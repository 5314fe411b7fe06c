"""The plan's sections taken together, and the buttons that carry it out."""

from functools import cached_property
from typing import TypeVar, cast

from django import forms
from django.http import QueryDict

from campaign.models import Campaign
from campaign.parsing import amounts
from campaign.today.actions import steps
from campaign.today.actions.plan import PlannedStep, PlanStep
from campaign.today.forms.plan.camp import CampSection
from campaign.today.forms.plan.conveyances import BySection, SeatsSection
from campaign.today.forms.plan.evening import MealSection, NightSection, RunSection
from campaign.today.forms.plan.extras import ExtrasSection, extras_of
from campaign.today.forms.plan.section import Section
from campaign.today.forms.plan.travel import LegSection, RolesSection
from campaign.today.forms.plan.weather import WeatherSection
from campaign.web.fields import AmountField
from campaign.web.forms import DayAndStepForm
from campaign.web.game import Game
from rules.core import limits
from rules.day.planning import with_roles
from rules.state.events.travel import EncounterChoice
from rules.state.party import Party
from rules.state.plan import Plan

Kind = TypeVar("Kind", bound=Section)
_SECTIONS = (
    LegSection,
    WeatherSection,
    BySection,
    SeatsSection,
    RolesSection,
    ExtrasSection,
    CampSection,
    MealSection,
    NightSection,
    RunSection,
)
_PARTS: dict[str, type[PlanStep]] = {
    "weather": steps.RollWeather,
    "travel": steps.TravelLeg,
    "rest_of_hour": steps.FinishTheHour,
    "camp": steps.MakeCamp,
    "day": steps.ResolveDay,
    "camp_at_location": steps.CampAtLocation,
    "rest": steps.TakeADayOfRest,
}
RUN = "days"


class PlanChanges:
    """The sections in which a request changes something, and the chip that it removes."""

    def __init__(self, game: Game, data: QueryDict) -> None:
        self._removed = extras_of(game.ruleset).get(data.get("remove", ""))
        # What was typed in a chip that goes cannot be at fault.
        names = set(data.get("changed", "").split()) - (
            self._removed.field_names if self._removed else set()
        )
        sent = QueryDict(mutable=True)
        sent.update({name: data.get(name, "") for name in names if name in data})
        sent["changed"] = " ".join(names)
        bound = (kind(game, sent) for kind in _SECTIONS if names)
        self._sections: dict[type, Section] = {type(e): e for e in bound if e.changed_names}

    def section(self, kind: type[Kind]) -> Kind | None:
        return cast(Kind | None, self._sections.get(kind))

    @cached_property
    def faults(self) -> list[forms.BoundField]:
        return [each[name] for each in self._sections.values() for name in each.errors]

    def revised(self, plan: Plan) -> Plan:
        for section in self._sections.values():
            plan = section.revised(plan)
        return plan.but(leg=self._removed.removed(plan.leg)) if self._removed else plan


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

    def action(self, changes: PlanChanges) -> PlannedStep:
        def make(campaign: Campaign, party: Party) -> PlanStep:
            plan = changes.revised(with_roles(party, campaign.plan, campaign.ruleset))
            return self._step(plan)

        return PlannedStep(make)

    def _step(self, plan: Plan) -> PlanStep:
        name = self.cleaned_data["step"]
        if name == RUN:
            return steps.GoOn(plan, self.cleaned_data["days"])
        return _PARTS[name](plan) if name in _PARTS else steps.Resume(plan, EncounterChoice(name))
