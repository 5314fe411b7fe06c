from typing import Any

import msgspec
from django import forms
from django.core.exceptions import ValidationError

from campaign.campaigns.actions import campaigns
from campaign.campaigns.forms.dates import read_calendar, read_months, write_months
from campaign.campaigns.forms.house_rules import PERCENT, RuleFields, preset_field
from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.web.fields import AmountField, ProseField, TextField, choice, dc_field, tick
from campaign.web.form_layout import Folded, one_column, row
from campaign.web.forms import ActionForm, CrispyForm
from rules.core import limits
from rules.core.calendar import Calendar, Month
from rules.core.units import MILE
from rules.state import presets
from rules.state.ruleset import TERRAINS, WATERS, Climate, Edition, Pace, Terrain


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
    preset = preset_field(initial=Edition.EXPEDITION, required=False)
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
        return ["name", one_column("preset"), under_way]

    def start(self) -> dict[str, Any]:
        data = self.cleaned_data
        preset = data["preset"] or Edition.EXPEDITION
        return {
            "day": self.today(),
            "feet": data["feet"] or 0,
            "calendar": self.calendar,
            "preset": preset,
        }


class SettingsForm(RuleFields, DatedForm):
    climate = choice(Climate, help_text="It decides which rolled temperatures are hot.")

    def prepare(self) -> None:
        calendar = self.game.campaign.calendar
        self.initial = msgspec.structs.asdict(self.game.ruleset) | {"name": self.game.campaign.name}
        if calendar:
            self.initial |= {
                "date": calendar.date(self.today()),
                "months": write_months(calendar.months),
            }

    def today(self) -> int:
        return self.party.day

    def settings(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("climate", *presets.SETTINGS)}

    def layout(self) -> list[Any]:
        own_months = Folded(
            "A calendar of your own", "months", start_open=bool(self["months"].value())
        )
        return ["name", row("date", "climate"), own_months, *self.rule_groups()]


class TerrainForm(ActionForm):
    """`number` counts from 1 in the ruleset's terrains, and 0 is a new one."""

    name = TextField()
    navigation_dc = dc_field("Navigation DC", required=False, placeholder="no check")
    forage_dc = dc_field("Forage DC", required=False, placeholder="nothing")
    encounter_chance = AmountField(
        PERCENT, label="Encounter %", most=100, required=False, placeholder="as usual"
    )
    look = forms.ChoiceField(
        label="On the map, it looks like", choices=[(e.key, e.name) for e in TERRAINS + WATERS]
    )
    fastest = choice(Pace, label="Fastest pace")
    difficult = tick("Difficult: it halves the distance")
    obscuring = tick("Obscuring: sentries have disadvantage")

    def prepare(self) -> None:
        chosen = self.game.ruleset.terrains[self.number - 1 : self.number] if self.number else ()
        self.title = f"Edit {chosen[0].name}" if chosen else "Add a terrain"
        self.kept = chosen[0] if chosen else Terrain("", "", None, None, look="grassland")
        self.initial = msgspec.structs.asdict(self.kept) | {"look": self.kept.look or self.kept.key}
        if self.ruleset.terrain_caps_pace:
            self.fields["difficult"].label = "Difficult"
        else:
            del self.fields["fastest"]

    def action(self) -> UnjournaledChange:
        typed = {name: value for name, value in self.cleaned_data.items() if name != "token"}
        terrain = self.kept.but(**typed)
        terrain = terrain.but(look="") if terrain.look == terrain.key else terrain
        return UnjournaledChange.of(campaigns.save_terrain, terrain)

    def layout(self) -> list[Any]:
        dcs = row("navigation_dc", "forage_dc", "encounter_chance")
        return [
            row("name", "look"),
            dcs,
            *({"fastest"} & self.fields.keys()),
            "difficult",
            "obscuring",
        ]
