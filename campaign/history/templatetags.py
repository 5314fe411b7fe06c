"""A page has rolls by the hundred, which a template's loops would be slow to draw."""

from urllib.parse import quote

from django import template
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaign.history.readers.days import DayTold
from campaign.words.lines import ShownDie

register = template.Library()


@register.simple_tag
def explanations(day: DayTold) -> SafeString:
    """A day's rolls as list items, with a button for each die that can still be changed."""
    address = reverse("change_die", args=[day.game.pk, day.latest_step]) if day.changeable else ""

    def drawn(part: str | ShownDie) -> str:
        if isinstance(part, str):
            return escape(part)
        face, kind = part.face, "die kept" if part.kept else "die"
        mark = f"<small>{part.mark}</small>" if face.given else ""
        if face.key not in day.changeable:
            return f'<span class="{kind}">{face.value}</span>{mark}'
        does = f'hx-get="{address}?key={quote(face.key, "")}" title="Change this d{face.sides}"'
        return f'<button class="{kind}" {does}>{face.value}</button>{mark}'

    return mark_safe("".join(f"<li>{''.join(map(drawn, e.parts))}</li>" for e in day.explanations))
