"""Changing one die of the latest step, beneath the edits since, or of a roll on demand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaign import words
from campaign.history.actions.replaying import Replay, Replayed, replay, same_but_for_dice
from campaign.history.actions.rewinding import CALLED_OFF, about_hiding, narration_since
from campaign.journal import asking, kept
from campaign.journal.entries import rewrite, standing
from campaign.journal.questions import Question
from campaign.journal.steps import decode_step, forget_rolls
from campaign.journal.writing import Stale, Write
from campaign.models import Entry
from campaign.world.actions.rolls import KeepRoll, roll_again, roll_in
from rules.core.dice import FROM_TOTAL, GivenDice
from rules.core.errors import BadValue, Refused
from rules.core.units import listed
from rules.state.events import Event
from rules.state.events.evening import RunStopped, StopReason
from rules.state.events.party import DieChanged
from rules.state.own_dice import OwnDice, WaitingForDice
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.slots import SlottedDice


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
        if roll := roll_in(entry):
            self._change_roll(write, entry, roll)
            return
        edits = list(campaign.entries.standing().filter(number__gt=entry.number))
        if any(each.is_step for each in edits):
            raise Stale("Only the latest step’s dice can be changed. Undo the later steps first.")
        events = [event for log in entry.logs.order_by("pk") for event in log.events]
        if (remark := self._remark(events)) is None:
            return
        faces = entry.faces | {self.key: self.value, self.key + FROM_TOTAL: 0}
        done = replay(write.party, [entry, *edits], faces, write.prepared)
        answered = _answered_again(write, entry, done.before_step, faces)
        if answered and not answered.faces.keys() <= faces.keys():
            faces = answered.faces | faces
            done = replay(write.party, [entry, *edits], faces, write.prepared)
        rolled = dict.fromkeys((*words.faces_in(events), *(answered.keys if answered else ())))
        calls_off = campaign.waiting and not same_but_for_dice(done.with_edits, write.party)
        narrated = narration_since(write, entry if done.days_gained < 0 else None)
        if remarks := [
            *_about_the_preparation(entry, write.prepared.digests),
            *_about_the_day(done, campaign.plan),
            *_about_dropped_edits(done),
            *_about_own_dice(write, done, rolled | faces),
            *([CALLED_OFF] if calls_off else []),
            *about_hiding(narrated),
        ]:
            title = f"Change the die to {self.value}?"
            Question(title, "Change it", remarks=remarks).require_answer(self.agreed)
        narrated.update(withheld=True)
        entry.faces, entry.digests = faces, write.prepared.digests
        campaign.plan = _plan_after(done, campaign.plan)
        campaign.waiting = None if calls_off else campaign.waiting
        if not campaign.waiting:
            forget_rolls(campaign)
        _save(write, done, _with_remarks(done, events, remark))
        if answered:
            kept.keep_again(write, entry.number, done.before_step, answered.slots)

    def _change_roll(self, write: Write, entry: Entry, roll: KeepRoll) -> None:
        """Nothing rests on a roll on demand, so it does not matter what has come since."""
        if self._remark([roll.rolled]) is None:
            return
        if any(write.prepared.digests.get(name) != was for name, was in entry.digests.items()):
            remarks = ["The tables have changed since. It is rolled again on the current ones."]
            title = f"Change the die to {self.value}?"
            Question(title, "Change it", remarks=remarks).require_answer(self.agreed)
        roll_again(write, entry, roll, entry.faces | {self.key: self.value})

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


def _answered_again(
    write: Write, entry: Entry, before: Party, faces: dict[str, int]
) -> SlottedDice | None:
    """Players' answers, as the step uses them with these faces. It may come to spare ones."""
    if (answers := kept.had_by(write.campaign, entry.number)) is None:
        return None
    dice = SlottedDice((), answers, write.prepared.dice({}))
    asking.parts_with(decode_step(entry.inputs), write, before, GivenDice(faces, dice))
    return dice


def _save(write: Write, done: Replay, events: Sequence[Event]) -> None:
    write.save(done.with_edits)
    rewrite(done.step.entry, done.step.day, done.step.changes, events, done.step.summary)
    for edit in done.edits:
        rewrite(edit.entry, edit.day, edit.changes, edit.events, edit.summary)
    dropped = write.campaign.entries.filter(pk__in=[each.pk for each in done.dropped])
    dropped.update(undone_by=write.click.author)
    write.campaign.undos.all().delete()


def _with_remarks(done: Replay, old: Sequence[Event], remark: DieChanged) -> list[Event]:
    """A run that stopped because its next day was refused still did, if this day is the same."""
    events = [*(each for each in old if isinstance(each, DieChanged)), remark, *done.step.events]
    if done.is_same and not any(isinstance(each, RunStopped) for each in events):
        events += [e for e in old if isinstance(e, RunStopped) and e.halt is StopReason.REFUSAL]
    return events


def _plan_left_by(done: Replay, plan: Plan, result: Party) -> Plan:
    step = decode_step(done.step.entry.inputs)
    return step.plan_after(step.plan_before(plan), done.before_step, result)


def _plan_after(done: Replay, plan: Plan) -> Plan:
    """A plan that the GM has worked on since the step stays theirs."""
    if plan == _plan_left_by(done, plan, done.old_result):
        return _plan_left_by(done, plan, done.new_result)
    return plan.repeated() if done.days_gained > 0 else plan


def _about_the_preparation(entry: Entry, digests: dict[str, str]) -> Iterator[str]:
    if not entry.digests:
        yield (
            f"“{entry.summary.capitalize()}” was played before Hardtack was upgraded. It is "
            "resolved again with the current rules, map and tables, which may have changed since."
        )
    elif parts := [name for name, digest in digests.items() if digest != entry.digests.get(name)]:
        has = "has" if parts == ["map"] else "have"
        yield (
            f"The {listed(parts)} {has} changed since. "
            f"The step is resolved again with the current {listed(parts)}."
        )


def _about_the_day(done: Replay, plan: Plan) -> Iterator[str]:
    """Only if something rests on whether it ends."""
    day = min(done.old_result.day, done.new_result.day)
    if done.days_gained < 0:
        if moved := [each for each in done.edits if each.day < each.entry.day]:
            yield f"Day {day} no longer ends. These edits move back to it: {_quoted(moved)}."
        if plan != _plan_left_by(done, plan, done.old_result):
            yield f"The rest of day {day} follows the plan as you have it now."
    elif done.days_gained and (made := [each for each in done.edits if each.entry.day == day]):
        yield f"Day {day} now ends. These edits take effect after its night: {_quoted(made)}."


def _about_dropped_edits(done: Replay) -> Iterator[str]:
    for entry, reason in done.dropped.items():
        edit = f"“{entry.summary}” (by {entry.author})"
        yield f"{edit} no longer applies, and is undone for good. {reason}"


def _about_own_dice(write: Write, done: Replay, rolled: dict[str, int | None]) -> Iterator[str]:
    step = decode_step(done.step.entry.inputs)
    if done.is_same:
        return
    dice = OwnDice(write.campaign.sharing.own_dice, rolled, write.prepared.dice({}))
    try:
        asking.parts_with(step, write, done.before_step, dice)
    except WaitingForDice:
        yield "The step now calls for more of the players’ own dice. They are rolled for them."


def _quoted(edits: Sequence[Replayed]) -> str:
    return listed(f"“{each.summary.removesuffix('.')}” (by {each.entry.author})" for each in edits)
