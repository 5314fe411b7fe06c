"""Fields for what things weigh, in pounds or in coins, and the slots that they take."""

from fractions import Fraction
from typing import Any

from django.core.exceptions import ValidationError

from campaign.parsing import amounts
from campaign.parsing.amounts import Measure
from campaign.web.fields import AmountField
from rules.core import limits
from rules.state.ruleset import Ruleset


def weight_unit(ruleset: Ruleset) -> str:
    return "coins" if ruleset.weights_in_coins else "lb"


def in_the_campaigns_unit(pounds: Measure, ruleset: Ruleset) -> Measure:
    """It reads coins as well as pounds, and a bare number as whichever the campaign shows."""
    coin = Fraction(1, ruleset.coins_a_pound)
    if not ruleset.weights_in_coins:
        return pounds.also(coin, "cn,coin")
    return Measure("coins, such as 80 or 1,600", pounds.also(coin, ",cn,coin").units, is_large=True)


class WeightField(AmountField):
    """Cleans to pounds. Its label is given the campaign's unit."""

    def __init__(self, ruleset: Ruleset, label: str, **options: Any) -> None:
        measure = in_the_campaigns_unit(amounts.WEIGHT, ruleset)
        super().__init__(measure, label=f"{label} ({weight_unit(ruleset)})", **options)

    def checked(self, sign: str, amount: Fraction) -> float:
        self.require_in_bounds(amount)
        return float(amount)


class PerSlotField(AmountField):
    def __init__(self, **options: Any) -> None:
        measure = Measure("a number, such as 3 or ½", {"": 1})
        super().__init__(measure, most=limits.QUANTITY, required=False, **options)

    def written(self, amount: float) -> str:
        return str(Fraction(amount).limit_denominator(limits.BULK))

    def checked(self, sign: str, amount: Fraction) -> float:
        self.require_in_bounds(amount)
        if 0 < amount < Fraction(1, limits.BULK):
            raise ValidationError(f"One thing takes at most {limits.BULK:,} slots.")
        return float(amount)
