"""A map's shapes as SVG. There are too many of them for a template's loops."""

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaign.world.drawing.shapes import Label, MapDrawing, Stamp

register = template.Library()


@register.filter
def stamped(stamp: Stamp) -> SafeString:
    """A stamp holds only our own figures and colors."""
    extras = {
        "opacity": stamp.opacity < 1 and stamp.opacity,
        "stroke-dasharray": stamp.dash,
        "class": stamp.kind,
    }
    more = "".join(f' {name}="{value}"' for name, value in extras.items() if value)
    paint = f'fill="{stamp.fill}" stroke="{stamp.stroke}" stroke-width="{stamp.width}"'
    return mark_safe(f'<path d="{stamp.path}" {paint}{more}/>')


@register.simple_tag
def drawing(sheet: MapDrawing, numbers: bool = False) -> SafeString:
    parts = [stamped(stamp) for stamp in sheet.stamps if stamp.at]
    blocks = map(_block, sheet.numbers if numbers else ())
    return mark_safe("".join([*parts, *blocks, *map(_name, sheet.labels)]))


def _block(numbers: list[Label]) -> str:
    texts = "".join([f'<text x="{each.x}" y="{each.y}">{each.text}</text>' for each in numbers])
    first, last = numbers[0], numbers[-1]
    return f'<g class="numbers" data-span="{first.x} {first.y} {last.x} {last.y}">{texts}</g>'


def _name(label: Label) -> str:
    kind = "name secret" if label.is_secret else "name"
    return f'<text class="{kind}" x="{label.x}" y="{label.y}">{escape(label.text)}</text>'
