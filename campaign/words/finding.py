"""Locations that were passed, stopped at or searched for."""

from campaign.words.checks import chance_words, rolled
from campaign.words.lines import Line, RollExplanation, Told, Tone, describe, doing, sentence
from campaign.words.world import place
from rules.core.units import listed
from rules.state.custom_rules import Chance
from rules.state.events import finding
from rules.state.location_stops import LocationStop


def found_by_words(found_by: int | Chance | None) -> str:
    """Such as "DC 15", "2 in 6" or "30%", or "never"."""
    if found_by is None:
        return "never"
    return f"DC {found_by}" if isinstance(found_by, int) else chance_words(found_by)


def stopped_at(stop: LocationStop) -> str:
    return place(stop.locations[0].hex, listed(each.name for each in stop.locations))


@describe.register
def _(event: finding.Passed) -> Told:
    for each in event.locations:
        where = place(each.hex, each.name)
        if each.is_unseen:
            yield Line(f"The party passes {where} without seeing it.", Tone.ALERT)
        else:
            yield Line(f"The party comes by {where}, which has private notes.", Tone.ASIDE)


@describe.register
def _(event: finding.StoppedAtLocation) -> Told:
    yield Line(f"The day stops at {stopped_at(event.stop)}, in hour {event.stop.hour}.", Tone.ALERT)


@describe.register
def _(event: finding.StopEnded) -> Told:
    yield Line("The party camps there." if event.camps else "The day goes on.", Tone.BOOKKEEPING)


@describe.register
def _(event: finding.Searched) -> Told:
    if not event.found:
        yield Line("The search finds nothing.")
    for roll in event.rolls:
        how = skill.label if (skill := roll.check.kind.skill) else "a d6"
        yield rolled(roll, f"searches with {how}", "a find" if roll.passed else "no find")


@describe.register
def _(event: finding.SearchedFor) -> Told:
    result = f"{doing(event.finders, 'finds', 'find')} it" if event.finders else "nobody finds it"
    hidden = f"{event.name} is hidden here, at {found_by_words(event.found_by)}"
    yield Line(sentence(f"{hidden}: {result}"), Tone.ASIDE)
    for who, face in event.faces:
        needed = f" on a d{face.sides}, for {found_by_words(event.found_by)}. Low finds it."
        yield RollExplanation.of(f"{who.name}’s chance to find {event.name}: ", face, needed)
