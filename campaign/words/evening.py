from collections import defaultdict
from collections.abc import Iterator

from campaign.words.checks import rolled
from campaign.words.lines import (
    Line,
    RollExplanation,
    SharedLine,
    Told,
    Tone,
    describe,
    doing,
    names,
    sentence,
)
from rules.core.units import counted, figure, gallons, listed, pounds
from rules.core.value import Who
from rules.state.character import Character
from rules.state.events import evening
from rules.state.events.evening import MealSource, RestObstacle, Serving, StopReason
from rules.state.events.gear import Supply
from rules.state.ruleset import WAKING_HOURS, Ruleset
from rules.state.spells import Spells
from rules.systems.fifth.locks import locked_levels

HINDRANCES = {
    RestObstacle.TRAVEL: f"more than {WAKING_HOURS} hours of travel",
    RestObstacle.STRAIN: "an hour or more of strain",
    RestObstacle.FIGHT: "a fight made the rest an hour longer than the night",
    RestObstacle.NO_HAVEN: "this is no safe haven",
}
_PRIVATIONS = {Supply.FOOD: "hunger", Supply.WATER: "thirst"}
_HALTS = {
    StopReason.DEATH: "someone has died",
    StopReason.ENCOUNTER: "there is an encounter",
    StopReason.EXHAUSTION: "someone has a new level of exhaustion",
    StopReason.WOUND: "someone has been hurt",
    StopReason.ARRIVAL: "the party has come to the end of its way",
    StopReason.LANDING: "the party has come to land",
    StopReason.MEETING: "the party has come to those who were left waiting",
    StopReason.BEARINGS: "the party has found its bearings",
    StopReason.FIND: "the party has found something",
    StopReason.LOCATION: "the party has come to a location that stops the day",
    StopReason.RULE: "a custom rule wants the GM’s eye",
    StopReason.WAGES: "wages are owed",
    StopReason.EFFECT: "an effect has begun",
    StopReason.SHORTFALL: "food or water has run short",
}


def days_without_food(hunger: int, grace: int | None) -> str:
    if grace is None:
        return f"{counted(hunger / 2, 'day')} without food"
    if hunger > grace:
        return f"starving, {counted(hunger / 2, 'day')} without food"
    return f"{figure(hunger / 2)} of {counted(grace / 2, 'day')} without food"


def locks(character: Character, ruleset: Ruleset) -> list[str]:
    """Such as "1 level will stay until a day of full water"."""
    return [
        f"{counted(levels, 'level')} will stay until a day of full {listed(wants)}"
        for wants, levels in locked_levels(character, ruleset).items()
    ]


def short_shares(meal: evening.Ate) -> Iterator[str]:
    """Who gets less than they need, grouped by how much."""
    for supply, servings in (("food", meal.food), ("water", meal.water)):
        groups: dict[str, list[Who]] = defaultdict(list)
        for serving in servings:
            if not serving.full:
                groups[_portion(serving)].append(serving.who)
        for portion, people in groups.items():
            if meal.apart or not len(people) == len(servings) > 1:
                yield f"{doing(tuple(people), 'gets', 'get')} {portion} {supply}."
            elif servings[0].got:
                yield f"Everyone gets {portion} {supply}."
            else:
                yield f"Nobody gets any {supply}."
    for supply, crew in (("food", meal.crew_food), ("water", meal.crew_water)):
        if crew and not crew.full:
            yield f"The crew get {_portion(crew)} {supply}."


def spells_cast(spells: Spells) -> str:
    cast = {
        "goodberry": spells.goodberry,
        "create food and water": spells.create_food_and_water,
        "create water": spells.create_water,
    }
    return listed(name for name, is_cast in cast.items() if is_cast)


def _conjured(meal: evening.Ate) -> Iterator[Line]:
    spells = meal.spells
    if spells.goodberry:
        yield Line(f"Goodberry feeds {meal.berries or 'nobody'}.", Tone.GOOD)
    made = [f"{pounds(spells.food)} of food"] if spells.food else []
    if spells.water:
        cast = spells_cast(spells.but(goodberry=False))
        yield Line(
            f"Casting {cast} makes {listed([*made, f'{gallons(spells.water)} of water'])}.",
            Tone.GOOD,
        )


def _portion(serving: Serving) -> str:
    if not serving.got:
        return "no"
    if 2 * serving.got > serving.need + 1:
        return "most of their"
    return "half their" if serving.at_least_half else "under half their"


def _consumed(meal: evening.Ate) -> Iterator[Line]:
    people = [each.who.name for each in meal.food] if meal.apart else ["The party"]
    people += ["the crew" if people else "The crew"] if meal.crew_food else []
    diners = listed(people)
    s = "" if len(people) > 1 else "s"
    its = "their" if meal.apart or meal.crew_food else "its"
    food, water = meal.food_drawn, sum(each.got for each in meal.all_water)
    whose = f" of {its} own" if meal.conjured else ""
    used = [f"eat{s} {pounds(food)}{whose}"] if food else []
    if meal.fresh_water:
        used.append(f"drink{s} {its} fill of fresh water")
    elif water:
        used.append(f"drink{s} {gallons(water)}")
    if used:
        yield Line(f"{diners} {listed(used)}.")
    if meal.feed:
        yield Line(f"With no grazing, the animals use {counted(meal.feed, 'day')} of feed.")


@describe.register
def _(event: evening.Ate) -> Told:
    if event.fare is MealSource.PROVIDED:
        whom = f" for {names(each.who for each in event.food)}" if event.apart else ""
        yield Line(f"The meal is provided{whom}.")
    elif event.fare is MealSource.CARRIED:
        yield from _conjured(event)
        yield from _consumed(event)
        yield from (Line(text, Tone.BAD) for text in short_shares(event))


@describe.register
def _(event: evening.WaterLeftBehind) -> Told:
    yield Line(f"With nothing to carry it in, the party leaves {gallons(event.pints)} of water.")


@describe.register
def _(event: evening.Thirsted) -> Told:
    yield rolled(event.roll, "saves against thirst")


@describe.register
def _(event: evening.Hungered) -> Told:
    is_starving = event.grace is not None and event.hunger > event.grace
    verbs = ("is", "are") if is_starving else ("has gone", "have gone")
    yield SharedLine.of(event.who, verbs, f" {days_without_food(event.hunger, event.grace)}.")


@describe.register
def _(event: evening.DayOfRest) -> Told:
    yield Line("It is a day of rest.")
    for healing in event.healings:
        regained = f"{healing.who.name} regains {counted(healing.healed, 'hit point')}."
        yield Line(regained, Tone.GOOD)
        yield RollExplanation.of(f"{healing.who.name}’s healing: ", *healing.faces, ".")
    if event.unhealed:
        yield Line(f"{doing(event.unhealed, 'does', 'do')} not heal, being ill or ill fed.")


@describe.register
def _(event: evening.Rested) -> Told:
    for recovery in event.recoveries:
        gains = [counted(recovery.hp, "hit point")] if recovery.hp else []
        gains += [counted(recovery.hit_dice, "hit die", "hit dice")] if recovery.hit_dice else []
        yield Line(f"{recovery.who.name} rests and regains {listed(gains)}.", Tone.GOOD)


@describe.register
def _(event: evening.RestMissed) -> Told:
    yield Line(f"No long rest for {names(event.who)}: {HINDRANCES[event.hindrance]}.", Tone.BAD)


@describe.register
def _(event: evening.Tranced) -> Told:
    yield Line(f"The short night is enough for {names(event.who)}, thanks to Trance.", Tone.GOOD)


@describe.register
def _(event: evening.RecoveryBlocked) -> Told:
    cause = sentence(event.effect) if event.effect else "too little food or water."
    if event.locked:
        wants = listed(event.wants, "or") if event.wants else "food and water"
        brought = listed((_PRIVATIONS[each] for each in event.wants), "or") or "thirst or hunger"
        cause = f"what {brought} brought stays until a day of full {wants}."
    yield SharedLine.of(event.who, ("sheds", "shed"), f" no exhaustion: {cause}")


@describe.register
def _(event: evening.Woke) -> Told:
    yield Line(f"{event.who.name} wakes with 1 hit point.")


@describe.register
def _(event: evening.Spoiled) -> Told:
    yield Line(f"Spoiled: {event.name}, {pounds(event.food)} of food.", Tone.BAD)


@describe.register
def _(event: evening.DayEnded) -> Told:
    if event.food is None or event.water is None:
        yield Line("The day ends.", Tone.ASIDE)
    else:
        left = f"{pounds(event.food)} of food and {gallons(event.water)} of water"
        yield Line(f"The day ends with {left}.", Tone.ASIDE)


@describe.register
def _(event: evening.DaysSkipped) -> Told:
    yield Line("A day passes." if event.days == 1 else f"{event.days:,} days pass.")


@describe.register
def _(event: evening.RunStopped) -> Told:
    done = f"{event.days_done} of {counted(event.days_planned, 'day')}"
    reason = event.refusal or sentence(_HALTS[event.halt])
    yield Line(f"Stopped after {done}. {reason}", Tone.ASIDE)
