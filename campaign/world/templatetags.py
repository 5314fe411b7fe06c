from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaign.web.game import Game
from campaign.world.drawing import svg
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.drawing.stamps import Stamp
from campaign.world.readers.straying import read_straying

register = template.Library()


@register.filter
def stamped(stamp: Stamp) -> SafeString:
    return mark_safe(svg.path(stamp))


@register.simple_tag
def drawing(sheet: MapDrawing, land_address: str = "") -> SafeString:
    """Given an address, the browser fetches the land from there, and keeps it."""
    if land_address:
        use = '<use href="{}#{}"/>'
        ground, places = (format_html(use, land_address, part) for part in ("ground", "places"))
        return mark_safe(svg.layers(sheet, ground, places))
    land = svg.land_of(sheet)
    return mark_safe(svg.layers(sheet, land.ground, land.places))


@register.filter
def straying(game: Game) -> str:
    return read_straying(game)


@register.filter
def numbered_hexes(sheet: MapDrawing) -> str:
    """For the script that numbers those in view: blocks of hexes, each by its opposite corners."""
    if not sheet.numbered:
        return ""
    blocks = (
        [(e, e) for e in sheet.centers] if sheet.fogged else [(sheet.grid.first, sheet.grid.last)]
    )
    return ",".join([f"{a.column} {a.row} {b.column} {b.row}" for a, b in blocks])
