"""What to forecast. The rest comes from the party and the plan as they stand."""

from typing import Any

from crispy_forms.layout import Div
from django import forms
from django.http import QueryDict

from campaign.parsing import amounts
from campaign.web.fields import AmountField, tick
from campaign.web.form_layout import row, segmented
from campaign.web.forms import GameForm
from campaign.web.game import Game
from campaign.world.forms.hexes import HexField
from rules.core import limits
from rules.day.forecast.journey import Journey
from rules.state.plan import Weather
from rules.state.ruleset import HOURS_A_DAY
from rules.travel import routes

ROUTE, DAYS = "route", "days"
_WEATHERS = {"mild": Weather(), "hot": Weather(hot=True), "rolled": None}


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
    weather = forms.ChoiceField(
        choices=[("mild", "Mild"), ("hot", "Hot every day"), ("rolled", "Rolled each day")]
    )
    fresh_water = tick("Fresh water at every camp")

    @classmethod
    def asked(cls, game: Game, query: QueryDict) -> "ForecastForm":
        """Whatever the query leaves out is as the plan has it."""
        plan, position = game.plan, game.party.position if game.nearby else None
        goal = position.stops[-1] if position and position.stops else ""
        terrain = game.planned.today.terrain
        mild_or_rolled = "mild" if plan.weather or game.seat else "rolled"
        data = QueryDict(mutable=True)
        data.update(
            {
                "over": ROUTE if position and (goal or query.get("hex")) else DAYS,
                "hex": str(goal),
                "days": "10",
                "terrain": plan.leg.terrain if game.ruleset.terrain(terrain).water else terrain,
                "hours": str(plan.leg.hours),
                "weather": "hot" if plan.weather and plan.weather.hot else mild_or_rolled,
            }
        )
        data.update({name: query.get(name, "") for name in query})
        return cls(game, data)

    def prepare(self) -> None:
        terrains = [(each.key, each.name) for each in self.game.ruleset.lands]
        label = "Terrain"
        if self.data.get("over") == ROUTE:
            label = f"Where {'unknown' if self.game.seat else 'unpainted'}"
        self.fields["terrain"] = forms.ChoiceField(label=label, choices=terrains)

    def layout(self) -> list[Any]:
        ways = [segmented("over"), Div("hex", css_class="when-route")] if self.game.nearby else []
        fields = (*ways, Div("days", css_class="when-days"), "terrain", "hours", "weather")
        return [row(*fields), "fresh_water"]

    def clean(self) -> None:
        if self.cleaned_data.get("over") == ROUTE and self.cleaned_data.get("hex", "") is None:
            self.add_error("hex", "Enter the hex to travel to.")

    def journey(self) -> Journey:
        game, data = self.game, self.cleaned_data
        party, leg = game.party, game.plan.leg.but(terrain=data["terrain"], hours=data["hours"])
        atlas = game.atlas if data["over"] == ROUTE else None
        if atlas:
            is_bound_there = routes.position_on(party, atlas).stops[-1:] == (data["hex"],)
            if game.seat or not is_bound_there:
                stops = party.position.stops if party.position and is_bound_there else [data["hex"]]
                outcome, leg = routes.propose(party, stops, leg, game.ruleset, atlas)
                party = outcome.party
        evening = game.plan.evening.but(fresh_water=data["fresh_water"])
        plan = game.plan.but(leg=leg, weather=_WEATHERS[data["weather"]], evening=evening)
        return Journey.planned(party, plan, game.ruleset, atlas, None if atlas else data["days"])
