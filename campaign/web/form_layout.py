"""Layout objects for crispy-forms.

Its own HTML and Fieldset run their text as a template, so users' text must go through these.
"""

from collections.abc import Container, Iterable
from typing import Any

from crispy_forms.bootstrap import InlineCheckboxes, InlineRadios
from crispy_forms.layout import Div, LayoutObject
from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe


class Text:
    def __init__(self, text: str, css_class: str = "") -> None:
        self.text, self.css_class = text, css_class

    def render(self, *args: Any, **kwargs: Any) -> str:
        return format_html('<div class="{}">{}</div>', self.css_class, self.text)


class Suggestions:
    """Values that a field with `list=` offers as one types."""

    def __init__(self, name: str, values: list[str]) -> None:
        self.name, self.values = name, values

    def render(self, *args: Any, **kwargs: Any) -> str:
        options = format_html_join("", '<option value="{}">', ([each] for each in self.values))
        return format_html('<datalist id="{}">{}</datalist>', self.name, options)


class Folded(LayoutObject):  # type: ignore[misc]
    """Fields behind a summary, which opens by itself when one of them has an error."""

    def __init__(self, summary: str, *fields: Any, start_open: bool = False) -> None:
        self.summary, self.fields, self.start_open = summary, list(fields), start_open

    def render(self, form: forms.BaseForm, context: Any, **kwargs: Any) -> str:
        faulty = any(pointer.name in form.errors for pointer in self.get_field_names())
        return format_html(
            '<details class="folded"{}><summary>{}</summary>{}</details>',
            " open" if faulty or self.start_open else "",
            self.summary,
            mark_safe(self.get_rendered_fields(form, context, **kwargs)),
        )


def row(*fields: Any, css_class: str = "") -> Div:
    return Div(*fields, css_class=f"fields {css_class}".strip())


def segmented(field: str) -> Div:
    return Div(InlineRadios(field), css_class="segmented")


def columns(field: str) -> Div:
    return Div(InlineCheckboxes(field), css_class="ticks")


def one_column(field: str) -> Div:
    """Radio buttons or ticks whose labels are long."""
    return Div(InlineRadios(field), css_class="one-column")


def table(headings: list[str], rows: list[tuple[str, list[str]]], css_class: str) -> Div:
    """A line for each member. The fields keep their own labels, for screen readers alone."""
    head = Div(*(Text(heading) for heading in ["", *headings]), css_class="grid-row grid-head")
    body = (Div(Text(name, "grid-name"), *cells, css_class="grid-row") for name, cells in rows)
    return Div(head, *body, css_class=f"grid {css_class}")


def pruned(layout: Iterable[Any], fields: Container[str]) -> list[Any]:
    """Without the fields that a form lacks, or the rows and folds that are left empty."""
    return [item for item in layout if _prune(item, fields)]


def _prune(item: Any, fields: Container[str]) -> bool:
    """Whether anything is left of it."""
    if isinstance(item, str):
        return item in fields
    if isinstance(item, LayoutObject) and item.get_field_names():
        item.fields = pruned(item.fields, fields)
        return bool(item.get_field_names())
    return True
