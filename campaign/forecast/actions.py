"""A forecast goes on for as long as a page keeps asking for it. It is no change to the game."""

from campaign.forecast import worker
from campaign.models import Forecast
from campaign.models.decoded import plain
from rules.day.forecast import tally
from rules.day.forecast.journey import Journey

KEPT = 8


def carry_on(campaign_id: int, journey: Journey) -> tally.Forecast:
    forecasts = Forecast.objects.filter(campaign_id=campaign_id)
    row, is_new = forecasts.get_or_create(campaign_id=campaign_id, key=journey.key)
    if is_new:
        forecasts.filter(
            pk__in=list(forecasts.order_by("-pk").values_list("pk", flat=True)[KEPT:])
        ).delete()
    so_far = row.so_far
    if so_far.progress < 1:
        so_far = worker.after_a_batch(so_far, journey)
        behind = forecasts.filter(pk=row.pk, runs__lt=so_far.runs)
        behind.update(runs=so_far.runs, stored_tally=plain(so_far))
    return so_far


def forget_all() -> None:
    """Another release may play the same journey differently."""
    Forecast.objects.all().delete()
