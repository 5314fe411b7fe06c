"""Markup that a page repeats by the hundred, which a template's loops would be slow to draw."""

from typing import Any
from urllib.parse import quote

from django import template
from django.forms.utils import flatatt
from django.urls import reverse
from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString, mark_safe

from campaign.history.readers.days import DayTold
from campaign.words.lines import Shown

register = template.Library()
register.filter("flatatt", flatatt)


@register.simple_tag
def workings(day: DayTold) -> SafeString:
    """A day's rolls as list items, with a button for each die that can still be changed."""
    address = reverse("change_die", args=[day.game.pk, day.latest_step]) if day.changeable else ""

    def drawn(part: str | Shown) -> str:
        if isinstance(part, str):
            return escape(part)
        face, kind = part.face, "die kept" if part.kept else "die"
        mark = f"<small>{part.mark}</small>" if face.given else ""
        if face.key not in day.changeable:
            return f'<span class="{kind}">{face.value}</span>{mark}'
        does = f'hx-get="{address}?key={quote(face.key, "")}" title="Change this d{face.sides}"'
        return f'<button class="{kind}" {does}>{face.value}</button>{mark}'

    return mark_safe("".join(f"<li>{''.join(map(drawn, e.parts))}</li>" for e in day.workings))


@register.filter
def options(groups: list[tuple[str | None, list[dict[str, Any]], int]]) -> SafeString:
    parts = []
    for label, choices, _ in groups:
        drawn = "".join(map(_option, choices))
        parts.append(f'<optgroup label="{escape(label)}">{drawn}</optgroup>' if label else drawn)
    return mark_safe("".join(parts))


def _option(choice: dict[str, Any]) -> str:
    value, selected = escape(choice["value"]), " selected" * choice["selected"]
    return f'<option value="{value}"{selected}>{conditional_escape(choice["label"])}</option>'
