"""Fields for a share of something, and for a chance."""

import re
from fractions import Fraction
from typing import Any

from django.core.exceptions import ValidationError

from campaign.parsing.amounts import Measure, count_of
from campaign.web.fields import AmountField, TextField
from campaign.words.checks import chance_words
from rules.core.units import FINEST_SHARE, share
from rules.state.custom_rules import Chance

_SHARE = Measure("a share, such as ⅔, 2/3 or 1.5", {"": 1, "%": Fraction(1, 100)})
_IN_SIX = re.compile(r"[ -]?(in[ -]?(6|six)|[/:] ?6)$")


class ShareField(AmountField):
    """What a figure is multiplied by."""

    def __init__(self, **options: Any) -> None:
        super().__init__(_SHARE, most=4, **options)

    def written(self, amount: float) -> str:
        return share(amount)

    def checked(self, sign: str, amount: Fraction) -> float:
        if not Fraction(1, 10) <= amount <= self.most:
            raise ValidationError(f"Enter 0.1 to {self.most}.")
        return float(amount.limit_denominator(FINEST_SHARE))


class InSixField(AmountField):
    """Reads 2, 2-in-6, 2 in 6 and 2/6 alike. Never is 0."""

    def __init__(self, **options: Any) -> None:
        super().__init__(count_of(example="2, for 2-in-6"), most=6, **options)

    def to_python(self, value: Any) -> Any:
        typed = " ".join((value or "").casefold().split())
        return super().to_python("0" if typed == "never" else _IN_SIX.sub("", typed) or typed)


class ChanceField(TextField):
    """Such as "2 in 6" or "25%"."""

    _pattern = re.compile(r"([0-9]{1,3})[ -]?(?:%|percent|(?:in|/|out of)[ -]?([0-9]{1,3}))")

    def prepare_value(self, value: Any) -> Any:
        return chance_words(value) if isinstance(value, Chance) else value

    def clean(self, value: Any) -> Chance:
        if not (match := self._pattern.fullmatch(super().clean(value).casefold())):
            raise ValidationError("Enter a chance such as 2 in 6, or 25%.")
        return Chance(int(match[1]), int(match[2] or 100))
