"""The amount of food, water, gear or coins that a rule gives or takes."""

from collections.abc import Mapping
from typing import Any

from campaign.parsing import amounts
from campaign.parsing.dice import dice_and_worth
from campaign.web.fields import AmountField, DiceField, TextField
from campaign.words.rule_results import dice_words
from rules.core.dice import DiceSum
from rules.custom import soundness
from rules.state.custom_rules import Stuff


class StoresField(TextField):
    """Such as "2d6", "½", "1d4 pints" or "2d6 × 10 gp". Cleans to dice, and a point's worth."""

    _measures = {
        Stuff.FOOD: amounts.FOOD,
        Stuff.WATER: amounts.WATER,
        Stuff.GEAR: amounts.count_of("unit", "3"),
        Stuff.COINS: amounts.MONEY,
    }
    stuff = Stuff.FOOD

    def __init__(self, coins: Mapping[str, int], **options: Any) -> None:
        super().__init__(**options)
        self._measures = self._measures | {Stuff.COINS: amounts.money(coins)}

    @classmethod
    def written(cls, stuff: Stuff, dice: DiceSum, unit: int) -> str:
        worth = cls._worth(cls._measures[stuff])
        if not dice.count and cls._in_points(stuff, dice.bonus * unit) == (dice, unit):
            return worth.written(dice.bonus * unit)
        if unit == cls._measures[stuff].units[""]:
            return dice_words(dice) + (" gp" if stuff is Stuff.COINS else "")
        return f"{dice_words(dice)} × {worth.written(unit)}"

    def clean(self, value: Any) -> tuple[DiceSum, int]:
        text, worth = super().clean(value).casefold(), self._worth(self._measures[self.stuff])
        if not (parts := dice_and_worth(text)):
            return self._in_points(self.stuff, worth.clean(text))
        dice = DiceField().clean(parts[0])
        assert dice is not None, "they are never blank"
        return dice, worth.clean(parts[1])

    @staticmethod
    def _worth(measure: amounts.Measure) -> AmountField:
        return AmountField(measure, least=1, most=soundness.MOST_FLAT * int(measure.units[""]))

    @classmethod
    def _in_points(cls, stuff: Stuff, amount: int) -> tuple[DiceSum, int]:
        """Whole pounds, gallons, things or gold are counted, and any other amount is one point."""
        usual = int(cls._measures[stuff].units[""])
        count, rest = divmod(amount, usual)
        return (DiceSum(bonus=1), amount) if rest else (DiceSum(bonus=count), usual)
