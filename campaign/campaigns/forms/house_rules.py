"""The settings that a campaign can change from its preset's."""

from dataclasses import dataclass
from typing import Any

from crispy_forms.layout import HTML, Div
from django import forms

from campaign.parsing import amounts
from campaign.web.fields import AmountField, choice, dc_field, optional, tick
from campaign.web.form_layout import one_column, row, table
from campaign.web.forms import GameForm
from campaign.words.rulesets import PRESETS
from rules.core.units import MILE
from rules.state import presets
from rules.state.ruleset import HOURS_A_DAY, Edition, Pace, Ruleset

PERCENT = amounts.count_of("%,percent", example="5")
_HOURS = amounts.count_of("h,hr,hour", example="8")
_SPEED = amounts.DISTANCE.also(MILE, "mph")


def preset_field(**options: Any) -> forms.TypedChoiceField:
    labels = {each: f"{each.label}: {difference}" for each, difference in PRESETS.items()}
    return choice(Edition, labels=labels, label="Rules", widget=forms.RadioSelect, **options)


def _a_day(pace: Pace) -> AmountField:
    label = f"Miles a day at {pace} pace"
    return AmountField(amounts.DISTANCE, label=label, least=MILE, most=200 * MILE)


def _an_hour(where: str) -> AmountField:
    return AmountField(_SPEED, label=f"Miles an hour {where}", least=MILE // 4, most=25 * MILE)


def _die(label: str) -> forms.TypedChoiceField:
    choices = [(sides, f"d{sides}") for sides in (2, 3, 4, 6, 8, 10, 12)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int)


def _rule(label: str, *gists: str) -> forms.TypedChoiceField:
    labels = {each: f"{each.label}: {gist}" for each, gist in zip(Edition, gists, strict=True)}
    return choice(Edition, labels=labels, label=label)


def _group(heading: str, *fields: Any) -> Div:
    return Div(HTML(f"<h2>{heading}</h2>"), *fields, css_class="setting-group")


@dataclass(frozen=True)
class HouseRule:
    name: str
    label: str
    ours: str
    usual: str


class RuleFields(GameForm):
    """A field for each of `presets.SETTINGS`, under the same name."""

    slow_feet_a_day = _a_day(Pace.SLOW)
    normal_feet_a_day = _a_day(Pace.NORMAL)
    fast_feet_a_day = _a_day(Pace.FAST)
    slow_feet_an_hour = _an_hour("at slow pace")
    normal_feet_an_hour = _an_hour("at normal pace")
    fast_feet_an_hour = _an_hour("at fast pace")
    river_feet_an_hour = _an_hour("by river")
    pace_effects = _rule(
        "What pace does to checks",
        "advantage or disadvantage to navigate",
        "+5 or −5 to navigate",
        "all Survival, Perception and Stealth",
    )
    terrain_caps_pace = tick("Hard going caps the pace, and does not halve the miles")
    exhaustion_slows = tick("An exhausted walker slows the party")
    march_after_hours = AmountField(
        _HOURS, label="Hours before a forced march", least=1, most=HOURS_A_DAY
    )
    march_base_dc = dc_field("Forced march’s base DC")

    map_is_a_bonus = tick("A map gives +5, in place of advantage")
    cartographer_helps = tick("A cartographer gives the navigator advantage")
    gloom_hinders_navigation = tick("Night and storm give the navigator disadvantage")
    lost_die = _die("Die for the hours lost")
    survey_halves_lost_time = tick("A surveyed map halves the hours lost")

    forage_hours = AmountField(_HOURS, label="Hours that foraging takes", least=1, most=16)
    forage_die = _die("Die for what is found")
    fast_foraging = tick("Foraging is allowed at fast pace")
    foragers_roll_alone = tick("Each forager rolls alone, for finds of their own")

    second_sentry_helps = tick("Two or more sentries have +5 passive Perception")
    encounter_chance = AmountField(
        PERCENT,
        label="Encounter chance, in percent",
        most=100,
        help_text="5 gives few encounters that each matter. A classic hexcrawl uses 33.",
    )
    encounter_miles = AmountField(
        amounts.count_of("mi,mile", example="6"), label="Miles between checks", least=1, most=100
    )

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
    exhaustion = _rule(
        "Exhaustion", "a new effect each level", "a new effect each level", "−2 and −5 ft a level"
    )
    recovery = _rule(
        "Recovery in a long rest", "after a full meal", "after any food and water", "fed or not"
    )
    rests_need_a_haven = tick("Long rests only in safe havens")
    variant_encumbrance = tick("Variant encumbrance: a heavy load hinders checks and saves")

    cave_save_dc = dc_field("Caving save DC")
    cave_dexterity_cap = optional(
        label="Most that Dexterity adds in caving", most=10, placeholder="no cap"
    )

    def rule_groups(self) -> list[Any]:
        paces = [(each.label, [f"{each}_feet_a_day", f"{each}_feet_an_hour"]) for each in Pace]
        return [
            _group(
                "Travel",
                table(["Miles in 8 hours", "Each later hour"], paces, "grid-two"),
                row("river_feet_an_hour", "march_after_hours", "march_base_dc"),
                "pace_effects",
                "terrain_caps_pace",
                "exhaustion_slows",
            ),
            _group(
                "Navigation",
                "map_is_a_bonus",
                "cartographer_helps",
                "gloom_hinders_navigation",
                "survey_halves_lost_time",
                "lost_die",
            ),
            _group(
                "Foraging",
                row("forage_hours", "forage_die"),
                "fast_foraging",
                "foragers_roll_alone",
            ),
            _group("Encounters", row("encounter_chance", "encounter_miles"), "second_sentry_helps"),
            _group(
                "Survival",
                "tracks_supplies",
                "thirst",
                "hunger",
                row("thirst_dc", "grace_days"),
                "exhaustion",
                "recovery",
                "rests_need_a_haven",
                "variant_encumbrance",
            ),
            _group("Caving", row("cave_save_dc", "cave_dexterity_cap")),
        ]

    def house_rules(self) -> list[HouseRule]:
        ours = self.game.ruleset
        usual = presets.PRESETS[ours.preset]
        return [
            HouseRule(
                name, str(self[name].label), self._shown(name, ours), self._shown(name, usual)
            )
            for name in presets.SETTINGS
            if name in self.game.campaign.house_rules.overrides
        ]

    def _shown(self, name: str, ruleset: Ruleset) -> str:
        field, value = self.fields[name], getattr(ruleset, name)
        if isinstance(field, AmountField):
            return field.placeholder if value is None else field.written(value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        return value.label if isinstance(value, Edition) else f"d{value}"


class PresetForm(GameForm):
    preset = preset_field()

    def prepare(self) -> None:
        self.initial["preset"] = self.game.ruleset.preset

    def layout(self) -> list[Any]:
        return [one_column("preset")]
