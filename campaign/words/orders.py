"""A member's standing orders."""

from collections.abc import Iterator, Mapping

from campaign.words.camp import activity_label
from rules.day.camp import foragers_underground, is_open
from rules.state.character import Character
from rules.state.choices import DayKind
from rules.state.party import Party
from rules.state.plan import Activity, Plan, Pursuit, Share
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature

_SHORT = {Share.HALF: "half", Share.NONE: "no"}


def share_of(number: int, shares: Mapping[int, Share], ruleset: Ruleset) -> Share:
    """Where shares are whole, less than one is none."""
    share = shares.get(number, Share.FULL)
    return Share.NONE if ruleset.whole_shares and share is Share.HALF else share


def orders_of(
    character: Character, party: Party, plan: Plan, ruleset: Ruleset
) -> list[tuple[str, str]]:
    """Each with its label."""
    shares = [(supply.capitalize(), e.label) for supply, e in _shares(character, plan, ruleset)]
    if character.is_animal:
        return shares
    role = plan.leg.roles.get(character.number)
    has_roles = system_of(ruleset).has(Feature.ROLES)
    duty = [("Role", role.label if role else "None")] if has_roles else []
    return [*duty, *shares, ("In camp", _in_camp(character, party, plan))]


def orders_in_brief(character: Character, party: Party, plan: Plan, ruleset: Ruleset) -> str:
    """Without full shares or an idle evening, which go without saying."""
    number, parts = character.number, []
    if number in plan.leg.carried:
        parts.append("carried")
    elif (role := plan.leg.roles.get(number)) and system_of(ruleset).has(Feature.ROLES):
        parts.append(role.label.lower())
    parts += [f"{_SHORT[e]} {name}" for name, e in _shares(character, plan, ruleset) if e in _SHORT]
    if (activity := plan.activities.get(number)) and is_open(party, activity):
        has_note = activity.note and activity.pursuit is not Pursuit.OTHER
        note = f" ({activity.note})" if has_note else ""
        parts.append(f"in camp: {_in_camp(character, party, plan)}{note}")
    return ", ".join(parts)


def _shares(character: Character, plan: Plan, ruleset: Ruleset) -> Iterator[tuple[str, Share]]:
    if ruleset.tracks_supplies:
        yield "food", share_of(character.number, plan.evening.food, ruleset)
        yield "water", share_of(character.number, plan.evening.water, ruleset)


def _in_camp(character: Character, party: Party, plan: Plan) -> str:
    activity = activity_label(party, plan.activities.get(character.number))
    if character in foragers_underground(party, plan.activities):
        return f"{activity}, which cannot be done underground"
    if _is_hunt_put_off(plan.activities.get(character.number), plan):
        return f"{activity}, which waits for a day in camp in the wilds"
    return activity


def _is_hunt_put_off(activity: Activity | None, plan: Plan) -> bool:
    is_a_hunt = activity is not None and activity.pursuit is Pursuit.HUNT
    return is_a_hunt and (plan.kind is DayKind.TRAVEL or not plan.kind.is_wild)
