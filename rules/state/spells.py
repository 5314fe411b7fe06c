"""Spells that feed. What they make is for tonight's meal, though water can be carried on."""

from rules.core.units import GALLON, POUND
from rules.core.value import Value

BERRIES = 10
CREATED_FOOD = 45 * POUND
WATER_WITH_FOOD = 30 * GALLON
WATER_A_SLOT_LEVEL = 10 * GALLON
HIGHEST_SLOT = 9


class Spells(Value, frozen=True):
    """`create_water` is the level of the slot, or 0."""

    goodberry: bool = False
    create_food_and_water: bool = False
    create_water: int = 0

    @property
    def berries(self) -> int:
        """Each is a day's food for a creature of any size."""
        return BERRIES if self.goodberry else 0

    @property
    def food(self) -> int:
        return CREATED_FOOD if self.create_food_and_water else 0

    @property
    def water(self) -> int:
        with_food = WATER_WITH_FOOD if self.create_food_and_water else 0
        return with_food + WATER_A_SLOT_LEVEL * self.create_water


NO_SPELLS = Spells()
