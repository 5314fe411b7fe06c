"""Camp time and what it is spent on."""

from collections import defaultdict
from collections.abc import Mapping

from rules.core.dice import Dice, DiceScope
from rules.core.rolls import roll_checks
from rules.core.units import HOUR
from rules.day.hunting import can_hunt, hunt, hunters
from rules.day.searching import can_search, has_searched, search, searchers
from rules.state.character import Character
from rules.state.clock import minutes_free, spend_time, wear_off
from rules.state.events.camp import Overworked, ProjectAdvanced, Worked
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.plan import Activity, Pursuit
from rules.state.ruleset import Ruleset
from rules.systems.answers import ForageCheck
from rules.systems.games import system_of
from rules.travel.encounters import require_no_encounter
from rules.world.atlas import Atlas

WORKING_DAY = 8 * HOUR
OPEN_ENDED = (Pursuit.EXPLORE, Pursuit.CRAFT, Pursuit.RESEARCH)


def is_open(party: Party, activity: Activity) -> bool:
    """False once the activity's lead is closed, or its project finished, or either undone.

    There is no hex to search without a map.
    """
    if activity.pursuit is Pursuit.SEARCH:
        return party.position is not None
    if activity.pursuit is Pursuit.EXPLORE:
        return any(e.number == activity.subject and not e.closed for e in party.leads)
    if activity.pursuit in OPEN_ENDED:
        return any(e.number == activity.subject and not e.finished for e in party.projects)
    return True


def schedule(
    party: Party, activities: Mapping[int, Activity], ruleset: Ruleset
) -> dict[int, Activity]:
    """The activities that are still to take place, each with its minutes filled in."""
    scheduled = {}
    for character in party.active:
        activity = activities.get(character.number)
        if not activity or _is_done(party, character, activity):
            continue
        if _can_do(party, character, activity, ruleset):
            minutes = _minutes(party, character, activity, ruleset)
            if minutes:
                scheduled[character.number] = activity.but(minutes=minutes)
    return scheduled


def foragers_underground(party: Party, activities: Mapping[int, Activity]) -> list[Character]:
    """Those whose order to forage comes to nothing where they are."""
    foragers = {n for n, activity in activities.items() if activity.pursuit is Pursuit.FORAGE}
    foragers -= set(party.today.camp_foragers)
    return [each for each in party.active if each.number in foragers and each.spot != OUTSIDE]


def camp_forage_checks(
    party: Party, scheduled: Mapping[int, Activity], ruleset: Ruleset
) -> list[ForageCheck]:
    foragers = [party.character(n) for n, e in scheduled.items() if e.pursuit is Pursuit.FORAGE]
    return system_of(ruleset).foraging.in_camp(party, foragers, ruleset)


def camp(
    party: Party,
    activities: Mapping[int, Activity],
    ruleset: Ruleset,
    dice: Dice,
    atlas: Atlas | None = None,
) -> Outcome:
    """Carry out the orders. On a later call, only those that are new."""
    require_no_encounter(party)
    scheduled = schedule(party, activities, ruleset)
    outcome = Outcome(with_orders_done(party, {n: activities[n] for n in scheduled}))
    if not scheduled:
        return outcome
    crews: dict[Activity, list[int]] = defaultdict(list)
    for number, activity in scheduled.items():
        crews[activity].append(number)
    for activity, crew in crews.items():
        outcome = outcome.then(_work, activity, crew)
    scope = DiceScope(dice, party.day, "camp")
    searches = camp_forage_checks(party, scheduled, ruleset)
    rolls = roll_checks([each.check for each in searches], scope)
    outcome = outcome.then(system_of(ruleset).foraging.forage, searches, rolls, ruleset, scope)
    outcome = outcome.then(search, searchers(party, scheduled), ruleset, dice, atlas)
    outcome = outcome.then(wear_off, max(each.minutes or 0 for each in crews))
    after = outcome.party
    over = {number: -minutes_free(after, number) for number in scheduled}
    outcome = outcome.noting(
        *(ProjectAdvanced(each) for each in after.projects if each not in party.projects),
        *(
            Overworked(party.character(n).who, minutes)
            for n, minutes in over.items()
            if minutes > 0
        ),
    )
    return outcome.then(hunt, hunters(party, scheduled), ruleset, dice)


def _is_done(party: Party, character: Character, activity: Activity) -> bool:
    """Foraging has a count of its own. In a camp with no record, all else counts as done."""
    today = party.today
    if activity.pursuit is Pursuit.FORAGE:
        return character.number in today.camp_foragers
    if today.orders_done is None:
        return today.camped
    if activity.pursuit is Pursuit.SEARCH:
        return has_searched(party, character)
    return _as_ordered(activity) in today.orders_done.get(character.number, ())


def _as_ordered(activity: Activity) -> Activity:
    """A new note makes a new order only where the note is all that says what it is."""
    return activity if activity.pursuit is Pursuit.OTHER else activity.but(note="")


def with_orders_done(party: Party, orders: Mapping[int, Activity]) -> Party:
    today = party.today
    if today.camped and today.orders_done is None:
        return party
    done = today.orders_done or {}
    more = {n: (*done.get(n, ()), _as_ordered(activity)) for n, activity in orders.items()}
    return party.with_today(camped=True, orders_done=done | more)


def _can_do(party: Party, character: Character, activity: Activity, ruleset: Ruleset) -> bool:
    if character.is_animal or character.crawl or not character.hp:
        return False
    if activity.pursuit is Pursuit.FORAGE:
        foraging = system_of(ruleset).foraging
        return character.spot == OUTSIDE and foraging.can_forage_in_camp(party, ruleset)
    if activity.pursuit is Pursuit.HUNT:
        return can_hunt(party, character, ruleset)
    if activity.pursuit is Pursuit.SEARCH:
        return can_search(party, character)
    return is_open(party, activity)


def _minutes(party: Party, character: Character, activity: Activity, ruleset: Ruleset) -> int:
    if activity.pursuit is Pursuit.FORAGE:
        return ruleset.forage_hours * HOUR
    if activity.pursuit is Pursuit.HUNT:
        return WORKING_DAY
    if activity.minutes is not None:
        return activity.minutes
    if activity.pursuit in OPEN_ENDED:
        return min(WORKING_DAY, max(0, minutes_free(party, character.number)))
    return ruleset.search_hours * HOUR if activity.pursuit is Pursuit.SEARCH else HOUR


def _work(party: Party, activity: Activity, crew: list[int]) -> Outcome:
    minutes = activity.minutes or 0
    party = spend_time(party, dict.fromkeys(crew, minutes))
    subject = ""
    if activity.pursuit is Pursuit.FORAGE:
        party = party.with_today(camp_foragers=(*party.today.camp_foragers, *crew))
    elif activity.pursuit is Pursuit.EXPLORE:
        lead = party.lead(activity.subject)
        party, subject = party.with_lead(lead.but(minutes=lead.minutes + minutes)), lead.name
    elif activity.pursuit in OPEN_ENDED:
        project = party.project(activity.subject)
        advanced = project.but(minutes=project.minutes + minutes * len(crew))
        party, subject = party.with_project(advanced), project.name
    who = tuple(party.character(number).who for number in crew)
    return Outcome(party, (Worked(who, activity.pursuit, minutes, subject, activity.note),))
