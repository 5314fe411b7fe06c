"""Tags and filters that every template has."""

import json
import re
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, cast

from django import template
from django.conf import settings
from django.forms import BoundField, ChoiceField
from django.forms.utils import flatatt
from django.middleware.csrf import get_token
from django.urls import get_script_prefix, reverse
from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeString, mark_safe
from lucide.templatetags.lucide import lucide

from campaign.web.game import Game
from campaign.words import loads
from campaign.words.camp import progress
from campaign.words.conveyances import crew_in_brief, figures_in_brief
from campaign.words.narration import Span, spans_of, unmarked
from rules.core import units
from rules.party.burdens import slots_of
from rules.party.load import Load
from rules.state.gear import Gear
from rules.state.places import Spot

register = template.Library()
register.filter("flatatt", flatatt)

for wording in (
    units.coins,
    units.counted,
    units.duration,
    units.figure,
    units.gallons,
    units.miles,
    units.pounds,
    units.rations,
    units.share,
    units.signed,
    progress,
    crew_in_brief,
    figures_in_brief,
    unmarked,
):
    register.filter(wording.__name__, wording)


@register.filter
def narrated(narration: str) -> SafeString:
    """A GM's narration or the text of a location, with its bold, italics and links."""
    html = ""
    for address, spans in groupby(spans_of(narration), lambda span: span.address):
        words = mark_safe("".join(map(_emphasized, spans)))
        link = '<a href="{}" target="_blank" rel="noreferrer">{}</a>'
        html += format_html(link, address, words) if address else words
    return mark_safe(html)


def _emphasized(span: Span) -> str:
    html = format_html("<em>{}</em>", span.text) if span.italic else escape(span.text)
    return format_html("<strong>{}</strong>", html) if span.bold else html


@register.filter
def weight(pounds: float, game: Game) -> str:
    return loads.weight(pounds, game.ruleset)


@register.filter
def slots(line: Gear, game: Game) -> str:
    count = slots_of(line, game.ruleset)
    return units.counted(count, "slot") if count else "no slot"


@register.filter
def carried(load: Load, game: Game) -> str:
    return loads.carried(load, game.ruleset)


@register.filter
def own_template(game: Game, name: str) -> str:
    """The game system's version: for party/sheet.html, such as party/fifth/sheet.html."""
    folder, _, file = name.rpartition("/")
    return f"{folder}/{game.system.key}/{file}"


@register.filter
def place_name(game: Game, spot: Spot) -> str:
    return game.place_name(spot)


@register.filter
def undone(summary: str) -> str:
    """What follows "Undo" on its button. Whole days need no more than their numbers."""
    days = re.fullmatch(r"(?:resolve|go on), (days? [0-9–]+)", summary)
    return f" {days[1]}" if days else f": {summary}"


@register.filter
def control_class(field: BoundField) -> str:
    kind = "form-select" if field.widget_type == "select" else "form-control"
    return f"{kind} is-invalid" if field.errors else kind


@register.simple_tag
def url(route: str, *args: object) -> str:
    """In place of Django's own, which works out each of a page's hundred addresses anew."""
    return _address(route, args, get_script_prefix())


@lru_cache(maxsize=20_000)
def _address(route: str, args: tuple[object, ...], prefix: str) -> str:
    return reverse(route, args=args)


@register.simple_tag
def control(field: BoundField, **attributes: Any) -> SafeString:
    """A field that stands in a sentence, whose words are label enough for those who see them."""
    kind = "control is-invalid" if field.errors else "control"
    attributes |= {"class": kind, "aria-label": str(field.label)}
    if not isinstance(field.field, ChoiceField):
        return field.as_widget(attrs=attributes)
    # Today has a dozen, and a widget's own way of drawing them took a tenth of a resolved day.
    chosen, choices = str(field.value()), cast(list[tuple[str, str]], field.field.choices)
    drawn = "".join(_option(value, label, str(value) == chosen) for value, label in choices)
    given = flatatt(field.build_widget_attrs(attributes | {"id": field.auto_id}))
    return format_html('<select name="{}"{}>{}</select>', field.name, given, mark_safe(drawn))


@register.simple_tag
def posts(**values: Any) -> SafeString:
    """The values that a button posts. The page's script adds a one-use token."""
    return format_html('hx-vals="{}"', json.dumps(values))


@register.simple_tag(takes_context=True)
def csrf_cookie(context: template.Context) -> str:
    """Sets the cookie, and names it. Script reads it at each request, as signing in changes it."""
    if request := context.get("request"):
        get_token(request)
    return settings.CSRF_COOKIE_NAME


@register.simple_tag(takes_context=True)
def page_link(
    context: template.RequestContext, route: str, label: str, exact: bool = False, also: str = ""
) -> SafeString:
    """A link that is marked on its own page, those beneath it, and those of the route `also`."""
    pk, path = context["game"].pk, context.request.path
    address = url(route, pk)
    is_own = path == address if exact else path.startswith(address)
    if is_own or (also and path.startswith(url(also, pk))):
        return format_html('<a href="{}" aria-current="page">{}</a>', address, label)
    return format_html('<a href="{}">{}</a>', address, label)


@register.simple_tag
@cache
def icon(name: str) -> str:
    return lucide(name, size=16, aria_hidden="true", **{"class": "icon"})


@register.filter
def options(groups: list[tuple[str | None, list[dict[str, Any]], int]]) -> SafeString:
    """A page has them by the hundred, which a template's loops would be slow to draw."""
    parts = []
    for label, choices, _ in groups:
        drawn = "".join(_option(e["value"], e["label"], e["selected"]) for e in choices)
        parts.append(f'<optgroup label="{escape(label)}">{drawn}</optgroup>' if label else drawn)
    return mark_safe("".join(parts))


def _option(value: object, label: str, is_selected: bool) -> str:
    selected = " selected" if is_selected else ""
    return f'<option value="{escape(value)}"{selected}>{conditional_escape(label)}</option>'
