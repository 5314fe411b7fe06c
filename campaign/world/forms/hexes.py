import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.web.fields import TextField
from rules.core import limits
from rules.state.hexes import Hex

_APART = re.compile(r"(-?[0-9]{1,4}) ?[.,/ ] ?(-?[0-9]{1,4})")
_TOGETHER = re.compile(r"(-?[0-9]{1,2})(-?[0-9]{2})")


def read_hex(typed: str) -> Hex:
    text = typed.casefold().replace("−", "-").removeprefix("hex").strip(" #()")
    if match := _APART.fullmatch(text) or _TOGETHER.fullmatch(text):
        return Hex(int(match[1]), int(match[2]))
    raise ValidationError("Enter a hex’s column and row, such as 0412.")


class HexField(TextField):
    def __init__(self, *, placeholder: str = "such as 0412", **options: Any) -> None:
        super().__init__(placeholder=placeholder, **options)

    def clean(self, value: Any) -> Hex | None:
        text = super().clean(value)
        return read_hex(text) if text else None


class StrokeField(forms.CharField):
    """The hexes that a drag went through, with spaces between."""

    def clean(self, value: Any) -> list[Hex]:
        named = super().clean(value).split()
        if len(named) > limits.STROKE:
            raise ValidationError(f"One stroke can cross at most {limits.STROKE:,} hexes.")
        return [read_hex(each) for each in named]
