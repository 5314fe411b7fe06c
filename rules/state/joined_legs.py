"""A leg that an encounter cut in two, told as one to those who know of no encounter."""

import re
from cmath import phase, rect
from collections.abc import Sequence
from math import tau

from rules.core.units import listed
from rules.state.choices import COMPASS, Direction, Pace
from rules.state.events import Event
from rules.state.events.travel import Means, Tracked, Traveled
from rules.state.events.world import Reached

_POINT = tau / len(COMPASS)


def joined(before: Sequence[Event], after: Sequence[Event]) -> tuple[list[Event], list[Event]]:
    """The events of the steps on either side, with the later leg made part of the earlier.

    Legs stay apart if the way had ended, or if the party went on in another manner.
    """
    first, second = (next((e for e in s if isinstance(e, Traveled)), None) for s in (before, after))
    halt = next((each for each in before if isinstance(each, Reached)), None)
    if not (first and second and _carries_on(first, second, halt)):
        return list(before), list(after)
    repeated = [second, *(each for each in before if isinstance(each, Tracked))]
    return (
        [_sum(first, second) if each is first else each for each in before if each is not halt],
        [each for each in after if each not in repeated],
    )


def _carries_on(first: Traveled, second: Traveled, halt: Reached | None) -> bool:
    """On a map, the heading, the ground and the pace can all change within one leg."""
    if first.collapsed or (halt and halt.ending):
        return False
    kept = ["night", "stealth", "carried"]
    if halt is None:
        kept += ["direction", "terrain", "pace", "river", "road", "means"]
    return all(getattr(first, name) == getattr(second, name) for name in kept)


def _sum(first: Traveled, second: Traveled) -> Traveled:
    both = (first, second)
    paces = sorted({pace for e in both for pace in (e.pace, e.slowed_to) if pace}, key=Pace.rank)
    return first.but(
        direction=_overall_direction(both),
        terrain=_terrains(first.terrain, second.terrain),
        pace=paces[-1] if paces else None,
        slowed_to=paces[0] if paces[1:] else None,
        guides=tuple(dict.fromkeys(first.guides + second.guides)),
        means=_means(first, second),
        galloped=first.galloped or second.galloped,
        upstream=first.upstream and second.upstream,
        river=first.river and second.river,
        road=first.road and second.road,
        hours=first.hours + second.hours,
        lost_hours=first.lost_hours + second.lost_hours,
        delayed_hours=first.delayed_hours + second.delayed_hours,
        feet=first.feet + second.feet,
        collapsed=second.collapsed,
    )


def _means(first: Traveled, second: Traveled) -> tuple[Means, ...]:
    if not (first.means or second.means):
        return ()
    return tuple(dict.fromkeys((first.means or (Means(),)) + (second.means or (Means(),))))


def _overall_direction(legs: Sequence[Traveled]) -> Direction:
    way = sum(rect(leg.feet, COMPASS.index(leg.direction) * _POINT) for leg in legs)
    if not round(abs(way)):
        return legs[0].direction
    return COMPASS[round(phase(way) / _POINT) % len(COMPASS)]


def _terrains(first: str, second: str) -> str:
    """Each is stored as a list in words, such as "Forest and Hills"."""
    if first == second:
        return first
    return listed(dict.fromkeys(re.split(", | and ", f"{first}, {second}")))
