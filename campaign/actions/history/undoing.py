"""Undo, Back to here and Redo. Each returns what the GM is told."""

from dataclasses import dataclass

from campaign.actions import maps
from campaign.actions.edits import world
from campaign.actions.history.rewinding import rewind, side_effects, wind_forward
from campaign.journal.dependencies import with_dependents
from campaign.journal.entries import standing
from campaign.journal.executor import Stale, Write
from campaign.journal.questions import Question
from campaign.models import Entry
from campaign.models.decoded import plain
from campaign.models.world import require_map
from campaign.words.lines import sentence
from rules.errors import Refused
from rules.units import counted

_DONE_ON_THE_MAP = (
    world.PlaceParty,
    world.SetRoute,
    world.Reveal,
    world.Hide,
    world.FindLocation,
    world.DeleteMap,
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
        summary, remarks = chosen[-1].summary_with_run, side_effects(write, going)
        if entry != chosen[-1]:
            lead = "That day is part of a run, which Undo takes as one. These would go:"
            question = Question("Undo the whole run?", "Undo them", lead, going, remarks)
            question.require_answer(self.agreed)
        elif dependents := going[len(chosen) :]:
            lead = f"These came after “{summary}” and depend on it:"
            title, button = "Later actions would be undone too", "Undo them too"
            Question(title, button, lead, dependents, remarks).require_answer(self.agreed)
        if more := len(going) - len(chosen):
            summary = f"{summary.rstrip('.')}, and {counted(more, 'later action')}"
        rewind(write, going, summary)
        return " ".join([sentence(f"Undone: {summary}"), *remarks])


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
        rewind(write, going, f"everything from day {day} on")
        return f"Back at the start of day {day}."


@dataclass(frozen=True)
class TakeBackOnMap:
    """Undo the last thing done on the map, be it an entry or a change to the map itself."""

    agreed: str = ""

    def run(self, write: Write) -> str:
        row, entry = require_map(write.campaign), _last_on_the_map(write)
        changes = row.changes
        if entry and (not changes or entry.number > changes[-1].after_entry):
            return UndoEntry(entry.number, self.agreed).run(write)
        if not changes:
            raise Refused("There is nothing more to take back on this map.")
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
            wind_forward(write, latest.taken)
        latest.delete()
        return sentence(f"Redone: {latest.summary}")


def _last_on_the_map(write: Write) -> Entry | None:
    """What was done on a map that has since been deleted is not this one's."""
    tags = {kind.__struct_config__.tag: kind for kind in _DONE_ON_THE_MAP}
    entry = (
        write.campaign.entries.standing().filter(is_step=False, inputs__edit__in=list(tags)).last()
    )
    return entry if entry and tags[entry.inputs["edit"]] is not world.DeleteMap else None
