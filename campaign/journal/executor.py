"""The one way to write to a campaign."""

from contextlib import suppress

from django.db import transaction

from campaign.journal.steps import go_on_with, pending_rolls_now
from campaign.journal.writing import Action, Click, Result, Stale, Write, day_and_step_of
from campaign.models import Campaign
from campaign.models.sharing import Waiting
from rules.core.errors import Refused
from rules.state.custom_rules import CustomRule


def perform(campaign_id: int, click: Click, action: Action[Result]) -> Result:
    """In one transaction, so that whatever the action raises leaves nothing changed."""
    with transaction.atomic():
        campaign = Campaign.objects.select_for_update().filter(pk=campaign_id).first()
        if campaign is None:
            raise Refused("That campaign has just been deleted.")
        write = Write(campaign, click)
        if click.token:
            _spend(campaign, click.token)
        if click.day_and_step and click.day_and_step != day_and_step_of(write.party):
            raise Stale("The game has moved on since that page was drawn. Nothing has changed.")
        campaign.revision += 1
        rules = campaign.ruleset.custom_rules if campaign.waiting else None
        result = action.run(write)
        if campaign.waiting and not write.has_tried_a_step:
            _keep_up(write, campaign.waiting, rules)
        if write.concerns_players:
            campaign.players_revision = campaign.revision
        campaign.save()
    return result


def _keep_up(write: Write, waiting: Waiting, rules_before: tuple[CustomRule, ...] | None) -> None:
    """The rolls that a step waits for follow the action, which may have changed their bonus.

    If it took away the custom rule that wanted them, or made that secret, the step goes on.
    """
    campaign = write.campaign
    if pending_rolls := pending_rolls_now(write, waiting):
        campaign.waiting = waiting.but(pending_rolls=pending_rolls)
    elif rules_before not in (None, campaign.ruleset.custom_rules):
        with suppress(Refused):
            go_on_with(write, waiting, {})


def _spend(campaign: Campaign, token: str) -> None:
    if campaign.tokens.filter(token=token).exists():
        raise Stale("That was already done, so nothing more has changed.")
    campaign.tokens.create(token=token)
