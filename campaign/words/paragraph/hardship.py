"""Want, exhaustion and death, each told once for all who suffered it."""

from collections import Counter
from collections.abc import Iterator

from campaign.words.evening import HINDRANCES
from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, clauses, grouped, in_words
from rules.core.units import listed, pounds
from rules.core.value import Who
from rules.party.exhaustion import Exhaustion
from rules.state.events import evening, party
from rules.state.events.evening import MealSource, RestObstacle
from rules.state.events.party import ExhaustionCause, ExhaustionChanged

_CAUSES = {
    ExhaustionCause.MARCH: "the forced march",
    ExhaustionCause.THIRST: "thirst",
    ExhaustionCause.HUNGER: "hunger",
}
_DEATHS = {ExhaustionCause.THIRST: " of thirst", ExhaustionCause.HUNGER: " of hunger"}
_WORTH_NAMING = Exhaustion.HAMPERS_SAVES


def deaths(day: Happenings) -> Iterator[Line]:
    fatal = {e.who: e.cause for e in day.of(ExhaustionChanged) if e.after >= Exhaustion.KILLS}

    def manner(who: Who) -> str:
        return _DEATHS.get(fatal[who], " of exhaustion") if who in fatal else ""

    for how, people in grouped((manner(e.who), e.who) for e in day.of(party.Died)).items():
        yield Line(f"{names(people)} died{how}.", Tone.ALERT)
    if raised := day.of(party.Raised):
        yield Line(sentence(f"{day.named(e.who for e in raised)} came back from the dead"))


def hardships(day: Happenings) -> Iterator[Line]:
    yield from _want(day)
    yield from _exhaustion(day)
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
    if woke := day.of(evening.Woke):
        yield Line(sentence(f"{day.named(event.who for event in woke)} came to"))


def levels_gained(day: Happenings) -> Counter[Who]:
    """By those who lived, before the night's rest."""
    gained: Counter[Who] = Counter()
    for event in day.of(ExhaustionChanged):
        if event.cause is not ExhaustionCause.REST and event.who.number not in day.dead:
            gained[event.who] += event.after - event.before
    return +gained


def _levels(count: int) -> str:
    return "a level" if count == 1 else f"{in_words(count)} levels"


def _exhaustion(day: Happenings) -> Iterator[Line]:
    if not (gained := levels_gained(day)):
        return
    changes = [event for event in day.of(ExhaustionChanged) if event.who in gained]
    (most, worst), *lesser = grouped((n, who) for who, n in gained.most_common()).items()
    parts = [f"{day.named(worst)} gained {_levels(most)} of exhaustion"]
    parts += [f"{names(people)} {in_words(levels)}" for levels, people in lesser]
    text = clauses(parts)
    if causes := dict.fromkeys(_CAUSES[e.cause] for e in changes if e.cause in _CAUSES):
        text += f"{',' if lesser else ''} from {listed(causes)}"
    level = {event.who: event.after for event in changes}
    highest = max(level.values())
    if not highest:
        text += ", but slept it off"
    elif highest >= _WORTH_NAMING:
        weariest = [who for who in level if level[who] == highest]
        whom = "them" if len(weariest) == len(level) > 1 else day.named(weariest)
        text += f", which left {whom} at level {highest}"
    yield Line(sentence(text), Tone.BAD)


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
