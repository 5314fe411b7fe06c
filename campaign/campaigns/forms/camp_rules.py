"""The settings of the meal and of rest."""

from campaign.campaigns import words
from campaign.campaigns.forms.rule_fields import die_field, edition_field
from campaign.campaigns.forms.rules_form import RulesForm
from campaign.parsing import amounts
from campaign.web.fields import AmountField, dc_field, tick


class SuppliesForm(RulesForm):
    title = "Food and water"
    in_brief = words.supplies
    newer_fields = ("always_doubles_water",)

    tracks_supplies = tick("Track food and water")
    heat_doubles_water = tick("Twice the water on a hot day")
    always_doubles_water = tick("Twice the water every day, whatever the weather")
    thirst = edition_field(
        "Thirst",
        "a save under half the need",
        "a save under the full need",
        "a level under half the need",
    )
    thirst_dc = dc_field("Thirst DC")
    hunger = edition_field(
        "Hunger", "a half share is half a day", "a half share is half a day", "half is enough"
    )
    grace_days = AmountField(
        amounts.count_of("d,day", example="3"), label="Days of grace without food", most=60
    )
    whole_shares = tick("Food and water are served in whole shares, or not at all")
    water_only_where_dry = tick("Water is counted only in dry country")
    animals_need_feed = tick("Animals need feed where there is no grazing, as in a desert")

    def prepare(self) -> None:
        super().prepare()
        if "hunger" not in self.fields:
            self.fields["grace_days"].label = "Days that a crew can go without food"


class RestForm(RulesForm):
    title = "Exhaustion and rest"
    in_brief = words.rest

    exhaustion = edition_field(
        "Exhaustion", "a new effect each level", "a new effect each level", "−2 and −5 ft a level"
    )
    recovery = edition_field(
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
    rest_heals_die = die_field("Die that a day of rest heals")
    dies_at_zero = tick("At 0 hit points a member is dead, and not just unconscious")
