"""A field for the dice of an encounter's distance."""

import re
from typing import Any

from campaign.web.fields import DiceField
from campaign.words.travel import dice_sum
from rules.core.dice import DiceSum
from rules.state.sightings import Unit

_UNITS = {Unit.FEET: "feet|foot|ft|'|’|′", Unit.YARDS: "yards?|yds?"}


class DistanceField(DiceField):
    """Dice that count in tens. Reads 2d6, 2d6 × 10 and 2d6x10 feet alike."""

    def __init__(self, unit: Unit, *, label: str, **options: Any) -> None:
        super().__init__(label=f"{label}, × 10 {unit}", **options)
        self.unit = unit

    def prepare_value(self, value: Any) -> Any:
        return dice_sum(value) if isinstance(value, DiceSum) else value

    def to_python(self, value: Any) -> str:
        times_ten = rf" ?[×x*] ?10 ?({_UNITS[self.unit]})?\.?$"
        return re.sub(times_ten, "", super().to_python(value), flags=re.IGNORECASE).strip("()")
