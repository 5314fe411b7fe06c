"""The orders that a step is already carrying out."""

from campaign.journal import kept, storage
from campaign.journal.steps import decode_step
from campaign.journal.withheld import withheld_steps
from campaign.models import Campaign
from rules.state.plan import Plan


def plan_in_play(campaign: Campaign) -> Plan | None:
    """That which dice are being rolled for. It stands, or a bad roll could be met by a new role."""
    return _plan_waited_for(campaign) or kept.orders_in_play(campaign, campaign.party.day)


def are_dice_rolling(campaign: Campaign) -> bool:
    """As far as players know. No change of orders counts until they are done."""
    if _plan_waited_for(campaign):
        return True
    return bool(plan_in_play(campaign) and withheld_steps(campaign, storage.load(campaign)))


def orders_that_hold(campaign: Campaign, number: int) -> list[str]:
    """At a stop that players know of, those of a character's that are too late to change."""
    in_camp, at_the_meal = kept.rolled_for_the_evening(campaign, campaign.party.day)
    holds = {"role": True, "water": number in at_the_meal, "activity": number in in_camp}
    return [name for name, is_held in holds.items() if is_held]


def _plan_waited_for(campaign: Campaign) -> Plan | None:
    return decode_step(campaign.waiting.step).plan_in_play if campaign.waiting else None
