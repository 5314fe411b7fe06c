"""How a search finds a hidden location."""

import re
from typing import Any

from django.core.exceptions import ValidationError

from campaign.web.fields import TextField, as_a_fields_error
from campaign.web.ratios import ChanceField
from campaign.words.finding import found_by_words
from rules.state.custom_rules import Chance
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature
from rules.world.searching import NO_CHANCE, as_played, require_findable

_NEVER = re.compile(r"never|none|no|0 ?(%|in 6)?")


class FoundByField(TextField):
    """Such as "DC 15", "2 in 6", "30%" or "never".

    A bare number is a DC or, with no DCs, a chance in 6.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.has_dcs = ruleset, system_of(ruleset).has(Feature.DCS)
        self.examples = f"{'DC 20, ' if self.has_dcs else ''}1 in 6, 30% or never"
        super().__init__(
            label="If hidden, a search finds it at",
            help_text=f"Such as {self.examples}.",
            placeholder=f"As usual: {found_by_words(as_played(None, ruleset))}",
            required=False,
        )

    def prepare_value(self, value: Any) -> Any:
        is_stored = isinstance(value, int | Chance)
        return found_by_words(as_played(value, self.ruleset)) if is_stored else value

    def clean(self, value: Any) -> int | Chance | None:
        if not (text := super().clean(value).casefold()):
            return None
        found_by = self._read(text)
        with as_a_fields_error():
            require_findable(found_by)
        return found_by

    def _read(self, text: str) -> int | Chance:
        if _NEVER.fullmatch(text):
            return NO_CHANCE
        if self.has_dcs and (dc := re.fullmatch(r"(?:dc:? ?)?([0-9]{1,3})", text)):
            return int(dc[1])
        if re.fullmatch(r"[0-9]{1,3}", text):
            return Chance(int(text))
        try:
            return ChanceField().clean(text.removesuffix(" chance"))
        except ValidationError:
            raise ValidationError(f"Enter something like {self.examples}.") from None
