"""What to forecast. The rest comes from the party and the plan as they stand."""

from typing import Any

from crispy_forms.layout import Div
from django import forms
from django.http import QueryDict

from campaign.forecast import weather
from campaign.parsing import amounts
from campaign.web.fields import AmountField, tick
from campaign.web.form_layout import Text, row, segmented
from campaign.web.forms import GameForm
from campaign.web.game import Game
from campaign.web.grounds import ground_choices
from campaign.world.forms.hexes import HexField
from rules.core import limits
from rules.day.forecast.journey import Journey
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.ruleset import HOURS_A_DAY
from rules.systems.system import Feature
from rules.travel import routes
from rules.travel.means import on_this_ground
from rules.travel.uncharted import sea
from rules.world import regions
from rules.world.atlas import Atlas

ROUTE, DAYS = "route", "days"
AFLOAT = "afloat:"


class ForecastForm(GameForm):
    over = forms.ChoiceField(
        label="Forecast",
        choices=[(ROUTE, "To a hex"), (DAYS, "For some days")],
        widget=forms.RadioSelect,
    )
    hex = HexField(label="To hex", required=False)
    days = AmountField(
        amounts.count_of("d,day", "10").also(7, "week"), least=1, most=limits.FORECAST_DAYS
    )
    terrain = forms.ChoiceField()
    hours = AmountField(
        amounts.count_of("h,hr,hour", "8"), label="Hours a day", least=1, most=HOURS_A_DAY
    )
    weather = forms.ChoiceField()
    fresh_water = tick("Fresh water at every camp")

    @classmethod
    def asked(cls, game: Game, query: QueryDict) -> "ForecastForm":
        """Whatever the query leaves out is as the plan has it."""
        position = _position(game)
        goal = position.stops[-1] if position and position.stops else ""
        data = QueryDict(mutable=True)
        data.update(
            {
                "over": ROUTE if position and (goal or query.get("hex")) else DAYS,
                "hex": str(goal),
                "days": "10",
                "terrain": _planned_terrain(game),
                "hours": str(_planned_hours(game)),
                "weather": weather.planned(game),
            }
        )
        data.update({name: query.get(name, "") for name in query})
        if position is None:
            data["over"] = DAYS
        return cls(game, data)

    def prepare(self) -> None:
        terrains = ground_choices(self.game, _planned_terrain(self.game))
        if routes.has_river_craft(self.party):
            terrains.append((AFLOAT, "River, by boat"))
        self.fields["terrain"] = forms.ChoiceField(choices=terrains, label="Terrain")
        self.fields["weather"] = forms.ChoiceField(choices=weather.choices(self.game))
        if self.game.system.has(Feature.DAYS_OF_REST):
            self.fields["presses_on"] = tick("No days of rest")

    def layout(self) -> list[Any]:
        fields = (Div("days", css_class="when-days"), "terrain", "hours", "weather")
        ticks = [name for name in ("fresh_water", "presses_on") if name in self.fields]
        if _position(self.game) is None:
            return [row(*fields), *ticks]
        blank = "unknown" if self.game.seat else "unpainted"
        return [
            row(segmented("over"), Div("hex", css_class="when-route"), *fields),
            Text(f"The terrain counts only in {blank} hexes.", "when-route form-text mb-2"),
            *ticks,
        ]

    def clean(self) -> None:
        """What is typed in a field that is not shown does not count."""
        is_route = self.cleaned_data.get("over") == ROUTE
        self.errors.pop("days" if is_route else "hex", None)
        if is_route and self.cleaned_data.get("hex", "") is None:
            self.add_error("hex", "Enter the hex to travel to.")

    def named_errors(self) -> list[str]:
        """The answer is drawn without the question, so an error has to name its field."""
        named = (f"{field.label}: {error}" for field in self for error in field.errors)
        return [*map(str, self.non_field_errors()), *named]

    def journey(self) -> Journey:
        game, data = self.game, self.cleaned_data
        party, leg, days = game.party, self._leg(), None
        atlas = game.atlas if data["over"] == ROUTE else None
        if atlas:
            party, leg = self._bound_for(data["hex"], leg, atlas)
            if game.seat and party.position:
                # Their map has no regions, so the one that they are in is taken to go on.
                way = (party.position.hex, *party.position.route)
                atlas = regions.paint(atlas, way, leg.region)
        else:
            leg, days = leg.but(river=data["terrain"] == AFLOAT, road=False), data["days"]
            leg = on_this_ground(party.but(position=None), leg, game.ruleset)
            leg = leg.but(hours=data["hours"], hours_aboard=data["hours"])
        evening = game.plan.evening.but(fresh_water=data["fresh_water"])
        plan = game.plan.but(
            leg=leg,
            weather=weather.chosen(data["weather"], game),
            evening=evening,
            takes_rest_days=not data.get("presses_on"),
        )
        return Journey.planned(party, plan, game.ruleset, atlas, days, for_players=bool(game.seat))

    def _leg(self) -> Leg:
        leg, terrain = self.game.plan.leg, self.cleaned_data["terrain"]
        leg = leg.but(river=True) if terrain == AFLOAT else leg.but(terrain=terrain)
        hours = {"hours_aboard" if _is_aboard(self.game) else "hours": self.cleaned_data["hours"]}
        party = self.party if self.game.seat else self.game.planned
        return leg.but(region=party.today.region, **hours)

    def _bound_for(self, goal: Hex, leg: Leg, atlas: Atlas) -> tuple[Party, Leg]:
        """By the party's own route, if it has one to there."""
        position = routes.position_on(self.party, atlas)
        is_bound_there = position.stops[-1:] == (goal,)
        if is_bound_there and position.route and not self.game.seat:
            return self.party, leg
        stops = position.stops if is_bound_there else [goal]
        outcome, leg = routes.propose(self.party, stops, leg, self.ruleset, atlas)
        return outcome.party, leg


def _position(game: Game) -> Position | None:
    """Of a party that is off the grid, only the GM is told what to do."""
    return game.party.position if game.nearby or (not game.seat and game.atlas) else None


def _is_aboard(game: Game) -> bool:
    return game.setting_out.is_restful


def _planned_hours(game: Game) -> int:
    """Hours at rest aboard a ship are planned apart from those on land."""
    return game.plan.leg.hours_aboard if _is_aboard(game) else game.plan.leg.hours


def _planned_terrain(game: Game) -> str:
    """On a map, boats and roads are a matter of the route."""
    leg, here = game.plan.leg, game.planned.today.terrain
    stage, position = game.setting_out, game.party.position
    if stage.ride and stage.river and not leg.river and not (position and position.stops):
        is_in_port = position and not game.ruleset.terrain(stage.terrain).water
        return sea(game.ruleset) if is_in_port else stage.terrain
    if game.nearby:
        return leg.terrain if game.ruleset.terrain(here).water else here
    if leg.river and routes.has_river_craft(game.party):
        return AFLOAT
    has_roads = any(each.key == "road" for each in game.ruleset.lands)
    return "road" if leg.road and has_roads else leg.terrain
