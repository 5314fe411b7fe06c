"""The orders that a step is already carrying out."""

from campaign.journal.steps import decode_step
from campaign.models import Campaign
from campaign.today.actions.plan import PlanStep
from rules.state.plan import Plan


def plan_in_play(campaign: Campaign) -> Plan | None:
    """That of a step which waits for dice. It stands, or a bad roll could be met by a new role."""
    step = decode_step(campaign.waiting.step) if campaign.waiting else None
    return step.plan if isinstance(step, PlanStep) else None
