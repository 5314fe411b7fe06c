"""The parts of a page that are cached, and sent only to a browser that does not have them."""

from dataclasses import dataclass
from hashlib import blake2b

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaign.web.caching import until_changed
from campaign.web.game import Game

register = template.Library()
SHOWN = "Panels-Shown"
_DRAWN = '<div id="{}-panel" class="contents" data-digest="{}">{}</div>'
_UNCHANGED = '<div id="{}-panel" data-unchanged></div>'


@dataclass(eq=False)
class Panel(template.Node):
    name: str
    variants: list[FilterExpression]
    is_shared: bool
    nodelist: NodeList

    def render(self, context: template.Context) -> SafeString:
        game: Game = context["game"]
        own_seat = game.seat.pk if game.seat and not self.is_shared else ""
        key = ":".join(
            map(str, (self.name, own_seat, *(e.resolve(context) for e in self.variants)))
        )

        def draw() -> tuple[str, str]:
            html = self.nodelist.render(context)
            return blake2b(f"{key} {html}".encode(), digest_size=8).hexdigest(), html

        digest, html = draw() if context.get("is_as_typed") else until_changed(game, key, draw)
        if digest in context["request"].headers.get(SHOWN, "").split():
            return format_html(_UNCHANGED, self.name)
        return format_html(_DRAWN, self.name, digest, mark_safe(html))


@register.tag("panel")
@register.tag("shared_panel")
def panel(parser: Parser, token: Token) -> Panel:
    """`{% panel name variant... %}` is drawn once for each revision, viewer and variant.

    All GMs are one viewer, and for a `shared_panel` so are all players. What is inside must depend
    on nothing else, and should be read lazily. A page with `is_as_typed` is drawn afresh.
    """
    tag, name, *variants = token.split_contents()
    nodelist = parser.parse([f"end{tag}"])
    parser.delete_first_token()
    return Panel(name, list(map(parser.compile_filter, variants)), tag == "shared_panel", nodelist)
