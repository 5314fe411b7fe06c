"""The paragraph put together: first what mattered, then the way, then the rest."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, takewhile

from campaign.words.lines import Line
from campaign.words.means import is_becalmed
from campaign.words.paragraph import doings, finding, hardship, journey, own_rules
from campaign.words.paragraph.happenings import Happenings
from campaign.words.paragraph.incidents import incidents
from campaign.words.paragraph.sites import sites_visited
from campaign.words.paragraph.straying import strayings
from campaign.words.paragraph.underground import is_underground
from rules.core.units import counted, miles
from rules.state.events.evening import DayEnded, DayOfRest, DaysSkipped
from rules.state.events.travel import EncounterBegan, ThreatSeen, Traveled

_PARTY = "The party "


def paragraph(day: Happenings) -> list[Line]:
    if _was_uneventful(day):
        lines = [journey.quiet_opening(day, [day]), *doings.provisioning(day), *_asides(day)]
    else:
        lines = _in_full(day)
    return _finished(lines, day)


def later_paragraph(rest: Happenings) -> list[Line]:
    """For the rest of a day whose beginning has been told, and may not have been quiet."""
    is_calm = _was_uneventful(rest) and not rest.has(Traveled)
    opening = [Line("The rest of the day passed quietly.")] if is_calm else []
    return _finished([*opening, *_in_full(rest)], rest)


def is_quiet(day: Happenings) -> bool:
    """Whether it is over, and can be told together with others like it."""
    return _was_uneventful(day) and not any(doings.corrections(day))


def quiet_paragraph(each_day: Sequence[Happenings]) -> list[Line]:
    """For several quiet days, the earliest first."""
    days = Happenings(event for day in each_day for event in day.events)
    opening = journey.quiet_opening(days, each_day)
    return _flowing([opening, *doings.provisioning(days), *_asides(days), *doings.foraging(days)])


def gist(each_day: Sequence[Happenings]) -> str:
    """A few words for the heading of a day, or of several."""
    if legs := [leg for day in each_day for leg in day.of(Traveled)]:
        directions = [way for way, _ in groupby(leg.direction for leg in legs if leg.feet)]
        feet = sum(leg.feet for leg in legs)
        way = ", then ".join(directions) if len(directions) <= 2 else ""
        return f"{miles(feet)} {way}".strip() if feet else _standstill(legs)
    stays = {_stay(day) for day in each_day}
    return stays.pop() if len(stays) == 1 else ""


def _standstill(legs: Sequence[Traveled]) -> str:
    if is_becalmed(legs):
        return "becalmed"
    return "lost" if any(leg.lost_hours for leg in legs) else "held up"


def _stay(day: Happenings) -> str:
    if is_underground(day):
        return "underground"
    if sites_visited(day):
        return "at a site"
    if ending := day.last(DayEnded):
        return journey.STAYS.get(ending.kind, "at rest" if day.of(DayOfRest) else "in camp")
    skipped = day.last(DaysSkipped)
    return f"{counted(skipped.days, 'day')} skipped" if skipped else ""


def _in_full(day: Happenings) -> list[Line]:
    first = [*_what_mattered(day), *doings.provisioning(day)]
    rest = [*journey.journey(day), *doings.deeds(day), *_asides(day), *doings.foraging(day)]
    if day.has(EncounterBegan, ThreatSeen):
        first, rest = [], first + rest
    early = _before_setting_out(day)
    return first + sorted(rest, key=lambda line: line not in early)


def _before_setting_out(day: Happenings) -> list[Line]:
    """The morning's news, which cannot come after the way, or an encounter told with its hour."""
    if not day.has(Traveled):
        return []
    morning = Happenings(takewhile(lambda event: not isinstance(event, Traveled), day.events))
    news = (doings.discoveries, doings.company, doings.provisioning, doings.hauls)
    return [line for lines_of in news for line in lines_of(morning)]


def _finished(lines: Sequence[Line], day: Happenings) -> list[Line]:
    return _flowing([*(lines or doings.chores(day)), *doings.corrections(day)])


def _what_mattered(day: Happenings) -> Iterator[Line]:
    yield from incidents(day)
    yield from hardship.hardships(day)
    yield from own_rules.tolls(day)
    yield from strayings(day)
    yield from finding.stops(day)
    yield from finding.finds(day)
    yield from doings.discoveries(day)
    yield from doings.company(day)
    yield from journey.setbacks(day)


def _asides(day: Happenings) -> Iterator[Line]:
    yield from doings.hauls(day)
    yield from doings.pastimes(day)
    yield from finding.vain_searches(day)
    yield from hardship.recoveries(day)
    yield from own_rules.takings(day)


def _was_uneventful(day: Happenings) -> bool:
    if not day.of(DayEnded) or journey.came_to_an_end(day):
        return False
    return not any(chain(_what_mattered(day), doings.deeds(day)))


def _flowing(lines: Iterable[Line]) -> list[Line]:
    """Of sentences in a row about the party, only the first names it."""
    flowing, follows = [], False
    for line in lines:
        is_about_it = line.text.startswith(_PARTY)
        they = f"They {line.text.removeprefix(_PARTY)}"
        flowing.append(line.but(text=they) if is_about_it and follows else line)
        follows = is_about_it
    return flowing
