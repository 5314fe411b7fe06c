"""Encounters and called checks in their order, each followed by the wounds that came after it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, clauses, grouped, mid_sentence
from campaign.words.travel import when
from rules.core.units import counted
from rules.core.value import Who
from rules.state.events import Event, travel
from rules.state.events.evening import Rested
from rules.state.events.party import HitPointsChanged
from rules.state.events.travel import EncounterChoice, ThreatSeen

# By whether the threat was noticed, and whether the party was unseen.
_MEETINGS = {
    (True, True): "came into view {}, and did not see the party",
    (True, False): "met the party face to face {}",
    (False, True): "passed close by {}, and neither side saw the other",
    (False, False): "surprised the party {}",
}
# What a table gives may be a sentence of its own, which cannot be the subject of another.
_NO_MERE_NAME = re.compile(r"[.!?…:;,·]|\b(?:is|are|has|have|was|were)\b|(?:\S+\s+){7}")


def incidents(day: Happenings) -> Iterator[Line]:
    wounds: list[HitPointsChanged] = []
    for place, event in enumerate(day.events):
        if isinstance(event, HitPointsChanged) and event.after < event.before:
            wounds.append(event)
        elif line := _incident(day, event, place):
            yield from _wounds(day, wounds)
            yield line
            wounds = []
    yield from _wounds(day, wounds)


def _incident(day: Happenings, event: Event, place: int) -> Line | None:
    if isinstance(event, ThreatSeen):
        return _meeting(event)
    if isinstance(event, travel.EncounterBegan) and not _was_ignored(day.events[place + 1 :]):
        met = event.encounter
        name = met.threat.name or met.rolled
        return _meeting(ThreatSeen(met.moment, met.hour, name, met.unseen, met.noticed))
    return _check(day, event) if isinstance(event, travel.CheckCalled) else None


def _was_ignored(later: Sequence[Event]) -> bool:
    """One that the players were shown has happened, whatever the GM then chose."""
    kinds = (travel.EncounterSettled, travel.EncounterShown)
    first = next((event for event in later if isinstance(event, kinds)), None)
    return isinstance(first, travel.EncounterSettled) and first.choice is EncounterChoice.IGNORE


def _meeting(seen: ThreatSeen) -> Line:
    deed = _MEETINGS[seen.noticed, seen.unseen].format(when(seen.moment, seen.hour))
    if _NO_MERE_NAME.search(seen.name):
        return Line(sentence(f"Something {deed}: {mid_sentence(seen.name)}"), Tone.ALERT)
    return Line(sentence(f"{seen.name or 'Something'} {deed}"), Tone.ALERT)


def _check(day: Happenings, event: travel.CheckCalled) -> Line:
    label = event.rolls[0].check.kind.label
    passed = [roll.who for roll in event.rolls if roll.passed]
    failed = [roll.who for roll in event.rolls if not roll.passed]
    if event.group_passed is not None:
        result = f"The party {'passed' if event.group_passed else 'failed'} a group {label}"
    elif passed and failed:
        result = f"{names(failed)} failed the {label} that {names(passed)} passed"
    else:
        result = f"{day.named(passed or failed)} {'passed' if passed else 'failed'} the {label}"
    return Line(" ".join(sentence(each) for each in (event.occasion, result) if each))


def hit_points_lost(wounds: Sequence[HitPointsChanged]) -> Counter[Who]:
    lost: Counter[Who] = Counter()
    for wound in wounds:
        lost[wound.who] += max(0, wound.before - wound.after)
    return +lost


def _wounds(day: Happenings, wounds: Sequence[HitPointsChanged]) -> Iterator[Line]:
    if not wounds:
        return
    lost = hit_points_lost(wounds)
    (most, worst), *lesser = grouped((n, who) for who, n in lost.most_common()).items()
    each = " each" if len(worst) > 1 else ""
    parts = [f"{day.named(worst)} lost {counted(most, 'hit point')}{each}"]
    parts += [f"{names(people)} {amount:,}" for amount, people in lesser]
    down = [e.who for e in wounds if not e.after and e.who.number not in day.dead]
    slept = {e.who: e.hp for rest in day.of(Rested) for e in rest.recoveries}
    all_day = hit_points_lost(day.of(HitPointsChanged))
    if len(lost) == 1 and down:
        parts.append("went down")
    elif not lesser and all(slept.get(who, 0) >= lost[who] == all_day[who] for who in lost):
        parts.append(f"slept {'it' if most == 1 else 'them'} off")
    yield Line(sentence(clauses(parts)), Tone.BAD)
    if len(lost) > 1 and down:
        yield Line(sentence(f"{day.named(down)} went down"), Tone.BAD)
