"""The settings of a day on the road."""

import re
from typing import Any

from django import forms

from campaign.campaigns import words
from campaign.campaigns.forms.rule_fields import PERCENT, die_field, edition_field
from campaign.campaigns.forms.rules_form import RulesForm
from campaign.parsing import amounts
from campaign.web.distances import DistanceField
from campaign.web.fields import AmountField, dc_field, tick
from campaign.web.form_layout import Folded, row, table
from campaign.web.ratios import InSixField
from rules.core.units import MILE
from rules.state.choices import Pace
from rules.state.presets import PRESETS
from rules.state.ruleset import HOURS_A_DAY, REST_HOURS, TRAVEL_HOURS, WAKING_HOURS
from rules.state.sightings import Unit
from rules.systems.system import Feature, GameSystem

_HOURS = amounts.count_of("h,hr,hour", example="8")
_SPEED = amounts.DISTANCE.also(MILE, "mph")
_QUARTER_MILE = MILE // 4
_A_DAY = re.compile(r"(?:\ba|per|/) ?day$")
_FOLLOWING_NORMAL = (
    *("slow_feet_a_day", "fast_feet_a_day"),
    *("slow_feet_an_hour", "normal_feet_an_hour", "fast_feet_an_hour"),
)


class _SpeedField(AmountField):
    """Miles an hour, or such as "20 a day"."""

    def to_python(self, value: Any) -> Any:
        typed, is_daily = _A_DAY.subn("", (value or "").strip().casefold())
        if not is_daily:
            return super().to_python(value)
        a_day = AmountField(amounts.DISTANCE, most=TRAVEL_HOURS * self.most).clean(typed)
        return super().to_python(f"{a_day}/{TRAVEL_HOURS * MILE}")


def _a_day(pace: Pace) -> AmountField:
    label = f"Miles a day at {pace} pace"
    return AmountField(amounts.DISTANCE, label=label, least=MILE, most=200 * MILE)


def _an_hour(where: str, **options: Any) -> AmountField:
    label = f"Miles an hour {where}"
    return _SpeedField(_SPEED, label=label, least=_QUARTER_MILE, most=25 * MILE, **options)


class TravelForm(RulesForm):
    title = "Travel"
    in_brief = words.travel

    slow_feet_a_day = _a_day(Pace.SLOW)
    normal_feet_a_day = _a_day(Pace.NORMAL)
    fast_feet_a_day = _a_day(Pace.FAST)
    slow_feet_an_hour = _an_hour("at slow pace")
    normal_feet_an_hour = _an_hour("at normal pace")
    fast_feet_an_hour = _an_hour("at fast pace")
    movement_for_a_mile = AmountField(
        label="Movement for each mile a day",
        least=1,
        most=60,
        help_text="At 5, a movement of 120 makes 24 miles. Each terrain has its share of them.",
    )
    river_feet_an_hour = _an_hour("by river", help_text="Or type “20 a day”.")
    march_after_hours = AmountField(
        _HOURS, label="Hours before a forced march", least=1, most=HOURS_A_DAY
    )
    march_base_dc = dc_field("Forced march’s base DC")
    longest_march_hours = AmountField(
        _HOURS, label="Hours of the longest march", least=1, most=HOURS_A_DAY
    )
    pace_effects = edition_field(
        "What pace does to checks",
        "advantage or disadvantage to navigate",
        "+5 or −5 to navigate",
        "all Survival, Perception and Stealth",
    )
    terrain_caps_pace = tick("Hard going caps the pace, and does not halve the miles")
    exhaustion_slows = tick("An exhausted walker slows the party")

    def prepare(self) -> None:
        super().prepare()
        if "normal_feet_a_day" in self.fields:
            self.fields["in_proportion"] = tick("Scale the other paces to match normal pace")

    def changes(self) -> dict[str, Any]:
        """A figure that was typed is kept. The others are scaled from the preset's own."""
        changes = super().changes()
        if changes.pop("in_proportion", False):
            preset = PRESETS[self.ruleset.preset]
            ratio = self.cleaned_data["normal_feet_a_day"] / preset.normal_feet_a_day
            for name in _FOLLOWING_NORMAL:
                field = self.base_fields[name]
                is_typed = self.cleaned_data[name] != getattr(self.ruleset, name)
                if isinstance(field, AmountField) and not is_typed:
                    scaled = round(getattr(preset, name) * ratio / _QUARTER_MILE) * _QUARTER_MILE
                    changes[name] = min(max(scaled, field.least), field.most)
        return changes

    def layout(self) -> list[Any]:
        paces = [(each.label, [f"{each}_feet_a_day", f"{each}_feet_an_hour"]) for each in Pace]
        march = ("march_after_hours", "march_base_dc", "longest_march_hours")
        return self.shown(
            table(["Miles in 8 hours", "Each later hour"], paces, "grid-two"),
            "in_proportion",
            "movement_for_a_mile",
            "river_feet_an_hour",
            row(*march, css_class="level"),
            "pace_effects",
            "terrain_caps_pace",
            "exhaustion_slows",
        )


class NavigationForm(RulesForm):
    title = "Navigators and sentries"
    in_brief = words.navigation

    strays_when_lost = tick(
        "A lost party strays, and loses no hours",
        help_text="The way is checked once a day, in secret. Only you see the true place.",
    )
    lost_die = die_field("Die for the hours lost")
    map_is_a_bonus = tick("A map gives +5, in place of advantage")
    cartographer_helps = tick("A cartographer gives the navigator advantage")
    gloom_hinders_navigation = tick("Night and storm give the navigator disadvantage")
    survey_halves_lost_time = tick("A surveyed map halves the hours lost")
    second_sentry_helps = tick("Two or more sentries have +5 passive Perception")

    @classmethod
    def title_in(cls, system: GameSystem) -> str:
        return cls.title if system.has(Feature.ROLES) else "Getting lost"


class ForagingForm(RulesForm):
    title = "Foraging and searching"
    in_brief = words.foraging
    newer_fields = ("search_hours", "search_dc", "search_in_six")

    forage_in_six = InSixField(label="Chance in 6 of finding food")
    forage_hours = AmountField(_HOURS, label="Hours that foraging takes", least=1, most=16)
    forage_die = die_field("Die for what is found")
    fast_foraging = tick("Foraging is allowed at fast pace")
    foragers_roll_alone = tick("Each forager rolls alone, for finds of their own")
    search_hours = AmountField(_HOURS, label="Hours to search a hex", least=1, most=16)
    search_dc = dc_field("Usual DC to find a hidden place")
    search_in_six = InSixField(label="Usual chance in 6 to find a hidden place")

    def layout(self) -> list[Any]:
        searching = row("search_hours", "search_dc", "search_in_six", css_class="level")
        return self.shown(
            row("forage_in_six", "forage_hours", "forage_die", css_class="level"),
            "fast_foraging",
            "foragers_roll_alone",
            searching if self.game.atlas else Folded("On a map", searching),
        )


class EncountersForm(RulesForm):
    title = "Encounters"
    in_brief = words.encounters
    newer_fields = (
        "checks_by_miles",
        "day_checks",
        "night_checks",
        "site_distance",
        "rolls_reactions",
    )

    checks_by_miles = forms.TypedChoiceField(
        label="Checks come",
        choices=[
            (True, "By the miles, and once at night"),
            (False, "So many a day and a night"),
        ],
        coerce=lambda chosen: chosen == "True",
    )
    encounter_chance = AmountField(
        PERCENT,
        label="Encounter chance, in percent",
        most=100,
        help_text="5 gives few encounters that each matter. A classic hexcrawl uses 33.",
    )
    encounter_miles = AmountField(
        amounts.count_of("mi,mile", example="6"), label="Miles between checks", least=1, most=100
    )
    day_checks = AmountField(label="Checks a day", most=WAKING_HOURS)
    night_checks = AmountField(label="Checks a night", most=REST_HOURS)
    surprise_in_six = InSixField(label="Chance in 6 of surprise")
    hunt_in_six = InSixField(label="Chance in 6 that a hunt meets game")
    wild_distance = DistanceField(Unit.YARDS, label="Encounter distance")
    surprised_distance = DistanceField(Unit.YARDS, label="Distance with surprise")
    site_distance = DistanceField(Unit.FEET, label="Distance at a site")
    rolls_reactions = tick("Roll 2d6 for the reaction of what is met")

    def layout(self) -> list[Any]:
        return self.shown(
            "encounter_chance",
            "checks_by_miles",
            row("encounter_miles", "day_checks", "night_checks", css_class="level"),
            row("surprise_in_six", "hunt_in_six", css_class="level"),
            row("wild_distance", "surprised_distance", "site_distance", css_class="level"),
            "rolls_reactions",
        )
