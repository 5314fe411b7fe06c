"""Stocking up, in one click for ten days or in a dialog for any number."""

from typing import Any

from django.core.exceptions import ValidationError

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.supplies import StockUp
from campaign.party.forms.holders import FOUND, is_in_town, payment_field
from campaign.party.readers.shopping import ShoppingList, read_shopping_list
from campaign.web.fields import AmountField, tick
from campaign.web.form_layout import pruned, row
from campaign.web.forms import ActionForm
from rules.core import limits
from rules.core.errors import Refused
from rules.state.weather import Weather
from rules.survival.melting import melting_rules
from rules.survival.needs import doubles_thirst
from rules.survival.outfitting import DRY_SPELL_DAYS, STOCK_DAYS, Prospect, prospect_of


class StockUpForm(ActionForm):
    def action(self) -> Edit:
        return StockUp(prospect_of(self.game.planned, self.ruleset))


class OutfitForm(ActionForm):
    """It begins with the party's own ground and season, which the way ahead may not share."""

    title = button = "Stock up"
    from_address = ("days",)
    days = AmountField(
        amounts.count_of("d,day", "10").also(7, "week"),
        label="For how many days",
        least=1,
        most=limits.FORECAST_DAYS,
        initial=STOCK_DAYS,
    )
    dry = tick("Dry country: all the water is carried")
    hot = tick("Hot weather: twice the water")
    melts = tick("Snow to melt: fuel instead of kegs of water")
    catches_rain = tick(f"Rain to catch: kegs of water for {DRY_SPELL_DAYS} days only")
    no_grazing = tick("No grazing: feed for the animals")

    def prepare(self) -> None:
        if not self.party.active:
            raise Refused("Nobody is with the party. Add a member first.")
        planned, ruleset = self.game.planned, self.ruleset
        here = prospect_of(planned, ruleset)
        self.initial["hot"] = here.doubled_water or doubles_thirst(
            planned.today.conditions, ruleset
        )
        self.initial["dry"] = not here.is_well_watered
        self.initial["melts"] = here.melts
        self.initial["catches_rain"] = here.catches_rain
        self.initial["no_grazing"] = not here.grazing
        self.fields["payment"] = payment_field(
            self.party, initial=0 if is_in_town(self.game) else FOUND
        )
        if not (ruleset.tracks_supplies and ruleset.water_only_where_dry):
            del self.fields["dry"]
        if not (ruleset.tracks_supplies and melting_rules(ruleset)):
            del self.fields["melts"]
        if not (ruleset.tracks_supplies and here.catches_rain):
            del self.fields["catches_rain"]
        has_animals = any(each.is_animal for each in self.party.active)
        heat_matters = doubles_thirst(Weather(hot=True), ruleset) != ruleset.always_doubles_water
        if not (ruleset.tracks_supplies and heat_matters):
            del self.fields["hot"]
        if not (ruleset.tracks_supplies and ruleset.animals_need_feed and has_animals):
            del self.fields["no_grazing"]

    def layout(self) -> list[Any]:
        country = ["dry", "hot", "melts", "catches_rain", "no_grazing"]
        return pruned([row("days", "payment"), *country], self.fields)

    def shopping_list(self) -> ShoppingList | None:
        """For the form as it stands, unless its days cannot be read."""
        try:
            days = self.fields["days"].clean(self["days"].value())
        except ValidationError:
            return None
        return read_shopping_list(self.game, self._prospect(days))

    def _prospect(self, days: int) -> Prospect:
        data = {name: self[name].value() for name in self.fields}
        grazing = not data.get("no_grazing")
        is_wet = "dry" in self.fields and not data.get("dry")
        return Prospect(
            days,
            data.get("hot", self.ruleset.always_doubles_water),
            grazing,
            topping_up=True,
            is_well_watered=is_wet,
            melts=data.get("melts", False),
            catches_rain=data.get("catches_rain", False),
        )

    def action(self) -> Edit:
        return StockUp(self._prospect(self.cleaned_data["days"]), self.cleaned_data["payment"])
