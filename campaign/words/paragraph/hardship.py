"""Want and exhaustion, each told once for all who suffered it."""

from collections import Counter
from collections.abc import Iterator

from campaign.words.evening import HINDRANCES
from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, clauses, grouped, in_words, spelled
from campaign.words.paragraph.harm import came_to
from campaign.words.paragraph.own_rules import meltings, stores_gained
from rules.core.units import listed, pounds
from rules.core.value import Who
from rules.party.exhaustion import Exhaustion
from rules.state.custom_rules import Stuff
from rules.state.events import evening
from rules.state.events.crews import HandsLost
from rules.state.events.evening import MealSource, RestObstacle
from rules.state.events.party import ExhaustionCause, ExhaustionChanged, HitPointsChanged
from rules.state.events.travel import Foraged

_CAUSES = {
    ExhaustionCause.MARCH: "the forced march",
    ExhaustionCause.THIRST: "thirst",
    ExhaustionCause.HUNGER: "hunger",
}
_MOST_NAMED_AGAIN = 3
_WORTH_NAMING = Exhaustion.HAMPERS_SAVES


def hardships(day: Happenings) -> Iterator[Line]:
    yield from _want(day)
    yield from _crews(day)
    yield from _ran_out(day)
    yield from _exhaustion(day)
    went_down = {each.who for each in day.of(HitPointsChanged) if not each.after}
    if lay := [each.who for each in day.of(evening.Woke) if each.who not in went_down]:
        yield Line(sentence(f"{day.named(lay)} lay all night at 0 hit points"), Tone.BAD)
    missed = ((e.hindrance, who) for e in day.of(evening.RestMissed) for who in e.who)
    for obstacle, people in grouped(missed).items():
        # Where only a haven gives a rest, every night in the wild is without one.
        if obstacle is not RestObstacle.NO_HAVEN:
            text = f"{day.named(people)} went without a long rest: {HINDRANCES[obstacle]}"
            yield Line(sentence(text), Tone.BAD)
    if spoiled := sum(event.food for event in day.of(evening.Spoiled)):
        yield Line(f"The party lost {pounds(spoiled)} of food to spoilage.", Tone.BAD)


def recoveries(day: Happenings) -> Iterator[Line]:
    gained = levels_gained(day)
    change: Counter[Who] = Counter()
    for event in day.of(ExhaustionChanged):
        change[event.who] += event.after - event.before
    eased = ((levels, who) for who, levels in (-change).items() if who not in gained)
    for levels, people in grouped(eased).items():
        yield Line(sentence(f"{day.named(people)} shook off {_levels(levels)} of exhaustion"))
    healed: Counter[Who] = Counter()
    for healing in (each for rest in day.of(evening.DayOfRest) for each in rest.healings):
        healed[healing.who] += healing.healed
    if healed:
        (most, best), *lesser = grouped((n, who) for who, n in healed.most_common()).items()
        each = " each" if day.are_plural(best) else ""
        parts = [f"rest gave {day.named(best)} {spelled(most, 'hit point')}{each}"]
        parts += (f"{names(who)} {in_words(n)}" for n, who in lesser)
        yield Line(sentence(clauses(parts)))
    if woke := came_to(day):
        yield Line(sentence(f"{day.named(woke)} came to"))


def levels_gained(day: Happenings) -> Counter[Who]:
    """By those who lived, before the night's rest."""
    gained: Counter[Who] = Counter()
    for event in day.of(ExhaustionChanged):
        if event.cause is not ExhaustionCause.REST and event.who.number not in day.dead:
            # A cure takes back only what was gained before it.
            gained += Counter({event.who: event.after - event.before})
    return gained


def water_drawn(day: Happenings) -> int:
    meals = (e for e in day.of(evening.Ate) if e.fare is MealSource.CARRIED and not e.fresh_water)
    return sum(each.got for meal in meals for each in meal.all_water)


def food_drawn(day: Happenings) -> int:
    return sum(e.food_drawn for e in day.of(evening.Ate) if e.fare is MealSource.CARRIED)


def _crews(day: Happenings) -> Iterator[Line]:
    meals = day.of(evening.Ate)
    wants = {
        "food": any(meal.crew_food and meal.crew_food.missing for meal in meals),
        "water": any(meal.crew_water and meal.crew_water.missing for meal in meals),
    }
    if short := [supply for supply, is_wanted in wants.items() if is_wanted]:
        yield Line(f"The crew ran short of {listed(short)}.", Tone.BAD)
    for event in day.of(HandsLost):
        lost = f"{event.ship} lost {spelled(event.lost, 'hand')} for want of {event.supply}"
        yield Line(sentence(lost), Tone.BAD)


def _ran_out(day: Happenings) -> Iterator[Line]:
    """Of what there was just enough. Those who live on each day's finds never had a store."""
    if not (ending := day.last(evening.DayEnded)):
        return
    meals, finds, last = day.of(evening.Ate), day.of(Foraged), []
    had_food = not any(each.missing for meal in meals for each in meal.all_food)
    had_water = not any(each.missing for meal in meals for each in meal.all_water)
    food = sum(each.food for each in finds) + stores_gained(day, Stuff.FOOD)
    water = sum(each.water for each in finds) + stores_gained(day, Stuff.WATER)
    if ending.food == 0 and had_food and food_drawn(day) > max(0, food):
        last.append("ate the last of its food")
    if ending.water == 0 and had_water and water_drawn(day) > max(0, water) and not meltings(day):
        last.append("drank the last of its water")
    if last:
        yield Line(f"The party {listed(last)}.", Tone.BAD)
    if any(meal.last_of_feed for meal in meals):
        yield Line("The animals ate the last of their feed.", Tone.BAD)


def _levels(count: int) -> str:
    return "a level" if count == 1 else f"{in_words(count)} levels"


def _exhaustion(day: Happenings) -> Iterator[Line]:
    """Only those with the same causes share a sentence."""
    gained = levels_gained(day)

    def causes(who: Who) -> str:
        own = [e for e in day.of(ExhaustionChanged) if e.who == who and e.after > e.before]
        usual = (words for cause, words in _CAUSES.items() if any(e.cause is cause for e in own))
        return listed([*usual, *dict.fromkeys(each.by.name for each in own if each.by)])

    for cause, people in grouped((causes(who), who) for who in gained).items():
        yield _tired(day, Counter({who: gained[who] for who in people}), cause)


def _tired(day: Happenings, gained: Counter[Who], causes: str) -> Line:
    (most, worst), *lesser = grouped((n, who) for who, n in gained.most_common()).items()
    parts = [f"{day.named(worst, after_deaths=True)} gained {_levels(most)} of exhaustion"]
    parts += [f"{names(people)} {in_words(levels)}" for levels, people in lesser]
    text = clauses(parts)
    if causes:
        text += f"{',' if lesser else ''} from {causes}"
    level = {event.who: event.after for event in day.of(ExhaustionChanged) if event.who in gained}
    highest = max(level.values())
    if not highest:
        text += ", but slept it off"
    elif highest >= _WORTH_NAMING:
        weariest = [who for who in level if level[who] == highest]
        whom = (
            day.named(weariest) if len(weariest) <= _MOST_NAMED_AGAIN else in_words(len(weariest))
        )
        how = "ending" if len(weariest) == len(level) else f"which left {whom}"
        text += f", {how} at level {highest}"
    return Line(sentence(text), Tone.BAD)


def _want(day: Happenings) -> Iterator[Line]:
    """Short shares that the party chose are routine, until they cost it something."""
    meals = [meal for meal in day.of(evening.Ate) if meal.fare is MealSource.CARRIED]
    is_split = any(meal.apart for meal in day.of(evening.Ate))
    wants: dict[str, list[str]] = {}
    for supply, servings in (
        ("food", [each for meal in meals for each in meal.food]),
        ("water", [each for meal in meals for each in meal.water]),
    ):
        if short := [each for each in servings if each.missing and not each.full]:
            who = day.named(each.who for each in short)
            if not is_split and not any(each.got for each in servings):
                wants.setdefault("There was no", []).append(supply)
            else:
                how = "ran short of" if any(each.got for each in short) else "had no"
                wants.setdefault(f"{who} {how}", []).append(supply)
    for opening, supplies in wants.items():
        joint = "or" if opening.endswith(" no") else "and"
        yield Line(sentence(f"{opening} {listed(supplies, joint)}"), Tone.BAD)
