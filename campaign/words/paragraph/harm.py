"""Wounds, healing and death."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, clauses, grouped
from campaign.words.party import caused_by
from rules.core.units import counted
from rules.core.value import Who
from rules.party.exhaustion import Exhaustion
from rules.state.events import Event
from rules.state.events.camp import ShortRested
from rules.state.events.evening import Rested, Woke
from rules.state.events.party import (
    Died,
    ExhaustionCause,
    ExhaustionChanged,
    HitPointsChanged,
    Raised,
)

_DEATHS = {ExhaustionCause.THIRST: "died of thirst", ExhaustionCause.HUNGER: "died of hunger"}


def harm(day: Happenings, start: int, end: int) -> Iterator[Line]:
    """What befell the party between two places among the day's events."""
    if wounds := [each for each in day.events[start:end] if isinstance(each, HitPointsChanged)]:
        yield from _wounds(day, wounds)
    yield from _fates(day.events[start:end])


def hit_points_lost(wounds: Sequence[HitPointsChanged]) -> Counter[Who]:
    lost: Counter[Who] = Counter()
    for wound in wounds:
        lost[wound.who] += max(0, wound.before - wound.after)
    return +lost


def came_to(day: Happenings) -> list[Who]:
    """Those who were down, and ended the day on their feet."""
    is_up = {}
    for event in day.events:
        if isinstance(event, Woke):
            is_up[event.who] = True
        elif isinstance(event, HitPointsChanged) and not (event.before and event.after):
            is_up[event.who] = bool(event.after)
    return [who for who in is_up if is_up[who] and who.number not in day.dead]


def _wounds(day: Happenings, wounds: Sequence[HitPointsChanged]) -> Iterator[Line]:
    if not (lost := hit_points_lost(wounds)):
        return
    (most, worst), *lesser = grouped((n, who) for who, n in lost.most_common()).items()
    each = " each" if day.are_plural(worst) else ""
    cause, *other_causes = {wound.by for wound in wounds if wound.after < wound.before}
    to = "" if other_causes else caused_by(cause, "to")
    parts = [f"{day.named(worst)} lost {counted(most, 'hit point')}{each}{to}"]
    parts += [f"{names(people)} lost {amount:,}" for amount, people in lesser]
    down = [e.who for e in wounds if not e.after and e.who.number not in day.dead]
    if len(lost) == 1 and down:
        parts.append("went down")
    elif not lesser and not down:
        parts += _mending(day, lost)
    yield Line(sentence(clauses(parts)), Tone.BAD)
    if len(lost) > 1 and down:
        yield Line(sentence(f"{day.named(down)} went down"), Tone.BAD)


def _mending(day: Happenings, lost: Counter[Who]) -> Iterator[str]:
    """Only of wounds that were their whole day's, and were made good."""
    all_day, unhealed = hit_points_lost(day.of(HitPointsChanged)), _unhealed(day.events)
    if any(lost[who] != all_day[who] or who.number in day.dead for who in lost):
        return
    slept = {each.who: each.hp for rest in day.of(Rested) for each in rest.recoveries}
    if not any(unhealed[who] for who in lost):
        yield f"{'were' if day.are_plural(lost) else 'was'} healed"
    elif all(slept.get(who, 0) >= unhealed[who] > 0 for who in lost):
        yield f"slept {'it' if max(lost.values()) == 1 else 'them'} off"


def _unhealed(events: Iterable[Event]) -> Counter[Who]:
    """Healing counts only against the wounds that came before it."""
    unhealed: Counter[Who] = Counter()
    for event in events:
        if isinstance(event, HitPointsChanged):
            unhealed += Counter({event.who: event.before - event.after})
        elif isinstance(event, ShortRested):
            unhealed -= Counter({each.who: each.healed for each in event.healings})
    return unhealed


def _fates(events: Sequence[Event]) -> Iterator[Line]:
    fates: dict[Who, list[str]] = defaultdict(list)
    manners = {}
    for event, then in zip_longest(events, events[1:]):
        if isinstance(event, ExhaustionChanged) and event.after >= Exhaustion.KILLS:
            manners[event.who] = _DEATHS.get(event.cause, "died of exhaustion") + caused_by(
                event.by
            )
        elif isinstance(event, HitPointsChanged) and then == Died(event.who):
            manners[event.who] = "died" + caused_by(event.by)
        elif isinstance(event, Died):
            fates[event.who].append(manners.pop(event.who, "died"))
        elif isinstance(event, Raised):
            fates[event.who].append("came back from the dead")
    for fate, people in grouped((clauses(deeds), who) for who, deeds in fates.items()).items():
        yield Line(sentence(f"{names(people)} {fate}"), Tone.ALERT)
