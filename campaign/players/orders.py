"""The orders that a step is already carrying out."""

from campaign.journal import kept
from campaign.journal.steps import decode_step
from campaign.models import Campaign
from rules.state.plan import Plan


def plan_in_play(campaign: Campaign) -> Plan | None:
    """That which dice are being rolled for. It stands, or a bad roll could be met by a new role."""
    waiting = decode_step(campaign.waiting.step).plan_in_play if campaign.waiting else None
    return waiting or kept.orders_in_play(campaign, campaign.party.day)
