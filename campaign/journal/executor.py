"""The one way to write to a campaign."""

from django.db import transaction

from campaign.journal.prepared import Prepared
from campaign.journal.steps import go_on_with
from campaign.journal.writing import Action, Click, Result, Stale, Write, day_and_step_of
from campaign.models import Campaign
from campaign.models.sharing import Waiting
from rules.core.errors import Refused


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
        result = action.run(write)
        if campaign.waiting and not write.has_tried_a_step:
            _keep_up(write, campaign.waiting)
        if write.concerns_players:
            campaign.players_revision = campaign.revision
        campaign.save()
    return result


def _keep_up(write: Write, waiting: Waiting) -> None:
    """The rolls that a step waits for follow the action, which may have changed their bonus.

    If it took away the last of them, with their roller or their rule, the step goes on.
    """
    campaign = write.campaign
    write.prepared = Prepared(campaign)
    try:
        go_on_with(write, waiting, {})
    except Refused as refusal:
        campaign.waiting = waiting.but(obstacle=str(refusal))
    if campaign.waiting is None:
        write.concerns_players = True


def _spend(campaign: Campaign, token: str) -> None:
    if campaign.tokens.filter(token=token).exists():
        raise Stale("That was already done, so nothing more has changed.")
    campaign.tokens.create(token=token)
