"""The day's weather, and the region of a party that has no map to say."""

from campaign.today.forms.plan.section import Section
from campaign.web.fields import choice, tick
from campaign.words.weather import weather
from rules.state.conveyances import ConveyanceKind
from rules.state.plan import Plan
from rules.state.weather import Sky, Temperature, Weather, Wind
from rules.survival.weather import can_be_together, usual_temperature

ROLLED = "rolled"
_WINDS = {Wind.CALM: "No wind", Wind.LIGHT: "Light wind", Wind.STRONG: "Strong wind"}


class WeatherSection(Section):
    """`hot` is no longer drawn. It is how a page of 1.0.0 gives the temperature."""

    temperature = choice(Temperature)
    wind = choice(Wind, labels=_WINDS)
    hot = tick("Hot")

    def prepare(self) -> None:
        planned, settled = self.game.plan.weather, self.party.today.conditions
        rolled = f"Rolled: {weather(settled)}" if settled.rolled else "Rolled weather"
        skies = [*((sky.value, sky.label) for sky in Sky), (ROLLED, rolled)]
        self.add_select("sky", "Weather", skies, planned.sky if planned else ROLLED)
        # A GM who overrules only the sky of a table's blizzard still has a freezing day.
        start = planned or Weather.of(
            temperature=settled.temperature if settled.name else Temperature.MILD
        )
        self.initial = {"temperature": start.temperature, "wind": start.wind, "hot": start.hot}
        if self.ruleset.regions and self.game.nearby is None:
            self._ask_region()

    def _ask_region(self) -> None:
        regions = [("", "In no region"), *((e.key, f"In {e.name}") for e in self.ruleset.regions)]
        region = self.ruleset.region(self.game.plan.leg.region)
        self.add_select("region", "Region", regions, region.key if region else "")

    @property
    def wind_matters(self) -> bool:
        """To sails or to a custom rule. One that has been chosen stays in view too."""
        conveyances = (line.conveyance for line in self.party.gear if line.conveyance)
        return (
            self.initial["wind"] is not Wind.LIGHT
            or any(each.kind is ConveyanceKind.SAILED for each in conveyances)
            or any(rule.is_on and rule.only_if.winds for rule in self.ruleset.custom_rules)
        )

    def revised(self, plan: Plan) -> Plan:
        if "region" in self.changed_names:
            plan = plan.but(leg=plan.leg.but(region=self.cleaned_data["region"]))
        return plan.but(weather=self._chosen())

    def _chosen(self) -> Weather | None:
        data = self.cleaned_data
        if data["sky"] == ROLLED:
            return None
        sky = Sky(data["sky"])
        ends_a_calm = sky.is_storm and data["wind"] is Wind.CALM and "sky" in self.changed_names
        wind = None if data["wind"] is Wind.LIGHT or ends_a_calm else data["wind"]
        return Weather.of(sky, self._temperature(sky), wind)

    def _temperature(self, sky: Sky) -> Temperature:
        """Where only the sky is chosen, and nothing has said how warm it is, the climate does."""
        data, changed = self.cleaned_data, self.changed_names
        temperature: Temperature = data["temperature"]
        if "hot" in changed and data["hot"] != temperature.is_hot:
            return Temperature.HOT if data["hot"] else Temperature.MILD
        if "sky" not in changed or "temperature" in changed:
            return temperature
        is_known = self.game.plan.weather or self.party.today.conditions.name
        if is_known and can_be_together(sky, temperature):
            return temperature
        return usual_temperature(self.game.planned, sky, self.ruleset)
