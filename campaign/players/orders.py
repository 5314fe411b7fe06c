"""One character's orders, as their player reads them."""

from collections.abc import Mapping

from campaign.journal.steps import decode_step
from campaign.models import Campaign
from campaign.today.actions.plan import PlanStep
from campaign.words.camp import activity_label
from rules.day.camp import foragers_underground
from rules.state.character import Character
from rules.state.party import Party
from rules.state.plan import Plan, Share
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature


def plan_in_play(campaign: Campaign) -> Plan | None:
    """That of a step which waits for dice. It stands, or a bad roll could be met by a new role."""
    step = decode_step(campaign.waiting.step) if campaign.waiting else None
    return step.plan if isinstance(step, PlanStep) else None


def share_of(number: int, shares: Mapping[int, Share], ruleset: Ruleset) -> Share:
    """Where shares are whole, less than one is none."""
    share = shares.get(number, Share.FULL)
    return Share.NONE if ruleset.whole_shares and share is Share.HALF else share


def orders_of(
    character: Character, party: Party, plan: Plan, ruleset: Ruleset
) -> list[tuple[str, str]]:
    """Each with its label."""
    number, evening = character.number, plan.evening
    shares = [
        ("Food", share_of(number, evening.food, ruleset).label),
        ("Water", share_of(number, evening.water, ruleset).label),
    ]
    if not ruleset.tracks_supplies:
        shares = []
    if character.is_animal:
        return shares
    role = plan.leg.roles[number].label if number in plan.leg.roles else "None"
    activity = activity_label(party, plan.activities.get(number))
    if character in foragers_underground(party, plan.activities):
        activity += ", which cannot be done underground"
    duty = [("Role", role)] if system_of(ruleset).has(Feature.ROLES) else []
    return [*duty, *shares, ("In camp", activity)]
