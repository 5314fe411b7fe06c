"""The settings that a campaign can change from its preset's, a dialog for each topic."""

from typing import Any

from django import forms

from campaign.campaigns import words
from campaign.campaigns.actions import campaigns
from campaign.campaigns.forms.load_rules import LoadForm
from campaign.campaigns.forms.rules_form import RulesForm
from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.web.distances import DistanceField
from campaign.web.fields import AmountField, choice, dc_field, optional, tick
from campaign.web.form_layout import Text, one_column, row, table
from campaign.web.forms import ActionForm
from campaign.web.ratios import InSixField
from campaign.words.rulesets import PRESETS
from rules.caving.clock import MOST_TURNS, TURN
from rules.core.units import MILE
from rules.state.ruleset import (
    HOURS_A_DAY,
    REST_HOURS,
    WAKING_HOURS,
    Edition,
    Pace,
    Preset,
)
from rules.state.sightings import Unit
from rules.systems.games import obstacle_to_switching
from rules.systems.system import Feature, GameSystem

PERCENT = amounts.count_of("%,percent", example="5")
_NO_PRESET = "Choose one of the presets."
_HOURS = amounts.count_of("h,hr,hour", example="8")
_TURNS = amounts.count_of("turn", example="2")
_SPEED = amounts.DISTANCE.also(MILE, "mph")


def preset_field(**options: Any) -> forms.TypedChoiceField:
    labels = {each: f"{each.label}: {difference}" for each, difference in PRESETS.items()}
    return choice(Preset, labels=labels, label="Rules", widget=forms.RadioSelect, **options)


def _a_day(pace: Pace) -> AmountField:
    label = f"Miles a day at {pace} pace"
    return AmountField(amounts.DISTANCE, label=label, least=MILE, most=200 * MILE)


def _an_hour(where: str) -> AmountField:
    return AmountField(_SPEED, label=f"Miles an hour {where}", least=MILE // 4, most=25 * MILE)


def _burning(label: str) -> AmountField:
    return AmountField(
        amounts.SHORT_TIME,
        label=f"{label}, in minutes",
        least=TURN,
        most=MOST_TURNS * TURN,
        help_text="Or such as 6 turns, or 4 hours.",
    )


def _die(label: str) -> forms.TypedChoiceField:
    choices = [(sides, f"d{sides}") for sides in (2, 3, 4, 6, 8, 10, 12)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int)


def _rule(label: str, *gists: str) -> forms.TypedChoiceField:
    labels = {each: f"{each.label}: {gist}" for each, gist in zip(Edition, gists, strict=True)}
    return choice(Edition, labels=labels, label=label)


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
    river_feet_an_hour = _an_hour("by river")
    march_after_hours = AmountField(
        _HOURS, label="Hours before a forced march", least=1, most=HOURS_A_DAY
    )
    march_base_dc = dc_field("Forced march’s base DC")
    longest_march_hours = AmountField(
        _HOURS, label="Hours of the longest march", least=1, most=HOURS_A_DAY
    )
    pace_effects = _rule(
        "What pace does to checks",
        "advantage or disadvantage to navigate",
        "+5 or −5 to navigate",
        "all Survival, Perception and Stealth",
    )
    terrain_caps_pace = tick("Hard going caps the pace, and does not halve the miles")
    exhaustion_slows = tick("An exhausted walker slows the party")

    def layout(self) -> list[Any]:
        paces = [(each.label, [f"{each}_feet_a_day", f"{each}_feet_an_hour"]) for each in Pace]
        march = ("march_after_hours", "march_base_dc", "longest_march_hours")
        return self.shown(
            table(["Miles in 8 hours", "Each later hour"], paces, "grid-two"),
            "movement_for_a_mile",
            row("river_feet_an_hour", *march, css_class="level"),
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
    lost_die = _die("Die for the hours lost")
    map_is_a_bonus = tick("A map gives +5, in place of advantage")
    cartographer_helps = tick("A cartographer gives the navigator advantage")
    gloom_hinders_navigation = tick("Night and storm give the navigator disadvantage")
    survey_halves_lost_time = tick("A surveyed map halves the hours lost")
    second_sentry_helps = tick("Two or more sentries have +5 passive Perception")

    @classmethod
    def title_in(cls, system: GameSystem) -> str:
        return cls.title if system.has(Feature.ROLES) else "Getting lost"


class ForagingForm(RulesForm):
    title = "Foraging"
    in_brief = words.foraging

    forage_in_six = InSixField(label="Chance in 6 of finding food")
    forage_hours = AmountField(_HOURS, label="Hours that foraging takes", least=1, most=16)
    forage_die = _die("Die for what is found")
    fast_foraging = tick("Foraging is allowed at fast pace")
    foragers_roll_alone = tick("Each forager rolls alone, for finds of their own")

    def layout(self) -> list[Any]:
        return self.shown(
            row("forage_in_six", "forage_hours", "forage_die", css_class="level"),
            "fast_foraging",
            "foragers_roll_alone",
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
    day_checks = AmountField(label="Or checks a day", most=WAKING_HOURS)
    night_checks = AmountField(label="And checks a night", most=REST_HOURS)
    surprise_in_six = InSixField(label="Chance in 6 of surprise")
    hunt_in_six = InSixField(label="Chance in 6 that a hunt meets game")
    wild_distance = DistanceField(Unit.YARDS, label="Distance")
    surprised_distance = DistanceField(Unit.YARDS, label="With surprise")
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


class SuppliesForm(RulesForm):
    title = "Food and water"
    in_brief = words.supplies

    tracks_supplies = tick("Track food and water")
    thirst = _rule(
        "Thirst",
        "a save under half the need",
        "a save under the full need",
        "a level under half the need",
    )
    thirst_dc = dc_field("Thirst DC")
    hunger = _rule(
        "Hunger", "a half share is half a day", "a half share is half a day", "half is enough"
    )
    grace_days = AmountField(
        amounts.count_of("d,day", example="3"), label="Days of grace without food", most=60
    )
    whole_shares = tick("Food and water are served in whole shares, or not at all")
    water_only_where_dry = tick("Water is counted only in dry country")
    animals_need_feed = tick("Animals need feed where there is no grazing, as in a desert")


class RestForm(RulesForm):
    title = "Exhaustion and rest"
    in_brief = words.rest

    exhaustion = _rule(
        "Exhaustion", "a new effect each level", "a new effect each level", "−2 and −5 ft a level"
    )
    recovery = _rule(
        "Recovery in a long rest", "after a full meal", "after any food and water", "fed or not"
    )
    rests_need_a_haven = tick("Long rests only in safe havens")


class HealingForm(RulesForm):
    title = "Rest and death"
    in_brief = words.healing

    days_before_weary = AmountField(
        amounts.count_of("d,day", example="6"),
        label="Days of travel before the party is weary",
        most=60,
        help_text="With 0, it never is.",
    )
    rest_heals_die = _die("Die that a day of rest heals")
    dies_at_zero = tick("At 0 hit points a member is dead, and not just unconscious")


class CavingForm(RulesForm):
    title = "Caving"
    in_brief = words.caving

    cave_save_dc = dc_field("Caving save DC")
    cave_dexterity_cap = optional(
        label="Most that Dexterity adds in caving", most=10, placeholder="no cap"
    )


class TurnsForm(RulesForm):
    title = "Turns and lights"
    in_brief = words.turns

    torch_minutes = _burning("A torch burns for")
    lantern_minutes = _burning("A flask of oil burns for")
    wandering_turns = AmountField(
        _TURNS,
        label="Turns between wandering checks",
        most=MOST_TURNS,
        help_text="With 0, there are none.",
    )
    wandering_in_six = InSixField(label="Chance in 6 at each check")
    rest_every_turns = AmountField(
        _TURNS,
        label="One turn in how many is a rest",
        most=MOST_TURNS,
        help_text="With 0, none need be.",
    )

    def layout(self) -> list[Any]:
        return self.shown(
            row("torch_minutes", "lantern_minutes"),
            row("wandering_turns", "wandering_in_six"),
            "rest_every_turns",
        )


# By route. Between them they have a field for each of `presets.SETTINGS`.
TOPICS: dict[str, type[RulesForm]] = {
    "travel_rules": TravelForm,
    "navigation_rules": NavigationForm,
    "foraging_rules": ForagingForm,
    "encounter_rules": EncountersForm,
    "supply_rules": SuppliesForm,
    "load_rules": LoadForm,
    "rest_rules": RestForm,
    "healing_rules": HealingForm,
    "caving_rules": CavingForm,
    "turn_rules": TurnsForm,
}
RULE_FIELDS = {
    name: field
    for topic in TOPICS.values()
    for name, field in topic.base_fields.items()
    if name != "token"
}


class PresetForm(ActionForm):
    title, button = "Choose a preset", "Use this preset"
    only_sets_values = True
    preset = preset_field(error_messages=dict.fromkeys(("required", "invalid_choice"), _NO_PRESET))

    def prepare(self) -> None:
        del self.fields["token"]
        now = self.initial["preset"] = self.ruleset.preset
        self.obstacles = {each: obstacle_to_switching(self.party, now, each) for each in Preset}
        # The field still takes the others, so that a page left open is told why not.
        widget = self.fields["preset"].widget
        widget.choices = [each for each in widget.choices if not self.obstacles[each[0]]]

    def layout(self) -> list[Any]:
        note = "House rules carry over. Days already played keep their results."
        obstacles = dict.fromkeys(filter(None, self.obstacles.values()))
        return [one_column("preset"), *(Text(each, "quiet mb-2") for each in (note, *obstacles))]

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(campaigns.choose_preset, self.cleaned_data["preset"])
