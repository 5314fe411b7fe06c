"""A page has lines and rolls by the hundred, which a template's loops would be slow to draw."""

from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote

from django import template
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaign.history.readers.days import DayTold
from campaign.history.readers.tellings import DAYS_KEPT, Telling
from campaign.words.lines import Line, ShownDie, Tone, footnotes

register = template.Library()

_EMPHASES = {Tone.ALERT: "<strong>{}</strong>", Tone.BAD: '<span class="bad">{}</span>'}


@register.simple_tag
def paragraph(story: Iterable[Line]) -> SafeString:
    return mark_safe(" ".join(_EMPHASES.get(e.tone, "{}").format(escape(e.text)) for e in story))


@register.simple_tag
def ledger(day: DayTold) -> SafeString:
    return mark_safe("\n".join(f"<li>{escape(line.text)}</li>" for line in day.ledger))


@register.simple_tag
def explanations(day: DayTold) -> SafeString:
    """A day's rolls as list items, with a button for each die that can still be changed."""
    return _drawn_rolls(day.telling, day.changeable, day.game.pk)


@lru_cache(DAYS_KEPT // 2)
def _drawn_rolls(
    telling: Telling, changeable: tuple[tuple[int, frozenset[str]], ...], campaign: int
) -> SafeString:
    addresses: dict[str, str] = {}
    for entry, keys in changeable:
        addresses |= dict.fromkeys(keys, reverse("change_die", args=[campaign, entry]))

    def drawn(part: str | ShownDie) -> str:
        if isinstance(part, str):
            return escape(part)
        face, kind = part.face, "die kept" if part.kept else "die"
        mark = f"<small>{part.mark}</small>" if face.given else ""
        if not (address := addresses.get(face.key)):
            return f'<span class="{kind}">{face.value}</span>{mark}'
        does = f'hx-get="{address}?key={quote(face.key, "")}" title="Change this d{face.sides}"'
        return f'<button class="{kind}" {does}>{face.value}</button>{mark}'

    rolls = telling.explanations
    items = ["".join(map(drawn, each.parts)) for each in rolls] + footnotes(rolls)
    return mark_safe("".join(f"<li>{each}</li>" for each in items))
