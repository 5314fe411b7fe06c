"""The settings of caves and other sites."""

from typing import Any

from campaign.campaigns import words
from campaign.campaigns.forms.rules_form import RulesForm
from campaign.parsing import amounts
from campaign.web.fields import AmountField, dc_field, optional
from campaign.web.form_layout import row
from campaign.web.ratios import InSixField
from rules.caving.clock import MOST_TURNS, TURN

_TURNS = amounts.count_of("turn", example="2")


def _burning(label: str) -> AmountField:
    return AmountField(
        amounts.SHORT_TIME,
        label=f"{label}, in minutes",
        least=TURN,
        most=MOST_TURNS * TURN,
        help_text="Or such as 6 turns, or 4 hours.",
    )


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
    wandering_in_six = InSixField(label="Chance in 6 at each check for wanderers")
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
