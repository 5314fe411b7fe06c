"""The two or three figures that say most about a day."""

from collections.abc import Collection, Iterator
from itertools import chain, islice

from campaign.words.lines import Tone
from campaign.words.paragraph.happenings import Happenings
from campaign.words.paragraph.hardship import levels_gained
from campaign.words.paragraph.incidents import hit_points_lost
from rules.core.units import GALLON, counted, figure, miles, pounds
from rules.core.value import Value, Who
from rules.state.attempt import Mishap
from rules.state.events import camp, caving, evening, party, travel

_MOST = 3


class Figure(Value, frozen=True):
    """Such as "+6 lb" over "food found"."""

    amount: str
    label: str
    tone: Tone = Tone.PLAIN


def telling_figures(day: Happenings) -> list[Figure]:
    return list(islice(chain(_harm(day), _gains(day), _routine(day)), _MOST))


def _people(people: Collection[Who]) -> str:
    return next(iter(people)).name if len(people) == 1 else str(len(people))


def _gallons(pints: int) -> str:
    return f"{figure(pints / GALLON)} gal"


def _harm(day: Happenings) -> Iterator[Figure]:
    if dead := {each.who for each in day.of(party.Died)}:
        yield Figure(_people(dead), "died", Tone.BAD)
    if lost := hit_points_lost(day.of(party.HitPointsChanged)):
        whose = _people(lost) if len(lost) == 1 else f"among {len(lost)}"
        yield Figure(f"−{lost.total():,} hp", whose, Tone.BAD)
    if stuck := {each.who for each in day.of(caving.Stretched) if each.mishap is Mishap.STUCK}:
        yield Figure(_people(stuck), "got stuck", Tone.BAD)
    if tired := levels_gained(day):
        yield Figure(_people(tired), "gained exhaustion", Tone.BAD)
    if hours := sum(leg.lost_hours for leg in day.of(travel.Traveled)):
        yield Figure(counted(hours, "hour"), "lost", Tone.BAD)


def _gains(day: Happenings) -> Iterator[Figure]:
    if found := sum(each.new for each in day.of(camp.LeadSet)):
        yield Figure(str(found), "discovery" if found == 1 else "discoveries", Tone.GOOD)
    if through := {each.who for each in day.of(caving.Emerged) if each.through}:
        yield Figure(_people(through), "got through", Tone.GOOD)
    if food := sum(each.food for each in day.of(travel.Foraged)):
        yield Figure(f"+{pounds(food)}", "food found", Tone.GOOD)
    if water := sum(each.water for each in day.of(travel.Foraged)):
        yield Figure(f"+{_gallons(water)}", "water found", Tone.GOOD)


def _routine(day: Happenings) -> Iterator[Figure]:
    meals = [meal for meal in day.of(evening.Ate) if meal.fare is evening.MealSource.CARRIED]
    if water := sum(each.got for meal in meals if not meal.fresh_water for each in meal.water):
        yield Figure(f"−{_gallons(water)}", "water drunk")
    if food := sum(meal.food_drawn for meal in meals):
        yield Figure(f"−{pounds(food)}", "food eaten")
    if (ending := day.last(evening.DayEnded)) and ending.feet:
        yield Figure(miles(ending.total_feet), "so far")
