"""Searches, and the locations that stopped a day. Players' days have only the searches."""

from collections.abc import Iterator

from campaign.words.finding import stopped_at
from campaign.words.lines import Line, Tone, sentence
from campaign.words.paragraph.happenings import Happenings, mid_sentence
from campaign.words.paragraph.journey import arrivals
from rules.core.units import listed
from rules.state.events.finding import Searched, StoppedAtLocation


def stops(day: Happenings) -> Iterator[Line]:
    """A destination is told of as that."""
    for stop in (each.stop for each in day.of(StoppedAtLocation)):
        if not {each.name for each in stop.locations} <= {each.place for each in arrivals(day)}:
            where = mid_sentence(stopped_at(stop))
            yield Line(f"The day stopped at {where}, in hour {stop.hour}.", Tone.ALERT)


def finds(day: Happenings) -> Iterator[Line]:
    for search in (each for each in day.of(Searched) if each.found):
        who = day.named(roll.who for roll in search.rolls if roll.passed)
        found = listed(map(mid_sentence, search.found))
        yield Line(sentence(f"{who} searched the hex and found {found}"), Tone.ALERT)


def vain_searches(day: Happenings) -> Iterator[Line]:
    if people := [roll.who for each in day.of(Searched) if not each.found for roll in each.rolls]:
        yield Line(sentence(f"{day.named(people)} searched around the camp, and found nothing"))
