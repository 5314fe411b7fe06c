from copy import deepcopy
from typing import Any

import msgspec
from django import forms
from django.core.exceptions import ValidationError

from campaign.campaigns.actions import campaigns
from campaign.campaigns.forms.changes import ChangesForm
from campaign.campaigns.forms.house_rules import RULE_FIELDS
from campaign.campaigns.forms.presets import preset_field
from campaign.campaigns.words import COUNTRIES_IN_BRIEF
from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.parsing.dates import read_calendar, read_months, write_months
from campaign.web.fields import AmountField, ProseField, TextField, choice
from campaign.web.form_layout import Folded, one_column, row
from campaign.web.forms import CrispyForm
from rules.core import limits
from rules.core.calendar import Calendar, Month
from rules.core.units import MILE
from rules.custom.countries import COUNTRIES
from rules.state.ruleset import DiceClimate, Preset
from rules.systems.games import foreign_settings

_SETTINGS_OF_1_0 = frozenset(
    """slow_feet_a_day normal_feet_a_day fast_feet_a_day slow_feet_an_hour normal_feet_an_hour
    fast_feet_an_hour river_feet_an_hour pace_effects terrain_caps_pace exhaustion_slows
    march_after_hours march_base_dc map_is_a_bonus cartographer_helps gloom_hinders_navigation
    lost_die survey_halves_lost_time forage_hours forage_die fast_foraging foragers_roll_alone
    second_sentry_helps encounter_chance encounter_miles tracks_supplies thirst thirst_dc hunger
    grace_days exhaustion recovery rests_need_a_haven variant_encumbrance cave_save_dc
    cave_dexterity_cap""".split()  # noqa: SIM905
)


class DatedForm(CrispyForm, forms.Form):
    name = TextField(label="Name of the campaign")
    date = TextField(label="Today’s date in the world", required=False, placeholder="3 March 1492")
    months = ProseField(
        rows=2,
        label="Months, for a calendar of your own",
        help_text="In order, each with its days: Thaw 30, Midsummer 1. For leap days: "
        "Frost 28 (29 every 4 years), or Leapfeast every 4 years.",
    )

    def today(self) -> int:
        raise NotImplementedError

    def clean_months(self) -> tuple[Month, ...]:
        return read_months(self.cleaned_data["months"])

    def clean(self) -> None:
        if {"date", "months"} <= self.cleaned_data.keys():
            date, months = self.cleaned_data["date"], self.cleaned_data["months"]
            try:
                if not date and write_months(months):
                    raise ValidationError("Give today’s date in that calendar.")
                self.calendar: Calendar | None = read_calendar(date, months, self.today())
            except ValidationError as error:
                self.add_error("date", error)


class NewCampaignForm(DatedForm):
    country = forms.TypedChoiceField(
        label="Where is it set?",
        choices=[(key, f"{e.name}: {COUNTRIES_IN_BRIEF[key]}") for key, e in COUNTRIES.items()],
        coerce=COUNTRIES.get,
        empty_value=None,
        initial="temperate",
        required=False,
        widget=forms.RadioSelect,
    )
    preset = preset_field(initial=Preset.EXPEDITION, required=False)
    day = AmountField(
        label="Day number", least=1, most=limits.FIRST_DAY, required=False, placeholder="1"
    )
    feet = AmountField(
        amounts.DISTANCE,
        label="Miles so far",
        most=limits.MILES * MILE,
        required=False,
        placeholder="0",
    )

    def today(self) -> int:
        day: int = self.cleaned_data.get("day") or 1
        return day

    def layout(self) -> list[Any]:
        under_way = Folded("Already under way?", row("day", "feet"), "date", "months")
        return ["name", one_column("country"), one_column("preset"), under_way]

    def start(self) -> dict[str, Any]:
        data = self.cleaned_data
        preset = data["preset"] or Preset.EXPEDITION
        return {
            "day": self.today(),
            "feet": data["feet"] or 0,
            "calendar": self.calendar,
            "preset": preset,
            "country": data["country"],
        }


class CampaignForm(ChangesForm, DatedForm):
    title = "Name and date"

    def prepare(self) -> None:
        self.initial["name"] = self.game.campaign.name
        if calendar := self.game.campaign.calendar:
            self.initial["date"] = calendar.date(self.today())
            self.initial["months"] = write_months(calendar.months)

    def today(self) -> int:
        return self.party.day

    def layout(self) -> list[Any]:
        is_own = bool(self["months"].value())
        return ["name", "date", Folded("A calendar of your own", "months", start_open=is_own)]

    def action(self) -> UnjournaledChange:
        changes = self.changes()
        own: dict[str, Any] = {"name": changes["name"]} if "name" in changes else {}
        if changes.keys() & {"date", "months"}:
            own["calendar"] = self.calendar
        rules = {name: changes[name] for name in changes.keys() & RULE_FIELDS}
        return UnjournaledChange.of(campaigns.configure, own, rules)


class AllSettingsForm(CampaignForm):
    """Every setting at once, as the Settings page of 1.0.0 posts them."""

    newer_fields = tuple(RULE_FIELDS.keys() - _SETTINGS_OF_1_0)
    only_sets_values = True

    def prepare(self) -> None:
        del self.fields["token"]
        self.fields |= deepcopy(RULE_FIELDS) | {"climate": choice(DiceClimate)}
        self.drop(foreign_settings(self.ruleset.preset))
        self.initial = msgspec.structs.asdict(self.ruleset)
        super().prepare()
