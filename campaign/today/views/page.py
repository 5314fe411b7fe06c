"""Today. Its parts are read only if the panel that shows them has to be drawn."""

from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import Any

from django.forms import BoundField
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaign.dice.readers import read_rolls
from campaign.party.readers.members import Member, read_members
from campaign.party.readers.supplies import Supplies, read_supplies
from campaign.party.readers.teams import Team, in_teams
from campaign.party.readers.waiting import GroupShown, read_groups
from campaign.today.forms.plan.camp import CampSection
from campaign.today.forms.plan.conveyances import BySection, SeatsSection
from campaign.today.forms.plan.evening import MealSection, NightSection, RunSection
from campaign.today.forms.plan.extras import ExtrasSection
from campaign.today.forms.plan.sheet import Kind, PlanChanges, PlanStepForm
from campaign.today.forms.plan.travel import LegSection, RolesSection
from campaign.today.forms.plan.weather import WeatherSection
from campaign.today.readers import outlook, own_rules, progress
from campaign.today.readers.coming import ComingShown, read_coming
from campaign.today.readers.keyed import InBrief, StopCard, read_in_brief, read_stop_card
from campaign.today.readers.leads import read_leads_at_hand
from campaign.today.readers.progress import Fold
from campaign.today.readers.story import Story, read_story
from campaign.today.readers.votes import Tally, read_tally
from campaign.weather.readers import Remark, read_remark
from campaign.web.access import for_gm
from campaign.web.game import Game
from campaign.web.replies import show_page
from campaign.world.readers.center import Center, read_center
from rules.state.party import Lead


@dataclass(frozen=True)
class Page:
    """`changes` and `pressed` are what a request sent, if that was at fault."""

    game: Game
    folds: set[Fold]
    changes: PlanChanges | None = None
    pressed: PlanStepForm | None = None

    @property
    def variant(self) -> str:
        return "+".join(sorted(self.folds))

    @cached_property
    def stage(self) -> progress.Stage:
        return progress.Stage(self.game, self.folds)

    @cached_property
    def outlook(self) -> outlook.Outlook:
        return outlook.read_outlook(self.game, self.stage)

    @cached_property
    def story(self) -> Story:
        return read_story(self.game)

    @cached_property
    def dice(self) -> dict[str, Any]:
        return read_rolls(self.game)

    @cached_property
    def step_form(self) -> PlanStepForm:
        return self.pressed or PlanStepForm(self.game)

    def faults(self) -> list[BoundField]:
        days = [self.pressed["days"]] if self.pressed and "days" in self.pressed.errors else []
        return [*(self.changes.faults if self.changes else []), *days]

    def teams(self) -> list[tuple[Team, list[tuple[Member, BoundField | None]]]]:
        """Each member with the field for their role, if they travel today."""
        roles = self._section(RolesSection) if self.stage.travels else ()
        fields = {field.name: field for field in roles}
        return [
            (team, [(e, fields.get(f"role_{e.character.number}")) for e in team.members])
            for team in in_teams(read_members(self.game))
        ]

    def groups(self) -> list[GroupShown]:
        return read_groups(self.game)

    def groups_here(self) -> list[GroupShown]:
        return [each for each in self.groups() if each.is_here]

    @cached_property
    def supplies(self) -> Supplies:
        return read_supplies(self.game)

    def coming(self) -> list[ComingShown]:
        return read_coming(self.game)

    def has_rules_to_call(self) -> bool:
        return bool(own_rules.callable_rules(self.game))

    def tally(self) -> Tally | None:
        return read_tally(self.game)

    def center(self) -> Center | None:
        return read_center(self.game)

    def keyed(self) -> InBrief | None:
        return read_in_brief(self.game, self.story.days)

    def stop_card(self) -> StopCard | None:
        return read_stop_card(self.game)

    def leg(self) -> LegSection:
        return self._section(LegSection)

    def weather(self) -> WeatherSection:
        return self._section(WeatherSection)

    def weather_remark(self) -> Remark | None:
        return read_remark(self.game)

    def by(self) -> BoundField | None:
        return self._section(BySection)["by"] if self.game.conveyances else None

    def seats(self) -> SeatsSection:
        return self._section(SeatsSection)

    def extras(self) -> ExtrasSection:
        return self._section(ExtrasSection)

    def camp(self) -> CampSection:
        return self._section(CampSection)

    def leads(self) -> list[Lead]:
        return read_leads_at_hand(self.game)

    def meal(self) -> MealSection:
        return self._section(MealSection)

    def night(self) -> NightSection:
        return self._section(NightSection)

    def takes_rest_days(self) -> BoundField:
        return self._section(RunSection)["takes_rest_days"]

    def _section(self, kind: type[Kind]) -> Kind:
        return (self.changes and self.changes.section(kind)) or kind(self.game)


@require_GET
@for_gm
def dashboard(request: HttpRequest, game: Game) -> HttpResponse:
    return show_today(request, game)


def show_today(
    request: HttpRequest,
    game: Game,
    changes: PlanChanges | None = None,
    pressed: PlanStepForm | None = None,
) -> HttpResponse:
    """With `changes`, the page shows them as they were typed, with what is wrong."""
    opened = (request.POST or request.GET).getlist("open")
    return _show(request, Page(game, {e for e in Fold if e in opened}, changes, pressed))


def show_outcome(request: HttpRequest, game: Game) -> HttpResponse:
    return _show(request, Page(game, progress.folds_after_a_step(game)))


def _show(request: HttpRequest, page: Page) -> HttpResponse:
    is_as_typed = page.changes is not None
    response = show_page(request, page.game, "today/page.html", page=page, is_as_typed=is_as_typed)
    if is_as_typed:
        response.status_code = HTTPStatus.UNPROCESSABLE_ENTITY
    return response
