import secrets

from django.db import models
from django.urls import reverse

from campaign.models.campaign import Campaign
from rules.core import limits


def new_secret() -> str:
    return secrets.token_urlsafe(18)


class Seat(models.Model):
    """A player's place at a campaign, held by whoever has opened its link.

    A seat with no characters is the whole party's, and can only look. The secret is kept as it is,
    because the GM must be able to show the link again.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    characters = models.JSONField(default=list)
    secret = models.CharField(max_length=40, unique=True, default=new_secret)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play", args=[self.campaign_id, self.pk])

    @property
    def link(self) -> str:
        return reverse("take_seat", args=[self.secret])
