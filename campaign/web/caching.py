"""What was read or drawn for a game, kept for as long as its revision stands."""

from collections.abc import Callable
from typing import TypeVar

from django.core.cache import cache

from campaign.web.game import Game

T = TypeVar("T")


def until_changed(game: Game, name: str, make: Callable[[], T]) -> T:
    """GMs and players never share. A name holds one revision, so nothing outdated takes room."""
    key = f"{game.pk}:{'players' if game.seat else 'gms'}:{name}"
    kept: tuple[int, T] | None = cache.get(key)
    if kept is None or kept[0] != game.revision:
        kept = game.revision, make()
        cache.set(key, kept)
    return kept[1]
