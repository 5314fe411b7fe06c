"""Camp time and what it is spent on."""

from collections import defaultdict
from collections.abc import Mapping

from rules.core.abilities import SURVIVAL
from rules.core.checks import roll_checks
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.units import HOUR
from rules.party.member_checks import check_for
from rules.state.character import Character
from rules.state.clock import minutes_free, spend_time
from rules.state.events.camp import Overworked, ProjectAdvanced, Worked
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Activity, Pursuit
from rules.state.ruleset import Ruleset
from rules.travel.encounters import require_no_encounter
from rules.travel.foraging import ForageCheck, forage

WORKING_DAY = 8 * HOUR
OPEN_ENDED = (Pursuit.EXPLORE, Pursuit.CRAFT, Pursuit.RESEARCH)


def is_open(party: Party, activity: Activity) -> bool:
    """False once the activity's lead is closed, or its project finished, or either undone."""
    if activity.pursuit is Pursuit.EXPLORE:
        return any(e.number == activity.subject and not e.closed for e in party.leads)
    if activity.pursuit in OPEN_ENDED:
        return any(e.number == activity.subject and not e.finished for e in party.projects)
    return True


def schedule(
    party: Party, activities: Mapping[int, Activity], ruleset: Ruleset
) -> dict[int, Activity]:
    """The activities that will really take place, each with its minutes filled in."""
    scheduled = {}
    for character in party.active:
        activity = activities.get(character.number)
        if activity and not character.crawl and _can_do(party, character, activity, ruleset):
            minutes = _minutes(party, character, activity, ruleset)
            if minutes:
                scheduled[character.number] = activity.but(minutes=minutes)
    return scheduled


def camp_forage_checks(
    party: Party, scheduled: Mapping[int, Activity], ruleset: Ruleset
) -> list[ForageCheck]:
    dc, wilds = ruleset.terrain(party.today.terrain).forage_dc, party.today.wilds
    foragers = [party.character(n) for n, e in scheduled.items() if e.pursuit is Pursuit.FORAGE]
    return [
        ForageCheck.by(
            [e], check_for(party, e, Purpose.FORAGE, SURVIVAL, dc, ruleset, (), wilds), wilds
        )
        for e in foragers
        if dc is not None
    ]


def camp(party: Party, activities: Mapping[int, Activity], ruleset: Ruleset, dice: Dice) -> Outcome:
    require_no_encounter(party)
    scheduled = schedule(party, activities, ruleset)
    if not scheduled:
        return Outcome(party.with_today(camped=True))
    crews: dict[Activity, list[int]] = defaultdict(list)
    for number, activity in scheduled.items():
        crews[activity].append(number)
    outcome = Outcome(party.with_today(camped=True))
    for activity, crew in crews.items():
        outcome = outcome.then(_work, activity, crew)
    scope = DiceScope(dice, party.day, "camp")
    searches = camp_forage_checks(party, scheduled, ruleset)
    rolls = roll_checks([each.check for each in searches], scope)
    outcome = outcome.then(forage, searches, rolls, ruleset, scope)
    after = outcome.party
    over = {number: -minutes_free(after, number) for number in scheduled}
    return outcome.noting(
        *(ProjectAdvanced(each) for each in after.projects if each not in party.projects),
        *(
            Overworked(party.character(n).who, minutes)
            for n, minutes in over.items()
            if minutes > 0
        ),
    )


def _can_do(party: Party, character: Character, activity: Activity, ruleset: Ruleset) -> bool:
    if character.is_animal or not character.hp:
        return False
    if activity.pursuit is Pursuit.FORAGE:
        barren = ruleset.terrain(party.today.terrain).forage_dc is None
        return not barren and character.number not in party.today.camp_foragers
    return is_open(party, activity)


def _minutes(party: Party, character: Character, activity: Activity, ruleset: Ruleset) -> int:
    if activity.pursuit is Pursuit.FORAGE:
        return ruleset.forage_hours * HOUR
    if activity.minutes is not None:
        return activity.minutes
    if activity.pursuit in OPEN_ENDED:
        return min(WORKING_DAY, max(0, minutes_free(party, character.number)))
    return HOUR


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
