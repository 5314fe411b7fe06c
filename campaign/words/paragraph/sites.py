"""However many turns were spent at a site, they are one sentence."""

from collections.abc import Iterator

from campaign.words.lines import Line, Tone, sentence
from campaign.words.paragraph.happenings import Happenings, in_words, mid_sentence, spelled
from rules.state.events.caving import Stretched
from rules.state.events.sites import GrewWeary, SiteEntered, SiteLeft, TurnPassed

AT_A_SITE = (SiteEntered, TurnPassed)
_TIMES = {1: "once", 2: "twice"}


def sites_visited(day: Happenings) -> list[str]:
    return list(dict.fromkeys(e.site for e in day.events if isinstance(e, AT_A_SITE)))


def exploring(day: Happenings) -> Iterator[Line]:
    did_both = bool(day.of(Stretched)) and bool(day.of(TurnPassed))
    party = "Besides its time in the passages, the party" if did_both else "The party"
    for site in sites_visited(day):
        yield Line(sentence(f"{party} {_visit(day, site)}"))
        party = "The party"
    if weary := [who for each in day.of(GrewWeary) for who in each.who]:
        yield Line(sentence(f"{day.named(weary)} pressed on until they were weary"), Tone.BAD)


def _visit(day: Happenings, site: str) -> str:
    turns = [each for each in day.of(TurnPassed) if each.site == site]
    name, rests = mid_sentence(site), sum(each.resting for each in turns)
    if not turns:
        has_left = any(each.site == site for each in day.of(SiteLeft))
        return f"{'looked into' if has_left else 'entered'} {name}"
    length = spelled(len(turns), "turn")
    if rests == len(turns):
        return f"rested in {name} for {length}"
    resting = f", resting {_TIMES.get(rests, f'{in_words(rests)} times')}" if rests else ""
    return f"explored {name} for {length}{resting}"
