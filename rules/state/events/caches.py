"""Gear left behind on purpose, and found again. `goods` are names and quantities."""

from typing import Self

from rules.state.events.base import Event
from rules.state.gear import Cache


class OfACache(Event, frozen=True):
    """Public, but for where a party that was astray really left it."""

    cache: Cache

    def for_players(self) -> Self:
        return self.but(cache=self.cache.as_believed)


class CacheLeft(OfACache, frozen=True, tag="cache_left"):
    goods: tuple[tuple[str, int], ...]


class CacheReached(OfACache, frozen=True, tag="cache_reached"):
    pass


class CacheTakenUp(OfACache, frozen=True, tag="cache_taken_up"):
    goods: tuple[tuple[str, int], ...]
