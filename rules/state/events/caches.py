"""Gear left behind on purpose, and found again. `goods` are names and quantities."""

from rules.state.events.base import Public
from rules.state.gear import Cache


class CacheLeft(Public, frozen=True, tag="cache_left"):
    cache: Cache
    goods: tuple[tuple[str, int], ...]


class CacheReached(Public, frozen=True, tag="cache_reached"):
    cache: Cache


class CacheTakenUp(Public, frozen=True, tag="cache_taken_up"):
    cache: Cache
    goods: tuple[tuple[str, int], ...]
