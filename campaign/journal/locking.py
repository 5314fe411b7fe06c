from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaign.models import Campaign
from rules.errors import Refused


@contextmanager
def writing(campaign_id: int) -> Iterator[Campaign]:
    """One transaction with the campaign freshly read and locked. It saves with a new revision."""
    with transaction.atomic():
        try:
            campaign = Campaign.objects.select_for_update().get(pk=campaign_id)
        except Campaign.DoesNotExist:
            raise Refused("That campaign has just been deleted.") from None
        yield campaign
        campaign.revision += 1
        campaign.save()
