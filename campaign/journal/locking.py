from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaign.models import Campaign


@contextmanager
def writing(campaign_id: int) -> Iterator[Campaign]:
    """One transaction with the campaign freshly read and locked. It saves with a new revision."""
    with transaction.atomic():
        campaign = Campaign.objects.select_for_update().get(pk=campaign_id)
        yield campaign
        campaign.revision += 1
        campaign.save()
