"""Undo, Back to here and Redo. Each returns what the GM is told."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.history.actions.rewinding import redo_entries, side_effects, undo_entries
from campaign.journal.dependencies import with_dependents
from campaign.journal.entries import standing
from campaign.journal.questions import Question
from campaign.journal.writing import Stale, Write
from campaign.models import Entry
from campaign.models.decoded import plain
from campaign.models.world import require_map
from campaign.words.lines import sentence
from campaign.world.actions import edits, maps
from rules.core.errors import Refused
from rules.core.units import counted

_DONE_ON_THE_MAP = (
    edits.PlaceParty,
    edits.SetRoute,
    edits.Reveal,
    edits.Hide,
    edits.FindLocation,
    edits.LoseLocation,
)


@dataclass(frozen=True)
class UndoEntry:
    """A day of a run takes its whole run with it."""

    number: int
    agreed: str = ""

    def run(self, write: Write) -> str:
        entry = standing(write.campaign, self.number)
        run = write.campaign.entries.standing().filter(run=entry.run)
        chosen = list(run) if entry.run else [entry]
        going = with_dependents(write, chosen)
        summary, along = chosen[-1].summary_with_run, going[len(chosen) :]
        remarks = [*side_effects(write, going), *_about_what_stays(write, going)]
        if entry != chosen[-1]:
            title = f"Undo all of “{summary}”?"
            lead = "Days that were played in one go are undone as one. These would go:"
            Question(title, "Undo them", lead, going, remarks).require_answer(self.agreed)
        elif along:
            lead = f"These came after “{summary.removesuffix('.')}” and depend on it:"
            title, button = "Later actions would be undone too", "Undo them too"
            Question(title, button, lead, along, remarks).require_answer(self.agreed)
        # An edit's summary is a sentence, which bare would read as what is now so.
        summary = summary if entry.is_step else f"“{summary.removesuffix('.')}”"
        if along:
            summary = f"{summary}, and {counted(len(along), 'later action')}"
        return " ".join([f"Undone: {summary}.", *undo_entries(write, going, summary)])


@dataclass(frozen=True)
class BackToDay:
    """Undo everything since the first step of the day that the step of this `number` began on.

    That is an earlier `day` than the one asked for if version 1 stored the step as a whole run.
    """

    number: int
    day: int
    agreed: str = ""

    def run(self, write: Write) -> str:
        entries, day = write.campaign.entries.standing(), standing(write.campaign, self.number).day
        first = entries.filter(is_step=True, day=day).first()
        if first is None:
            raise Stale("That day has no step to go back to, so nothing has changed.")
        going = list(entries.filter(number__gte=first.number))
        lead = f"It is day {write.party.day} now. These would be undone:"
        if day != self.day:
            lead = (
                f"Day {self.day} is part of a run that was played before Hardtack was upgraded, "
                f"and cannot be split. It began on day {day}. {lead}"
            )
        title, remarks = f"Go back to the start of day {day}?", side_effects(write, going)
        Question(title, f"Go back to day {day}", lead, going, remarks).require_answer(self.agreed)
        undo_entries(write, going, f"everything from day {day} on")
        return f"Back at the start of day {day}."


@dataclass(frozen=True)
class TakeBackOnMap:
    """Undo the last thing done on the map, be it an entry or a change to the map itself."""

    agreed: str = ""

    def run(self, write: Write) -> str:
        row = require_map(write.campaign)
        entry, changes = _last_on_the_map(write, row.forgotten_until), row.changes
        if entry and (not changes or entry.number > changes[-1].after_entry):
            return UndoEntry(entry.number, self.agreed).run(write)
        if not changes:
            raise Refused("Nothing earlier can be taken back here. Undo covers the journal’s part.")
        way_forward = maps.revert(row, changes.pop())
        row.changes = changes
        row.save()
        write.campaign.undos.create(
            summary=way_forward.summary, stored_map_change=plain(way_forward)
        )
        return sentence(f"Undone: {way_forward.summary}")


@dataclass(frozen=True)
class Redo:
    """Put back what the latest undo took, if that is still the one whose key is `undo`."""

    undo: int

    def run(self, write: Write) -> str:
        latest = write.campaign.undos.last()
        if latest is None or latest.pk != self.undo:
            raise Stale("That can no longer be redone from this page, so nothing has changed.")
        if latest.map_change:
            row = require_map(write.campaign)
            row.changes = [*row.changes, maps.revert(row, latest.map_change)]
            row.save()
        else:
            redo_entries(write, latest.taken)
        latest.delete()
        return sentence(f"Redone: {latest.summary}")


def _about_what_stays(write: Write, going: Sequence[Entry]) -> list[str]:
    since = write.campaign.entries.standing().filter(number__gte=going[0].number)
    staying = since.count() - len(going)
    if not staying:
        return []
    return [f"What does not depend on these stays: {counted(staying, 'later action')}."]


def _last_on_the_map(write: Write, forgotten_until: int) -> Entry | None:
    """None from before a change that can no longer be taken back, which would be passed over."""
    entries = write.campaign.entries.standing().filter(number__gt=forgotten_until)
    return entries.edits(*_DONE_ON_THE_MAP).last()
