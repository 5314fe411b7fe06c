"""A day in a cave: what went wrong, and then how far everyone got."""

from collections import defaultdict
from collections.abc import Iterator

from campaign.words.caving import RESCUES
from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, clauses, grouped, in_words, mid_sentence
from rules.core.units import duration, listed
from rules.core.value import Who
from rules.state.attempt import Mishap
from rules.state.events import caving

GOING_UNDERGROUND = (caving.Entered, caving.Stretched, caving.Freed)
_TIMES = {1: "", 2: " twice"}


def is_underground(day: Happenings) -> bool:
    return day.has(*GOING_UNDERGROUND)


def underground(day: Happenings) -> Iterator[Line]:
    yield from _stuck(day)
    if breathless := [each.who for each in day.of(caving.Stretched) if each.out_of_breath]:
        yield Line(sentence(f"{day.named(breathless)} ran out of breath underwater"), Tone.ALERT)
    if losses := grouped((e.name, e.who) for e in day.of(caving.GearLost) if e.name):
        things = listed(f"{who.name}’s {name}" for name, people in losses.items() for who in people)
        yield Line(sentence(f"The cave claimed {things}"), Tone.BAD)
    yield from _progress(day)
    yield from _still_inside(day)
    if rigged := dict.fromkeys(each.passage for each in day.of(caving.RopeRigged)):
        yield Line(sentence(f"The party rigged a line through {listed(rigged)}"))
    if out := len(day.of(caving.LightOut)):
        lights = "a light" if out == 1 else f"{in_words(out)} lights"
        yield Line(sentence(f"{lights} burned out"))


def _stuck(day: Happenings) -> Iterator[Line]:
    jams: dict[Who, list[str]] = defaultdict(list)
    rescues: dict[Who, caving.Freed] = {}
    for event in day.events:
        if isinstance(event, caving.Stretched) and event.mishap is Mishap.STUCK:
            jams[event.who].append(event.passage)
            rescues.pop(event.who, None)
        elif isinstance(event, caving.Freed):
            rescues[event.who] = event
    for who in jams | rescues:
        passages, deeds = jams[who], []
        if passages:
            times = _TIMES.get(len(passages), f" {in_words(len(passages))} times")
            deeds.append(f"got stuck{times} in {listed(dict.fromkeys(passages))}")
        if freed := rescues.get(who):
            by = f" by {names(freed.rescuers)}" if freed.rescuers else ""
            time = f" after {duration(freed.minutes)}" if freed.minutes else ""
            deeds.append(f"was {RESCUES[freed.way]}{by}{time}".rstrip(","))
        tone = Tone.ALERT if passages else Tone.PLAIN
        yield Line(sentence(f"{who.name} {clauses(deeds)}"), tone)


def _progress(day: Happenings) -> Iterator[Line]:
    """Those who went the same way share a sentence, which names only where it ended."""
    ways: dict[Who, list[caving.Emerged]] = defaultdict(list)
    for event in day.of(caving.Emerged):
        ways[event.who].append(event)
    for way, people in grouped((_way(exits), who) for who, exits in ways.items()).items():
        yield Line(sentence(f"{day.named(people)} {way}"))


def _way(exits: list[caving.Emerged]) -> str:
    last = exits[-1]
    through = [each.passage for each in exits if each.through]
    if not last.through:
        so_far = [f"got through {listed(dict.fromkeys(through))}"] if through else []
        return clauses([*so_far, f"backed out of {last.passage}"])
    first = next(each for each in exits if each.through and each.passage == last.passage)
    back = "and back " if first.chamber != last.chamber else ""
    passages = listed(dict.fromkeys(through))
    return f"got through {passages}, {back}to {mid_sentence(last.chamber) or 'the open air'}"


def _still_inside(day: Happenings) -> Iterator[Line]:
    inside: dict[Who, str] = {}
    for event in day.events:
        if isinstance(event, caving.Stretched) and event.mishap is not Mishap.STUCK:
            inside[event.who] = event.passage
        elif isinstance(event, caving.Stretched | caving.Emerged | caving.Moved | caving.Freed):
            inside.pop(event.who, None)
    for passage, people in grouped((passage, who) for who, passage in inside.items()).items():
        yield Line(sentence(f"{day.named(people)} got partway through {passage}"))
