"""The two or three figures that say most about a day."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice

from campaign.words.lines import Tone
from campaign.words.paragraph.happenings import Happenings, grouped
from campaign.words.paragraph.hardship import food_drawn, levels_gained, water_drawn
from campaign.words.paragraph.harm import hit_points_lost
from campaign.words.paragraph.own_rules import meltings, stores_gained
from rules.core.units import GALLON, counted, figure, miles, pounds, rations
from rules.core.value import Value, Who
from rules.state.attempt import Mishap
from rules.state.custom_rules import Stuff
from rules.state.events import camp, caving, custom, evening, gear, party, travel

_MOST = 3


class Figure(Value, frozen=True):
    """Such as "+6 lb" over "food found"."""

    amount: str
    label: str
    tone: Tone = Tone.PLAIN


def telling_figures(day: Happenings, *, in_rations: bool = False) -> list[Figure]:
    food = rations if in_rations else pounds
    return list(islice(chain(_harm(day, food), _turns(day), _supplies(day, food)), _MOST))


def _people(people: Collection[Who]) -> str:
    return next(iter(people)).name if len(people) == 1 else str(len(people))


def _harm(day: Happenings, food: Callable[[int], str]) -> Iterator[Figure]:
    died = {each.who for each in day.of(party.Died)}
    if dead := [who for who in died if who.number in day.dead]:
        yield Figure(_people(dead), "died", Tone.BAD)
    elif died:
        yield Figure(_people(died), "died and came back", Tone.BAD)
    if lost := hit_points_lost(day.of(party.HitPointsChanged)):
        whose = _people(lost) if len(lost) == 1 else f"among {len(lost)}"
        yield Figure(f"−{lost.total():,} hp", whose, Tone.BAD)
    if stuck := {each.who for each in day.of(caving.Stretched) if each.mishap is Mishap.STUCK}:
        yield Figure(_people(stuck), "got stuck", Tone.BAD)
    gained = levels_gained(day)
    levels = {e.who: e.after for e in day.of(party.ExhaustionChanged) if e.who in gained}
    if worst := max(levels.values(), default=0):
        weariest = [who for who, level in levels.items() if level == worst]
        yield Figure(_people(weariest), f"at exhaustion {worst}", Tone.BAD)
    for name, people in grouped((e.name, e.who) for e in day.of(custom.EffectCaught)).items():
        yield Figure(_people(people), f"caught {name}", Tone.BAD)
    yield from _want(day, food)


def _want(day: Happenings, food: Callable[[int], str]) -> Iterator[Figure]:
    ending = day.last(evening.DayEnded)
    meals = [meal for meal in day.of(evening.Ate) if meal.fare is evening.MealSource.CARRIED]
    on_carried_water = any(e.water and not e.fresh_water for e in meals) and not meltings(day)
    if ending and ending.water == 0 and on_carried_water:
        yield Figure("0 gal", "water left", Tone.BAD)
    if ending and ending.food == 0 and any(meal.food for meal in meals):
        yield Figure(food(0), "food left", Tone.BAD)


def _turns(day: Happenings) -> Iterator[Figure]:
    if found := sum(each.new for each in day.of(camp.LeadSet)):
        yield Figure(str(found), "discovery" if found == 1 else "discoveries", Tone.GOOD)
    delays = sum(each.hours for each in day.of(custom.HoursLost))
    if hours := delays + sum(leg.lost_hours for leg in day.of(travel.Traveled)):
        yield Figure(counted(hours, "hour"), "lost", Tone.BAD)
    if through := {each.who for each in day.of(caving.Emerged) if each.through}:
        yield Figure(_people(through), "got through", Tone.GOOD)


def _supplies(day: Happenings, food: Callable[[int], str]) -> Iterator[Figure]:
    ending = day.last(evening.DayEnded)
    if found := sum(each.food for each in day.of(travel.Foraged)):
        yield Figure(f"+{food(found)}", "food found", Tone.GOOD)
    if (pints := _water_gained(day)) and not (ending and ending.water == 0):
        amount = f"{'+' if pints > 0 else '−'}{figure(abs(pints) / GALLON)} gal"
        yield Figure(amount, "water", Tone.GOOD if pints > 0 else Tone.PLAIN)
    if (eaten := food_drawn(day)) and not found and not (ending and ending.food == 0):
        yield Figure(f"−{food(eaten)}", "food eaten")
    if ending and ending.feet:
        yield Figure(miles(ending.total_feet), "so far")


def _water_gained(day: Happenings) -> int:
    """What was found, less what was drunk. That says nothing of a day with water to hand."""
    meals = day.of(evening.Ate)
    if (
        day.has(gear.Filled)
        or meltings(day)
        or any(e.fresh_water or e.fare is not evening.MealSource.CARRIED for e in meals)
    ):
        return 0
    spilled = sum(each.pints for each in day.of(evening.WaterLeftBehind))
    found = sum(each.water for each in day.of(travel.Foraged)) + stores_gained(day, Stuff.WATER)
    return found - spilled - water_drawn(day)
