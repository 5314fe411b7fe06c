"""The parts of the plan that are folded away, each in a line."""

from collections import defaultdict
from collections.abc import Iterator

from campaign.words.evening import spells_cast
from campaign.words.lines import doing, names, sentence
from rules.core.units import ROUNDS_A_MINUTE, counted, duration, listed, miles
from rules.core.value import Who
from rules.day.camp import is_open
from rules.state.party import Party
from rules.state.plan import NO_WATCH, Activity, Encounters, Evening, Plan, Pursuit, Share
from rules.state.ruleset import Ruleset
from rules.state.today import Today

_DOINGS = {
    Pursuit.MAKE_CAMP: ("makes camp", "make camp"),
    Pursuit.COOK: ("cooks", "cook"),
    Pursuit.MEND_GEAR: ("mends gear", "mend gear"),
    Pursuit.FORAGE: ("forages", "forage"),
    Pursuit.HUNT: ("hunts", "hunt"),
    Pursuit.USE_A_KIT: ("uses a kit", "use a kit"),
    Pursuit.EXPLORE: ("explores", "explore"),
    Pursuit.CRAFT: ("works on", "work on"),
    Pursuit.RESEARCH: ("researches", "research"),
    Pursuit.SEARCH: ("searches the hex", "search the hex"),
    Pursuit.OTHER: ("is busy", "are busy"),
}


def so_far(today: Today) -> str:
    done = {
        f"{miles(today.feet)} in {counted(today.hours, 'hour')}": today.legs,
        "camp is made": today.camped,
        "the party has eaten": today.has_eaten,
    }
    if parts := "; ".join(words for words, is_done in done.items() if is_done):
        return f"So far today: {parts}."
    return "The party stays where it is tonight." if today.staying_apart else ""


def camp(party: Party, plan: Plan) -> str:
    crews: dict[Activity, tuple[Who, ...]] = defaultdict(tuple)
    for each in party.active:
        if (activity := plan.activities.get(each.number)) and is_open(party, activity):
            crews[activity.but(minutes=None)] += (each.who,)
    work = (doing(who, *_DOINGS[e.pursuit]) + _object(party, e) for e, who in crews.items())
    return sentence("; ".join(work) or "Nothing planned")


def _object(party: Party, activity: Activity) -> str:
    if activity.subject is None:
        return f" ({activity.note})" if activity.note else ""
    find = party.lead if activity.pursuit is Pursuit.EXPLORE else party.project
    return f" {find(activity.subject).name}"


def night(party: Party, evening: Evening, ruleset: Ruleset) -> str:
    eats = ruleset.tracks_supplies and not party.today.has_eaten
    parts = [*(_meal(party, evening) if eats else []), _watches(party, evening)]
    minutes, rounds = divmod(evening.strain_rounds, ROUNDS_A_MINUTE)
    strain = counted(evening.strain_rounds, "round") if rounds else duration(minutes)
    rest = {
        "in a safe haven": evening.haven and ruleset.rests_need_a_haven,
        "an encounter is forced": evening.encounters is Encounters.FORCED,
        "no encounter is rolled": evening.encounters is Encounters.SUPPRESSED,
        f"{strain} of strain": evening.strain_rounds,
    }
    parts += [words for words, is_set in rest.items() if is_set]
    return " ".join(map(sentence, parts))


def _meal(party: Party, evening: Evening) -> Iterator[str]:
    short = [*_short(party, evening.food, "food"), *_short(party, evening.water, "water")]
    if evening.provided:
        yield "the meal is provided"
    yield from short or ([] if evening.provided else ["full shares"])
    if evening.fresh_water or party.today.by_water:
        yield "by fresh water"
    if spells := spells_cast(evening.spells):
        yield f"the party casts {spells}"


def _short(party: Party, shares: dict[int, Share], supply: str) -> Iterator[str]:
    for share, amount in ((Share.HALF, "half"), (Share.NONE, "no")):
        if who := [each.who for each in party.active if shares.get(each.number) is share]:
            everyone = len(who) == len(party.active) > 1
            yield f"{amount} {supply} for {'all' if everyone else names(who)}"


def _watches(party: Party, evening: Evening) -> str:
    turns = {e.who: evening.watches[e.number] for e in party.active if e.number in evening.watches}
    watching = sorted(
        (who for who, turn in turns.items() if turn != NO_WATCH), key=turns.__getitem__
    )
    sleeping = tuple(who for who, turn in turns.items() if turn == NO_WATCH)
    parts = [f"watches set for {names(watching)}"] if watching else []
    parts += [doing(sleeping, "sleeps through", "sleep through")] if sleeping else []
    return listed(parts) or "even watches"


def changed_orders(party: Party, before: Plan, after: Plan) -> str:
    def orders(plan: Plan, number: int) -> dict[str, object]:
        return {
            "role": plan.leg.roles.get(number),
            "activity in camp": plan.activities.get(number),
            "food": plan.evening.food.get(number),
            "water": plan.evening.water.get(number),
        }

    return listed(
        f"{each.name}’s {name}"
        for each in party.active
        for name, order in orders(after, each.number).items()
        if order != orders(before, each.number)[name]
    )
