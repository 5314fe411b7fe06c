"""A field for tags."""

import re
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError

from campaign.parsing.tags import read_tags, split_tags
from campaign.web.fields import TextField, as_a_fields_error
from campaign.web.suggesting import SuggestingInput
from rules.core import limits
from rules.core.tags import Tags


class TagsInput(SuggestingInput):
    def __init__(self, known: Iterable[str] = ()) -> None:
        super().__init__(known, {"autocapitalize": "none"})

    def offers(self, text: str) -> list[str]:
        """A browser completes the whole box, so each tag is also offered after those it has."""
        has = split_tags(text)[: limits.TAGS]
        longer = [", ".join((*has, tag)) for tag in self.known if has and tag not in has]
        return longer + self.known


class TagsField(TextField):
    """Cleans to `Tags`, and suggests the `known` ones."""

    def __init__(self, *, known: Iterable[str] = (), **options: Any) -> None:
        defaults = {"label": "Tags", "required": False, "widget": TagsInput(known)}
        super().__init__(max_length=limits.NOTE_LENGTH, **defaults | options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list | tuple) else value

    def to_python(self, value: Any) -> str:
        return super().to_python(re.sub(r"[\r\n]+", ",", self.prepare_value(value) or ""))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return split_tags(self.to_python(initial)) != split_tags(self.to_python(data))

    def clean(self, value: Any) -> Tags:
        with as_a_fields_error():
            tags = read_tags(super().clean(value))
        if self.required and not tags:
            raise ValidationError(self.error_messages["required"])
        return tags
