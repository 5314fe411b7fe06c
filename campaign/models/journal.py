from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models.campaign import Campaign
from campaign.models.decoded import Decoded
from rules.events import AnyEvent, Event
from rules.value import Value

SUMMARY_LENGTH = 200


class Change(Value, frozen=True):
    """The fields of one row that an entry changed. A row that did not exist is None."""

    table: str
    number: int
    before: dict[str, Any] | None
    after: dict[str, Any] | None

    def reversed(self) -> "Change":
        return self.but(before=self.after, after=self.before)


class Entry(models.Model):
    """One click that changed the game. `faces` holds the dice that were set by hand."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    token = models.CharField(max_length=40)
    author = models.CharField(max_length=150)
    by_player = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    day = models.PositiveIntegerField()
    summary = models.CharField(max_length=SUMMARY_LENGTH)
    is_step = models.BooleanField()
    inputs = models.JSONField()
    faces = models.JSONField(default=dict)
    stored_changes = models.JSONField()
    undone_by = models.CharField(max_length=150, blank=True)

    changes = Decoded[list[Change]]("stored_changes", list[Change])

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="entry_number"),
            models.UniqueConstraint(fields=["campaign", "token"], name="entry_token"),
        ]
        indexes = [
            models.Index(
                fields=["campaign", "number"],
                condition=Q(is_step=True, undone_by=""),
                name="standing_steps",
            )
        ]

    def __str__(self) -> str:
        return self.summary


class Log(models.Model):
    """The events of one entry that fall on one day.

    Their words are kept for searching, once for each audience. `revealed` holds the places of the
    events that the GM has shown to players whole. `closing` repeats the event that ended the
    day, so that a chart of a thousand days need not read the rest.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="logs", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="logs")
    day = models.PositiveIntegerField()
    stored_events = models.JSONField()
    text = models.TextField()
    players_text = models.TextField(default="")
    revealed = models.JSONField(default=list)
    closing = models.JSONField(null=True)

    events = Decoded[list[Event]]("stored_events", list[AnyEvent])

    class Meta:
        indexes = [models.Index(fields=["campaign", "day"], name="log_day")]

    def __str__(self) -> str:
        return f"Day {self.day}"


class Day(models.Model):
    """What the GM wrote about a day. It is outside the journal, so it survives undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="days", db_index=False)
    number = models.PositiveIntegerField()
    narration = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    text = models.TextField(blank=True)
    players_text = models.TextField(default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="day_number")]

    def __str__(self) -> str:
        return f"Day {self.number}"
