"""The parts of a page that are cached, and sent only to a browser that does not have them."""

from dataclasses import dataclass
from hashlib import blake2b

from django import template
from django.core.cache import cache
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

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
        digest, html = self._draw(context) if context.get("is_as_typed") else self._cached(context)
        if digest in context["request"].headers.get(SHOWN, "").split():
            return format_html(_UNCHANGED, self.name)
        return format_html(_DRAWN, self.name, digest, mark_safe(html))

    def _cached(self, context: template.Context) -> tuple[str, str]:
        """A key holds one revision at a time, so that nothing outdated takes up room."""
        game: Game = context["game"]
        key = self._key(game, context)
        drawn: tuple[str, str]
        revision, drawn = cache.get(key, (None, None))
        if revision != game.revision:
            drawn = self._draw(context)
            cache.set(key, (game.revision, drawn))
        return drawn

    def _key(self, game: Game, context: template.Context) -> str:
        audience = "gm" if game.seat is None else "players" if self.is_shared else game.seat.pk
        variants = (variant.resolve(context) for variant in self.variants)
        return ":".join(map(str, ("panel", game.pk, audience, self.name, *variants)))

    def _draw(self, context: template.Context) -> tuple[str, str]:
        key, html = self._key(context["game"], context), self.nodelist.render(context)
        return blake2b(f"{key} {html}".encode(), digest_size=8).hexdigest(), html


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
