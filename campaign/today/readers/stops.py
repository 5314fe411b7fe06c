"""What has stopped the day: a custom rule, a landing or a meeting."""

from dataclasses import dataclass, replace

from campaign.web.game import Game
from campaign.words.custom import moment
from campaign.words.paragraph.happenings import Happenings
from rules.day.embarking import hours_afloat
from rules.day.regrouping import with_those_waiting_here
from rules.party.caches import waiting_places
from rules.party.waiting import is_here
from rules.state.custom_rules import (
    When,
)
from rules.state.encounter import Moment
from rules.state.events.caches import CacheReached
from rules.state.events.custom import DayStopped
from rules.state.party import Party
from rules.state.ruleset import HOURS_A_DAY

_AT_A_MEETING = " where the others were left"


@dataclass(frozen=True)
class Stop:
    """With no `notes`, it was a landing or a meeting, or what befell at dawn ruled the plan out.

    One that came `with_another`, an encounter's or a location's, is over when that is.
    `hours_afloat` is how long the party could go on by a craft that has yet to rejoin it.
    """

    when: str
    notes: list[DayStopped]
    hours_left: int
    is_a_landing: bool = False
    with_another: bool = False
    is_a_meeting: bool = False
    hours_afloat: int = 0


def read_stop(game: Game, today: Happenings) -> Stop | None:
    stop = _stop(game, today)
    if stop is None or not stop.is_a_meeting:
        return stop
    if hours := game.plan_ahead.further_hours:
        return replace(stop, hours_left=min(hours, HOURS_A_DAY - game.party.today.hours))
    rejoined = with_those_waiting_here(game.party)
    return replace(stop, hours_afloat=hours_afloat(rejoined, game.plan, game.ruleset, game.atlas))


def _stop(game: Game, today: Happenings) -> Stop | None:
    if (halt := game.party.today.halt) is None:
        return _stop_with(game.party, today)
    location = game.party.today.stopped_at
    if halt.is_a_meeting:
        stop = Stop(_AT_A_MEETING, _notes_at(game.party.today.hours, today), halt.hours_left)
        return replace(stop, is_a_meeting=True, with_another=location is not None)
    if location:
        return _stop_beside(location.hour, halt.hours_left, today)
    if halt.is_a_landing:
        return Stop(" at the shore", [], halt.hours_left, is_a_landing=True)
    stops = [each for each in today.of(DayStopped) if each.when.can_stop_the_day]
    when = moment(stops[-1].when, stops[-1].hour) if stops else moment(When.DAWN, 0)
    notes = [each for each in stops if moment(each.when, each.hour) == when]
    return Stop(when, notes, halt.hours_left)


def _stop_with(party: Party, today: Happenings) -> Stop | None:
    """An encounter stands in for whatever else halts the leg in its hour."""
    if (encounter := party.today.encounter) is None or encounter.moment is not Moment.LEG:
        return None
    reached = {each.cache.site for each in today.of(CacheReached)}
    if any(is_here(party, place) and place.site in reached for place in waiting_places(party)):
        notes = _notes_at(encounter.hour, today)
        return Stop(_AT_A_MEETING, notes, 0, with_another=True, is_a_meeting=True)
    return _stop_beside(encounter.hour, encounter.hours_left, today)


def _notes_at(hour: int, today: Happenings) -> list[DayStopped]:
    return [e for e in today.of(DayStopped) if e.when.is_in_travel and e.hour == hour]


def _stop_beside(hour: int, hours_left: int, today: Happenings) -> Stop | None:
    notes = _notes_at(hour, today)
    return Stop(moment(When.HOUR, hour), notes, hours_left, with_another=True) if notes else None
