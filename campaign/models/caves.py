from django.db import models

from campaign.models.campaign import Campaign
from campaign.models.decoded import Decoded
from rules.caving import caves


class Cave(models.Model):
    """The GM's preparation, which is outside the journal. Its places share the rows' numbers."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="caves", db_index=False)
    number = models.PositiveIntegerField()
    stored_layout = models.JSONField()

    layout = Decoded[caves.Cave]("stored_layout", caves.Cave)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="cave_number")]

    def __str__(self) -> str:
        return self.layout.name
