"""An effect's bonus or penalty, as people type it: +2, -1d4, d6+1."""

import re
from typing import Any

from django.core.exceptions import ValidationError

from campaign.web.fields import TextField, bonus_field
from rules.core.dice import BONUS_SIDES, MOST_BONUS_DICE, BonusDice
from rules.core.units import listed

_SIGNS = str.maketrans("−–—‐", "----", " ")
_WITH_DICE = re.compile(r"(?P<sign>[+-]?)(?P<count>[0-9]*)d(?P<sides>[0-9]+)(?P<flat>[+-][0-9]+)?")


class BonusField(TextField):
    """Its value is the dice, if any, and the flat part."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def clean(self, value: Any) -> tuple[BonusDice | None, int]:
        text = super().clean(value).casefold()
        if "d" not in text:
            return None, _flat(text)
        if not (match := _WITH_DICE.fullmatch(text.translate(_SIGNS))):
            raise ValidationError("Enter a number or one kind of dice, such as +2, -1d4 or 1d6+1.")
        count, sides = int(match["count"] or 1), int(match["sides"])
        if not 1 <= count <= MOST_BONUS_DICE or sides not in BONUS_SIDES:
            kinds = listed((f"d{each}" for each in BONUS_SIDES), "or")
            raise ValidationError(f"An effect has 1 to {MOST_BONUS_DICE} dice: {kinds}.")
        return BonusDice(-count if match["sign"] == "-" else count, sides), _flat(match["flat"])


def _flat(text: str | None) -> int:
    return bonus_field("").clean(text) or 0
