"""Taking entries back together with what hangs on them outside the journal, and the reverse."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from campaign.journal import timeline
from campaign.journal.edits import Edit, decode_edit
from campaign.journal.steps import Step, decode_step, forget_rolls, pending_rolls_now
from campaign.journal.writing import Write
from campaign.models import Day, Entry
from campaign.models.decoded import plain
from campaign.models.journal import as_summary
from campaign.models.sharing import Waiting
from campaign.models.undos import Taken
from campaign.world.actions.edits import SetRoute
from campaign.world.actions.showing import about_text_to_come
from rules.core.errors import Refused
from rules.core.units import listed
from rules.state.plan import Plan
from rules.systems.games import SYSTEMS, obstacle_to_switching

CALLED_OFF = "The step that waits for dice is called off."
_MOST_DAYS_NAMED = 5


def _action_of(entry: Entry) -> Step | Edit:
    return decode_step(entry.inputs) if entry.is_step else decode_edit(entry.inputs)


def side_effects(write: Write, entries: Sequence[Entry]) -> list[str]:
    """What can be told beforehand of what `undo_entries` does beside undoing these."""
    step = _first_step(entries)
    called_off = [CALLED_OFF] if step and write.campaign.waiting else []
    return [*called_off, *about_hiding(narration_since(write, step))]


def undo_entries(write: Write, entries: Sequence[Entry], summary: str) -> list[str]:
    """Returns what it has done beside."""
    campaign, today, step = write.campaign, write.party.day, _first_step(entries)
    narrated = narration_since(write, step)
    remarks = about_hiding(narrated)
    taken = Taken(
        entries=tuple(each.number for each in entries),
        withheld=tuple(narrated.values_list("number", flat=True)),
        preset=campaign.house_rules.preset,
    )
    narrated.update(withheld=True)
    before = write.party
    timeline.take_back(write, entries)
    remarks += about_text_to_come(write, before)
    if (plan := _plan_without(write, entries)) != campaign.plan:
        taken, campaign.plan = taken.but(plan=campaign.plan), plan
    if campaign.waiting and (step or not _still_waits(write, campaign.waiting)):
        taken, campaign.waiting = taken.but(waiting=campaign.waiting), None
        remarks.insert(0, CALLED_OFF)
    if step or taken.waiting:
        forget_rolls(campaign)
    if write.party.day < today:
        # The orders themselves stand, but they were given for a day that is no longer next.
        ahead = {n: each for n, each in campaign.answers.items() if each.day > write.party.day}
        campaign.answers = campaign.answers | {n: each.but(day=0) for n, each in ahead.items()}
        taken = taken.but(answers=ahead)
    campaign.undos.create(summary=as_summary(summary), stored_taken=plain(taken))
    return remarks


def redo_entries(write: Write, taken: Taken) -> None:
    """Orders that players have given since the undo stay."""
    campaign = write.campaign
    entries = list(campaign.entries.filter(number__in=taken.entries))
    if taken.waiting or _first_step(entries):
        if campaign.waiting:
            raise Refused("A step is waiting for dice. Call it off to redo.")
        campaign.waiting = taken.waiting
    timeline.put_back(write, entries)
    if obstacle_to_switching(write.party, taken.preset, campaign.house_rules.preset):
        raise Refused(
            f"That would bring back members whose sheets are for {SYSTEMS[taken.preset].name}. "
            f"To redo it, first change the preset back to {taken.preset.label} in Settings."
        )
    if taken.plan:
        campaign.plan = taken.plan.with_orders_of(campaign.plan)
    answers = campaign.answers
    campaign.answers = answers | {
        n: each for n, each in taken.answers.items() if answers.get(n) == each.but(day=0)
    }
    campaign.days.filter(number__in=taken.withheld).update(withheld=False)


def narration_since(write: Write, step: Entry | None) -> QuerySet[Day]:
    """The narration that players can read, and that may tell of this step or later ones."""
    days = write.campaign.days.filter(withheld=False).exclude(narration="").order_by("number")
    if step is None:
        return days.none()
    since = Q(narrated_after=None) | Q(narrated_after__gte=step.number)
    return days.filter(since, number__range=(step.day, write.party.day))


def about_hiding(narrated: QuerySet[Day]) -> list[str]:
    days = [str(each) for each in narrated.values_list("number", flat=True)]
    if not days:
        return []
    which = f"day {days[0]}" if len(days) == 1 else f"days {listed(days)}"
    if len(days) > _MOST_DAYS_NAMED:
        which = f"days {days[0]} to {days[-1]}"
    return [f"Players will not see your narration of {which} until you show it again."]


def _first_step(entries: Sequence[Entry]) -> Entry | None:
    return next((each for each in entries if each.is_step), None)


def _plan_without(write: Write, undone: Sequence[Entry]) -> Plan:
    """A route that was set since, and stands, is still followed."""
    plan = now = write.campaign.plan
    for entry in reversed(undone):
        plan = _action_of(entry).plan_before(plan)
    later = write.campaign.entries.standing().filter(number__gt=undone[0].number)
    return plan.heading_as(now.leg) if plan != now and later.edits(SetRoute).exists() else plan


def _still_waits(write: Write, waiting: Waiting) -> bool:
    """For the same rolls."""
    pending_rolls = pending_rolls_now(write, waiting)
    return [each.keys for each in pending_rolls] == [each.keys for each in waiting.pending_rolls]
