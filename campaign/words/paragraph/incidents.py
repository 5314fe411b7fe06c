"""Encounters, checks, rules' notices and a cave in order, each with the harm that followed."""

import re
from collections.abc import Iterator, Sequence

from campaign.words import on_demand
from campaign.words.checks import check_words, is_a_called_chance
from campaign.words.encounters import when
from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, mid_sentence
from campaign.words.paragraph.harm import harm
from campaign.words.paragraph.own_rules import notice
from campaign.words.paragraph.sites import AT_A_SITE, exploring
from campaign.words.paragraph.underground import GOING_UNDERGROUND, underground
from rules.state.custom_rules import When
from rules.state.encounter import Moment
from rules.state.events import Event, travel
from rules.state.events.camp import Worked
from rules.state.events.custom import RuleAsked
from rules.state.events.travel import EncounterChoice, ThreatSeen
from rules.state.events.world import RolledOnDemand
from rules.state.plan import Pursuit

_GOING_IN = (*AT_A_SITE, *GOING_UNDERGROUND)
_ONE_OFF = (When.CALLED, When.DATE)
# By whether the threat was noticed, and whether the party was unseen. It may be no creature.
_MEETINGS = {
    (True, True): "{when}, {party} spotted {threat}, and went unseen",
    (True, False): "{when}, {party} encountered {threat}",
    (False, True): "{threat} passed close by {when}, and neither side saw the other",
    (False, False): "{threat} surprised {party} {when}",
}
# Where dice surprise a side, the two still meet.
_SURPRISES = _MEETINGS | {
    (True, True): "{when}, {party} surprised {threat}",
    (False, True): "{when}, {party} ran into {threat}, to the surprise of both",
}
_HAPPENING = "{when}, {party} came upon {threat}"
# What a table gives may be a sentence of its own, which cannot be a part of another.
_NO_MERE_NAME = re.compile(r"[.!?…:;,·]|\b(?:is|are|has|have|was|were)\b|(?:\S+\s+){7}")
# Such as "a boar, rooting".
_NAME_AND_ASIDE = re.compile(r"(?:an?|the|[0-9]+)(?: [\w’'-]+){1,3}, [^.!?…:;]+", re.IGNORECASE)


def incidents(day: Happenings) -> Iterator[Line]:
    in_a_cave = (n for n, event in enumerate(day.events) if isinstance(event, _GOING_IN))
    descent, told_to = next(in_a_cave, len(day.events) - 1), 0
    for place, event in enumerate(day.events):
        lines = [line] if (line := _incident(day, event, place)) else []
        if place == descent:
            lines += [*exploring(day), *underground(day)]
        if lines:
            yield from harm(day, told_to, place)
            yield from lines
            told_to = place
    yield from harm(day, told_to, len(day.events))


def _incident(day: Happenings, event: Event, place: int) -> Line | None:
    if isinstance(event, ThreatSeen):
        return _meeting(day, event)
    if isinstance(event, travel.EncounterBegan) and not _was_ignored(day.events[place + 1 :]):
        met = event.encounter
        name = met.threat.name or met.rolled.rpartition(" · ")[2]
        return _meeting(day, ThreatSeen.of(met).but(name=name))
    if isinstance(event, RolledOnDemand) and (event.about or event.tables):
        return on_demand.rolled(event, "rolled")
    if isinstance(event, Worked) and event.pursuit is Pursuit.HUNT:
        return _hunt(day, event)
    if isinstance(event, travel.EncounterEnded):
        return Line(sentence(event.text))
    if isinstance(event, RuleAsked) and event.when in _ONE_OFF and event.rolls:
        group_passed = not event.failed if event.as_one and event.rolls[1:] else None
        occasion = event.by.name if event.when is When.CALLED else ""
        return _check(day, travel.CheckCalled(occasion, event.rolls, group_passed))
    return _check(day, event) if isinstance(event, travel.CheckCalled) else notice(event)


def _was_ignored(later: Sequence[Event]) -> bool:
    """One that the players were shown has happened, whatever the GM then chose."""
    kinds = (travel.EncounterSettled, travel.EncounterShown)
    first = next((event for event in later if isinstance(event, kinds)), None)
    return isinstance(first, travel.EncounterSettled) and first.choice is EncounterChoice.IGNORE


def _hunt(day: Happenings, event: Worked) -> Line | None:
    """One that meets game is told by its meeting."""
    met = [each.moment for each in day.of(ThreatSeen)]
    met += [
        each.encounter.moment
        for place, each in enumerate(day.events)
        if isinstance(each, travel.EncounterBegan) and not _was_ignored(day.events[place + 1 :])
    ]
    if Moment.HUNT in met:
        return None
    return Line(sentence(f"{day.named(event.who)} went hunting, and met no game"))


def _meeting(day: Happenings, seen: ThreatSeen) -> Line:
    party, unnamed = "the party", "something"
    if seen.moment is Moment.HUNT:
        hunts = (each for each in day.of(Worked) if each.pursuit is Pursuit.HUNT)
        party, unnamed = day.named(who for each in hunts for who in each.who) or party, "game"
    threat, detail = mid_sentence(seen.name) or unnamed, ""
    wordings = _SURPRISES if seen.has_surprise_dice else _MEETINGS
    wording = _HAPPENING if seen.is_happening else wordings[seen.noticed, seen.unseen]
    if _NAME_AND_ASIDE.fullmatch(threat) and not _NO_MERE_NAME.search(threat.split(",")[0]):
        wording = wording.replace("{threat} ", "{threat}, ")
    elif _NO_MERE_NAME.search(threat):
        threat, detail = "something", f": {threat}"
    text = wording.format(party=party, threat=threat, when=when(seen.moment, seen.hour))
    return Line(sentence(text + detail), Tone.ALERT)


def _check(day: Happenings, event: travel.CheckCalled) -> Line:
    label = check_words(event.rolls[0].check)
    check = f"{'an' if label[0] in 'AEIOU' else 'a'} {label}"
    passed = [roll.who for roll in event.rolls if roll.passed]
    failed = [roll.who for roll in event.rolls if not roll.passed]
    if is_a_called_chance(event.rolls[0].check):
        whom = f" for {names(passed)}" if passed and event.group_passed is None else ""
        result = f"A {label} {'came up' if passed else 'did not come up'}{whom}"
    elif event.group_passed is not None:
        result = f"The party {'passed' if event.group_passed else 'failed'} a group {label}"
    elif passed and failed:
        result = f"{names(failed)} failed {check} that {names(passed)} passed"
    else:
        result = f"{day.named(passed or failed)} {'passed' if passed else 'failed'} {check}"
    return Line(" ".join(sentence(each) for each in (event.occasion, result) if each))
