"""A box that suggests what to type in it."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.safestring import SafeString

from campaign.web.form_layout import Suggestions


class SuggestingInput(forms.TextInput):
    def __init__(self, known: Iterable[str], attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs)
        self.known = list(known)

    def offers(self, text: str) -> list[str]:
        return self.known

    def render(
        self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None
    ) -> SafeString:
        if not self.known:
            return super().render(name, value, attrs, renderer)
        attrs = attrs or {}
        suggestions = Suggestions(f"{attrs.get('id', name)}-known", self.offers(value or ""))
        box = super().render(name, value, attrs | {"list": suggestions.name}, renderer)
        return SafeString(box + suggestions.render())
