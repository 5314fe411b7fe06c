"""How a search finds a hidden location."""

import re
from typing import Any

from django.core.exceptions import ValidationError

from campaign.web.fields import TextField, as_a_fields_error
from campaign.web.ratios import ChanceField
from campaign.words.finding import found_by_words
from rules.state.custom_rules import Chance
from rules.systems.system import Feature, GameSystem
from rules.world.searching import as_played, require_findable


class FoundByField(TextField):
    """Such as "DC 15", "2 in 6" or "30%". A bare number is a DC or, with no DCs, a chance in 6."""

    def __init__(self, system: GameSystem) -> None:
        self.system, self.has_dcs = system, system.has(Feature.DCS)
        self.examples = "DC 15, 2 in 6 or 30%" if self.has_dcs else "2 in 6 or 30%"
        super().__init__(
            label="If hidden, a search finds it at",
            help_text="Left empty, no search finds it.",
            placeholder=self.examples,
            required=False,
        )

    def prepare_value(self, value: Any) -> Any:
        stored = as_played(value, self.system) if isinstance(value, int | Chance) else None
        return found_by_words(stored) if stored else value

    def clean(self, value: Any) -> int | Chance | None:
        if not (text := super().clean(value).casefold()):
            return None
        found_by = self._read(text)
        with as_a_fields_error():
            require_findable(found_by)
        return found_by

    def _read(self, text: str) -> int | Chance:
        if self.has_dcs and (dc := re.fullmatch(r"(?:dc:? ?)?([0-9]{1,3})", text)):
            return int(dc[1])
        if re.fullmatch(r"[0-9]{1,3}", text):
            return Chance(int(text))
        try:
            return ChanceField().clean(text.removesuffix(" chance"))
        except ValidationError:
            raise ValidationError(f"Enter something like {self.examples}.") from None
