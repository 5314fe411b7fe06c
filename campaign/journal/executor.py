"""The one way to write to a campaign."""

from django.db import transaction

from campaign.journal.steps import pending_rolls_now
from campaign.journal.writing import Action, Click, Result, Stale, Write, day_and_step_of
from campaign.models import Campaign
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
        # A typed total is worked back by its roll's bonus, which the action may have changed.
        if campaign.waiting and (pending_rolls := pending_rolls_now(write, campaign.waiting)):
            campaign.waiting = campaign.waiting.but(pending_rolls=pending_rolls)
        if write.concerns_players:
            campaign.players_revision = campaign.revision
        campaign.save()
    return result


def _spend(campaign: Campaign, token: str) -> None:
    if campaign.tokens.filter(token=token).exists():
        raise Stale("That was already done, so nothing more has changed.")
    campaign.tokens.create(token=token)
