"""What happened, in figures. Events are stored, so a tag never changes and fields only grow."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any

from rules.state.events import (
    caches,
    camp,
    caving,
    crews,
    custom,
    evening,
    finding,
    gear,
    party,
    sites,
    straying,
    travel,
    waiting,
    world,
)
from rules.state.events.base import Caused, Event, Public

__all__ = [
    "EVENT_TYPES",
    "AnyEvent",
    "Event",
    "caches",
    "camp",
    "caving",
    "crews",
    "custom",
    "evening",
    "finding",
    "gear",
    "party",
    "sites",
    "straying",
    "travel",
    "waiting",
    "world",
]


def _kinds_of(base: type[Event]) -> Iterator[type[Event]]:
    for kind in base.__subclasses__():
        if kind not in (Public, Caused, caches.OfACache, custom.OfARule):
            yield kind
        yield from _kinds_of(kind)


EVENT_TYPES = tuple(_kinds_of(Event))
AnyEvent: Any = reduce(or_, EVENT_TYPES)
