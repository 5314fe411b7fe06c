"""Searches, and the locations that stopped a day. Players' days have only the searches."""

from collections.abc import Iterator

from campaign.words.lines import Line, Tone, sentence
from campaign.words.paragraph.happenings import Happenings, mid_sentence
from campaign.words.paragraph.journey import arrivals
from campaign.words.world import place
from rules.core.units import listed
from rules.state.events.camp import LeadSet
from rules.state.events.finding import Searched, StoppedAtLocation


def stops(day: Happenings) -> Iterator[Line]:
    """A destination or a discovery is told of as that."""
    told = {each.place for each in arrivals(day)}
    found = {each.lead.location for each in day.of(LeadSet) if each.new}
    places = dict.fromkeys(
        mid_sentence(place(each.hex, each.name))
        for event in day.of(StoppedAtLocation)
        for each in event.stop.locations
        if each.name not in told and each.number not in found
    )
    if places:
        yield Line(f"The day stopped at {listed(places)}.", Tone.ALERT)


def finds(day: Happenings) -> Iterator[Line]:
    for search in (each for each in day.of(Searched) if each.found):
        who = day.named(roll.who for roll in search.rolls if roll.passed)
        found = listed(map(mid_sentence, search.found))
        yield Line(sentence(f"{who} searched the hex and found {found}"), Tone.ALERT)


def vain_searches(day: Happenings) -> Iterator[Line]:
    if people := [roll.who for each in day.of(Searched) if not each.found for roll in each.rolls]:
        yield Line(sentence(f"{day.named(people)} searched around the camp, and found nothing"))
