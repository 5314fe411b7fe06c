"""Writing an entry."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Max
from django.utils.text import Truncator

from campaign import words
from campaign.journal import tables
from campaign.models import Campaign, Entry, Log
from campaign.models.decoded import plain
from campaign.models.journal import SUMMARY_LENGTH
from rules.dice import Dice, GivenDice, SeededDice
from rules.errors import Refused
from rules.events import Event
from rules.events.evening import DayEnded, DaysSkipped, RunStopped
from rules.events.party import Corrected
from rules.outcome import Outcome
from rules.party import Party


class Stale(Refused):
    """The click came twice, or from a page that no longer shows the game as it is."""


def new_token() -> str:
    return secrets.token_urlsafe(12)


def position_of(party: Party) -> str:
    return f"{party.day}.{party.today.steps}"


@dataclass(frozen=True)
class Click:
    """Who acts, their form's one-use token, and for a step the position it was drawn for."""

    author: str
    token: str = field(default_factory=new_token)
    position: str | None = None
    by_player: bool = False

    def require_fresh(self, campaign: Campaign) -> None:
        if campaign.entries.filter(token=self.token).exists():
            raise Stale("That was already done, so nothing more has changed.")

    def require_current(self, party: Party) -> None:
        if self.position not in (None, position_of(party)):
            raise Stale("The game has moved on since that page was drawn. Nothing has changed.")


def dice_for(campaign: Campaign, faces: Mapping[str, int]) -> Dice:
    return GivenDice(faces, SeededDice(bytes.fromhex(campaign.seed)))


def record(
    campaign: Campaign,
    click: Click,
    before: Party,
    outcome: Outcome,
    *,
    inputs: Any,
    step: str = "",
    faces: Mapping[str, int] | None = None,
) -> Entry | None:
    """Save an outcome in a locked campaign. `step` is its summary if it is one, not an edit.

    An edit that changes nothing and corrects nothing makes no entry.
    """
    after = outcome.party
    if step and after.day == before.day:
        after = after.with_today(steps=before.today.steps + 1)
    changes = tables.changes_between(before, after)
    if not changes and not any(isinstance(event, Corrected) for event in outcome.events):
        return None
    tables.save(campaign, changes)
    campaign.next_number = after.next_number
    entry = campaign.entries.create(
        number=campaign.entries.aggregate(last=Max("number", default=0))["last"] + 1,
        token=click.token,
        author=click.author,
        by_player=click.by_player,
        day=before.day,
        summary=Truncator(step or words.headline(outcome.events)).chars(SUMMARY_LENGTH),
        is_step=bool(step),
        inputs=plain(inputs),
        faces=dict(faces or {}),
        stored_changes=plain(changes),
    )
    Log.objects.bulk_create(
        log_of(entry, day, events) for day, events in _by_day(before.day, outcome.events).items()
    )
    return entry


def log_of(entry: Entry, day: int, events: Sequence[Event], revealed: Sequence[int] = ()) -> Log:
    text = words.searchable(line.text for line in words.tell(events))
    return Log(
        campaign=entry.campaign,
        entry=entry,
        day=day,
        stored_events=plain(events),
        text=text,
        players_text=words.searchable_by_players(events, revealed),
        revealed=list(revealed),
        closing=plain(next((each for each in events if isinstance(each, DayEnded)), None)),
    )


def _by_day(day: int, events: Iterable[Event]) -> dict[int, list[Event]]:
    days: dict[int, list[Event]] = defaultdict(list, {day: []})
    for event in events:
        days[max(days) if isinstance(event, RunStopped) else day].append(event)
        if isinstance(event, Corrected) and event.day != day:
            days[event.day].append(event)
        elif isinstance(event, DayEnded | DaysSkipped):
            day += event.days if isinstance(event, DaysSkipped) else 1
    return days
