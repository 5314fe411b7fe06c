from typing import Any

from django.db import models
from django.db.models import Max, Q
from django.utils import timezone
from django.utils.text import Truncator

from campaign.models.campaign import Campaign
from campaign.models.decoded import CompactEncoder, Decoded
from rules.core.value import Value
from rules.state.events import AnyEvent, Event

SUMMARY_LENGTH = 200


def as_summary(text: str) -> str:
    return Truncator(text).chars(SUMMARY_LENGTH)


class Change(Value, frozen=True):
    """The fields of one row that an entry changed. A row that did not exist is None."""

    table: str
    number: int
    before: dict[str, Any] | None
    after: dict[str, Any] | None

    def reversed(self) -> "Change":
        return Change(self.table, self.number, self.after, self.before)


class EntryQuerySet(models.QuerySet["Entry"]):
    def standing(self) -> "EntryQuerySet":
        return self.filter(undone_by="")

    def edits(self, *kinds: type[Value]) -> "EntryQuerySet":
        tags = [kind.__struct_config__.tag for kind in kinds]
        return self.filter(is_step=False, inputs__edit__in=tags)

    def last_number(self) -> int:
        number: int = self.aggregate(last=Max("number", default=0))["last"]
        return number


class Entry(models.Model):
    """One change to the game, made on `day`. A run of days has an entry for each.

    `run` is the number of its run's first entry, and `faces` holds the dice that were set by hand.
    A step's `digests` are of the rules, the map and the tables that it was played by.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    author = models.CharField(max_length=150)
    by_player = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    day = models.PositiveIntegerField()
    summary = models.CharField(max_length=SUMMARY_LENGTH)
    is_step = models.BooleanField()
    run = models.PositiveIntegerField(null=True)
    inputs = models.JSONField(encoder=CompactEncoder)
    faces = models.JSONField(default=dict)
    digests = models.JSONField(default=dict)
    stored_changes = models.JSONField(encoder=CompactEncoder)
    undone_by = models.CharField(max_length=150, blank=True)

    changes = Decoded[list[Change]]("stored_changes", list[Change])

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="entry_number")]
        indexes = [
            models.Index(
                fields=["campaign", "number"],
                condition=Q(is_step=True, undone_by=""),
                name="standing_steps",
            )
        ]

    def __str__(self) -> str:
        return self.summary

    def summary_since(self, first: int | None) -> str:
        """Of this day of a run together with those before it, from the entry of that number."""
        if first in (None, self.number):
            return self.summary
        return f"go on, days {self.day - (self.number - first)}–{self.day}"

    @property
    def summary_with_run(self) -> str:
        return self.summary_since(self.run)

    @property
    def corrected_day(self) -> int | None:
        day: int | None = self.inputs.get("correction", {}).get("day")
        return day


class LogQuerySet(models.QuerySet["Log"]):
    def standing(self) -> "LogQuerySet":
        return self.filter(entry__undone_by="")


class Log(models.Model):
    """The events of one entry that fall on one day.

    Their words are kept for searching, once for each audience. `revealed` holds the places of the
    events that the GM has shown to players whole. `closing` repeats the event that ended the
    day, so that a chart of a thousand days need not read the rest.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="logs", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="logs")
    day = models.PositiveIntegerField()
    stored_events = models.JSONField(encoder=CompactEncoder)
    text = models.TextField()
    players_text = models.TextField(default="")
    revealed = models.JSONField(default=list)
    closing = models.JSONField(null=True)

    events = Decoded[list[Event]]("stored_events", list[AnyEvent])

    objects = LogQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["campaign", "day"], name="log_day")]

    def __str__(self) -> str:
        return f"Day {self.day}"


class Day(models.Model):
    """What the GM wrote about a day. It is outside the journal, so it survives undo.

    `narrated_after` is the journal's last number when the narration was written, if that is known.
    Once a step that it may tell of is undone, the narration is `withheld` from players.
    `untouched` narration goes into posts as it was typed.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="days", db_index=False)
    number = models.PositiveIntegerField()
    narration = models.TextField(blank=True)
    narrated_after = models.PositiveIntegerField(null=True)
    withheld = models.BooleanField(default=False)
    untouched = models.BooleanField(default=False)
    notes = models.TextField(blank=True)
    text = models.TextField(blank=True)
    players_text = models.TextField(default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="day_number")]

    def __str__(self) -> str:
        return f"Day {self.number}"


class SpentToken(models.Model):
    """A form's one-use token, once the click that it came with has been carried out."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tokens", db_index=False)
    token = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "token"], name="spent_token")]

    def __str__(self) -> str:
        return self.token
