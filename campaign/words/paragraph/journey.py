"""Where the party went, with all of the day's legs as one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from campaign.words import means
from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, clauses, in_words, mid_sentence, spelled
from campaign.words.paragraph.own_rules import lost_its_ride
from campaign.words.travel import ground
from campaign.words.weather import endured
from campaign.words.world import place
from rules.core.units import listed
from rules.state.choices import DayKind, Pace
from rules.state.events.evening import DayEnded, DayOfRest
from rules.state.events.travel import Navigated, Tracked, Traveled, WeatherSet
from rules.state.events.world import Ending, Reached
from rules.state.ruleset import TRAVEL_HOURS

STAYS = {DayKind.SITE: "at a site", DayKind.TOWN: "in town"}
_WEEK = 7
_STOPS = {
    Ending.WATER: "open water barred the way",
    Ending.EDGE: "the map ended",
    Ending.RIVER: "the river went no farther",
    Ending.ROAD: "the road ended",
}


def setbacks(day: Happenings) -> Iterator[Line]:
    legs = day.of(Traveled)
    if lost := sum(leg.lost_hours for leg in legs):
        who = day.named(each.roll.who for each in day.of(Navigated) if each.lost_face)
        time = f" for {spelled(lost, 'hour')}" if any(leg.feet for leg in legs) else ""
        yield Line(sentence(f"{who or 'the party'} lost the way{time}"), Tone.BAD)
    if collapsed := [who for leg in legs for who in leg.collapsed if who.number not in day.dead]:
        yield Line(sentence(f"{day.named(collapsed)} could go no farther"), Tone.BAD)
    if (trail := day.last(Tracked)) and not trail.kept:
        yield Line(
            sentence(f"{trail.who.name} lost the trail of {mid_sentence(trail.quarry)}"), Tone.BAD
        )


def came_to_an_end(day: Happenings) -> bool:
    return any(event.ending for event in day.of(Reached))


def arrivals(day: Happenings) -> list[Reached]:
    return [event for event in day.of(Reached) if event.ending is Ending.ARRIVED]


def journey(day: Happenings) -> Iterator[Line]:
    if not (legs := day.of(Traveled)):
        return
    hours = sum(leg.hours for leg in legs)
    time = spelled(hours, "hour") if hours else "less than an hour"
    manner = " by night" if all(leg.night for leg in legs) else ""
    manner += f" in {_sky(day)}" if _sky(day) else ""
    manner += means.on_foot(each for leg in legs for each in leg.means)
    if carried := dict.fromkeys(who for leg in legs for who in leg.carried):
        manner += f", carrying {names(carried)}"
    goals, last = listed(dict.fromkeys(map(_place, arrivals(day)))), day.last(Reached)
    if last and last.ending is Ending.ARRIVED:
        text = f"The party reached {goals}, after {time} {_manner_and_way(legs)}{manner}"
    else:
        deeds = [f"The party {_going(legs)} for {time}{manner}"]
        deeds += [f"reached {goals}"] if goals else []
        text = clauses([*deeds, _halt(day, last)] if last else deeds)
    yield Line(sentence(text))


def quiet_opening(days: Happenings, each_day: Sequence[Happenings]) -> Line:
    """Such as "A quiet day in town", or "A quiet week of travel along the coast"."""
    legs, count = days.of(Traveled), len(each_day)
    spent = Counter(_spent(day, legs) for day in each_day)
    if count == 1:
        is_long = sum(e.hours for e in legs if not means.ends_under_sail([e])) > TRAVEL_HOURS
        span = "night" if legs and all(leg.night for leg in legs) else "day"
        usual = "long but quiet" if is_long else "quiet"
        text = f"A {'hard' if legs and _is_stormy(days) else usual} {span}"
    elif count == _WEEK and len(spent) == 1:
        text = "A quiet week"
    else:
        text = f"{in_words(count)} quiet days"
    if len(spent) == 1:
        text += f" {next(iter(spent))}"
    else:
        text += ": " + clauses([f"{in_words(n)} {how}" for how, n in spent.items()])
    if count == 1 and _sky(days):
        text += f"{' in' if legs else ', with'} {_sky(days)}"
    if reached := days.last(Reached):
        text += f", ending {_at(reached)}"
    return Line(sentence(text))


def _spent(day: Happenings, legs: Sequence[Traveled]) -> str:
    if day.of(Traveled):
        return "becalmed" if means.is_becalmed(legs) else f"of travel {_manner_and_way(legs)}"
    return STAYS.get(day.of(DayEnded)[-1].kind, "of rest" if day.of(DayOfRest) else "in camp")


def _manner_and_way(legs: Sequence[Traveled]) -> str:
    if not any(leg.means for leg in legs):
        return _way(legs)
    return f"{means.manner(legs)}{_overland(legs)}"


def _overland(legs: Sequence[Traveled]) -> str:
    """The ground of the legs that were on it, for a party that has conveyances."""
    grounded = [leg for leg in legs if not means.is_off_the_ground([leg])]
    return f" {_way(grounded)}" if grounded else ""


def _going(legs: Sequence[Traveled]) -> str:
    if means.is_becalmed(legs):
        return "lay becalmed"
    if any(leg.means for leg in legs):
        hard = " hard" if any(leg.galloped for leg in legs) else ""
        return f"{means.verb(legs, past=True)}{hard}{_overland(legs)}"
    return "paddled" if all(leg.river for leg in legs) else f"{_verb(legs)} {_way(legs)}"


def _verb(legs: Sequence[Traveled]) -> str:
    paces = {pace for leg in legs for pace in (leg.pace, leg.slowed_to) if pace}
    if not any(leg.feet for leg in legs):
        return "wandered"
    if all(leg.stealth for leg in legs):
        return "crept"
    if sum(leg.hours for leg in legs) > TRAVEL_HOURS:
        return "pushed on"
    if paces == {Pace.SLOW}:
        return "went slowly"
    return "hurried" if paces == {Pace.FAST} else "traveled"


def _way(legs: Sequence[Traveled]) -> str:
    afoot = [leg for leg in legs if not leg.river]
    ways = ["by river"] if len(afoot) < len(legs) else []
    if afoot:
        by_road = all(leg.road for leg in afoot)
        ways.append(ground(", ".join(leg.terrain for leg in afoot), by_road=by_road))
    return listed(ways)


def _sky(day: Happenings) -> str:
    latest = day.last(WeatherSet)
    return endured(latest.weather) if latest else ""


def _is_stormy(day: Happenings) -> bool:
    latest = day.last(WeatherSet)
    return latest is not None and latest.weather.sky.is_storm


def _place(reached: Reached) -> str:
    return place(reached.hex, mid_sentence(reached.place))


def _at(reached: Reached) -> str:
    return f"{'at' if reached.place else 'in'} {_place(reached)}"


def _halt(day: Happenings, last: Reached) -> str:
    if last.ending is Ending.LANDED:
        return f"went ashore {_at(last)}"
    if last.ending:
        return f"stopped {_at(last)}, where {_STOPS[last.ending]}"
    if not day.of(DayEnded):
        return f"got as far as {_place(last)}"
    if not means.ends_under_sail(day.of(Traveled)):
        return f"camped {_at(last)}"
    return f"spent the night{'' if lost_its_ride(day) else ' aboard'} {_at(last)}"
