from django.db import models

from campaign.models.campaign import Campaign
from campaign.models.decoded import Decoded
from campaign.models.journal import SUMMARY_LENGTH
from campaign.models.sharing import OrdersGiven, Waiting
from campaign.models.world import MapChange
from rules.core.value import Value
from rules.state.plan import Plan
from rules.state.ruleset import Preset


class Taken(Value, frozen=True):
    """The entries that an undo took, by number, and what it altered beside them, as it was.

    `withheld` has the days whose narration it hid from players. `preset` was the campaign's.
    """

    entries: tuple[int, ...] = ()
    plan: Plan | None = None
    waiting: Waiting | None = None
    answers: dict[int, OrdersGiven] = {}
    withheld: tuple[int, ...] = ()
    preset: Preset = Preset.EXPEDITION


class Undo(models.Model):
    """An undo that Redo can still put back: of entries, or of one change to the map."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="undos")
    summary = models.CharField(max_length=SUMMARY_LENGTH)
    stored_taken = models.JSONField(default=dict)
    stored_map_change = models.JSONField(null=True)

    taken = Decoded[Taken]("stored_taken", Taken)
    map_change = Decoded[MapChange | None]("stored_map_change", MapChange | None)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.summary
