"""Changing one die of the latest step, beneath the edits that came after it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaign import words
from campaign.actions.history.replaying import Replay, replay
from campaign.actions.history.rewinding import CALLED_OFF
from campaign.actions.steps import decode_step
from campaign.journal.entries import rewrite, standing
from campaign.journal.executor import Stale, Write
from campaign.journal.questions import Question
from campaign.models import Entry
from rules.dice import FROM_TOTAL
from rules.errors import BadValue, Refused
from rules.events import Event
from rules.events.evening import Halt, RunStopped
from rules.events.party import DieChanged
from rules.party import Party
from rules.plan import Plan
from rules.units import listed


@dataclass(frozen=True)
class ChangeDie:
    """The step and its edits keep their places in the journal, with their authors."""

    number: int
    key: str
    value: int
    rerolled: bool = False
    agreed: str = ""

    def run(self, write: Write) -> None:
        campaign, entry = write.campaign, standing(write.campaign, self.number)
        edits = list(campaign.entries.standing().filter(number__gt=entry.number))
        if any(each.is_step for each in edits):
            raise Stale("Only the latest step’s dice can be changed. Undo the later steps first.")
        events = [event for log in entry.logs.order_by("pk") for event in log.events]
        if (remark := self._remark(events)) is None:
            return
        faces = entry.faces | {self.key: self.value, self.key + FROM_TOTAL: 0}
        done = replay(write.party, [entry, *edits], faces, write.prepared)
        calls_off = bool(campaign.waiting) and _sans_dice(done.party) != _sans_dice(write.party)
        plan, is_gms_own = _plan_after(entry, campaign.plan, done)
        if remarks := [
            *_changed_since(entry, write.prepared.digests),
            *_consequences(done, keeps_plan=is_gms_own),
            *([CALLED_OFF] if calls_off else []),
        ]:
            title = f"Change the die to {self.value}?"
            Question(title, "Change it", remarks=remarks).require_answer(self.agreed)
        entry.faces, entry.digests = faces, write.prepared.digests
        campaign.plan, campaign.waiting = plan, None if calls_off else campaign.waiting
        _save(write, done, _with_remarks(done, events, remark))

    def _remark(self, events: Sequence[Event]) -> DieChanged | None:
        """None if the die is set to what it shows."""
        face = words.faces_in(events).get(self.key)
        if face is None:
            raise Refused("That die is not part of this step.")
        if not 1 <= self.value <= face.sides:
            raise BadValue("face", f"A d{face.sides} shows 1 to {face.sides}.")
        if self.value == face.value and not self.rerolled:
            return None
        return DieChanged(face.sides, face.value, self.value, self.rerolled)


def _save(write: Write, done: Replay, events: Sequence[Event]) -> None:
    write.save(done.party)
    rewrite(done.step.entry, done.step.day, done.step.changes, events, done.step.summary)
    for edit in done.edits:
        rewrite(edit.entry, edit.day, edit.changes, edit.events, edit.summary)
    dropped = write.campaign.entries.filter(pk__in=[each.pk for each in done.dropped])
    dropped.update(undone_by=write.click.author)
    write.campaign.undos.all().delete()


def _with_remarks(done: Replay, old: Sequence[Event], remark: DieChanged) -> list[Event]:
    """A run that stopped because its next day was refused still did, if this day is the same."""
    events = [*(each for each in old if isinstance(each, DieChanged)), remark, *done.step.events]
    is_same = _sans_dice(done.now) == _sans_dice(done.was)
    if is_same and not any(isinstance(each, RunStopped) for each in events):
        events += [e for e in old if isinstance(e, RunStopped) and e.halt is Halt.REFUSAL]
    return events


def _sans_dice(party: Party) -> tuple[Party, bool]:
    """An encounter keeps its dice, which differ even where they come to the same."""
    return party.with_today(encounter=None).but(next_number=0), party.today.encounter is not None


def _plan_after(entry: Entry, plan: Plan, done: Replay) -> tuple[Plan, bool]:
    """The plan, and whether the GM has worked on it since the step, so that it stays theirs."""
    step = decode_step(entry.inputs)
    used = step.plan_before(plan)
    if plan == step.plan_after(used, done.before, done.was):
        return step.plan_after(used, done.before, done.now), False
    return plan.repeated() if done.now.day > done.was.day else plan, True


def _changed_since(entry: Entry, digests: dict[str, str]) -> Iterator[str]:
    again = "The step is resolved again by them as they are now."
    if not entry.digests:
        yield (
            f"“{entry.summary.capitalize()}” was played before Hardtack was upgraded, so the "
            f"rules, the map or the tables may have changed since. {again}"
        )
    elif parts := [name for name, digest in digests.items() if digest != entry.digests.get(name)]:
        if parts == ["map"]:
            yield "The map has changed since. The step is resolved again on it as it is now."
        else:
            yield f"The {listed(parts)} have changed since. {again}"


def _consequences(done: Replay, *, keeps_plan: bool) -> Iterator[str]:
    for entry, reason in done.dropped.items():
        yield f"“{entry.summary}” (by {entry.author}) no longer applies, and is undone. {reason}"
    day = min(done.now.day, done.was.day)
    for edit in done.edits:
        made = f"“{edit.summary}” (by {edit.entry.author})"
        if done.now.day < done.was.day and edit.day < edit.entry.day:
            yield f"Day {day} no longer ends, so {made} moves to it from day {edit.entry.day}."
        elif done.now.day > done.was.day and edit.entry.day == day:
            yield f"Day {day} now ends, and {made} takes effect after its night."
    if done.now.day < done.was.day and keeps_plan:
        yield f"Day {day} no longer ends, and the rest of it follows the plan as you have it now."
