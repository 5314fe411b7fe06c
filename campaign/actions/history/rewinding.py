"""Taking entries back together with what hangs on them outside the journal, and the reverse."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from campaign.actions.editing import Edit
from campaign.actions.edits import decode_edit
from campaign.actions.stepping import Step
from campaign.actions.steps import decode_step
from campaign.journal import timeline
from campaign.journal.executor import Write
from campaign.models import Day, Entry
from campaign.models.decoded import plain
from campaign.models.journal import as_summary
from campaign.models.undos import Taken
from rules.errors import Refused
from rules.units import listed

CALLED_OFF = "The step that waits for dice is called off."


def action_of(entry: Entry) -> Step | Edit:
    return decode_step(entry.inputs) if entry.is_step else decode_edit(entry.inputs)


def side_effects(write: Write, entries: Sequence[Entry]) -> list[str]:
    """What the GM should be told that `rewind` does beside undoing these."""
    remarks = []
    if write.campaign.waiting and _first_step(entries):
        remarks.append(CALLED_OFF)
    if days := list(_narrated(write, entries).values_list("number", flat=True)):
        which = f"day{'s' if len(days) > 1 else ''} {listed(map(str, days))}"
        remarks.append(f"Your narration of {which} is kept, but hidden from players.")
    return remarks


def rewind(write: Write, entries: Sequence[Entry], summary: str) -> None:
    campaign, plan, today = write.campaign, write.campaign.plan, write.party.day
    narrated = _narrated(write, entries)
    taken = Taken(
        entries=tuple(each.number for each in entries),
        withheld=tuple(narrated.values_list("number", flat=True)),
    )
    narrated.update(withheld=True)
    timeline.take_back(write, entries)
    earlier = plan
    for entry in reversed(entries):
        earlier = action_of(entry).plan_before(earlier)
    if earlier != plan:
        taken, campaign.plan = taken.but(plan=plan), earlier
    if _first_step(entries):
        taken, campaign.waiting = taken.but(waiting=campaign.waiting), None
    if write.party.day < today:
        # The orders themselves stand, but they were given for a day that is no longer next.
        ahead = {n: each for n, each in campaign.answers.items() if each.day > write.party.day}
        campaign.answers = campaign.answers | {n: each.but(day=0) for n, each in ahead.items()}
        taken = taken.but(answers=ahead)
    campaign.undos.create(summary=as_summary(summary), stored_taken=plain(taken))


def wind_forward(write: Write, taken: Taken) -> None:
    """Orders that players have given since the undo stay."""
    campaign = write.campaign
    entries = list(campaign.entries.filter(number__in=taken.entries))
    if _first_step(entries):
        if campaign.waiting:
            raise Refused("A step is waiting for dice. Call it off to redo.")
        campaign.waiting = taken.waiting
    timeline.put_back(write, entries)
    if taken.plan:
        campaign.plan = taken.plan.with_orders_of(campaign.plan)
    answers = campaign.answers
    campaign.answers = answers | {
        n: each for n, each in taken.answers.items() if answers.get(n) == each.but(day=0)
    }
    campaign.days.filter(number__in=taken.withheld).update(withheld=False)


def _first_step(entries: Sequence[Entry]) -> Entry | None:
    return next((each for each in entries if each.is_step), None)


def _narrated(write: Write, entries: Sequence[Entry]) -> QuerySet[Day]:
    """The narration that players can read, and that may tell of these entries' steps."""
    days = write.campaign.days.filter(withheld=False).exclude(narration="").order_by("number")
    if (step := _first_step(entries)) is None:
        return days.none()
    since = Q(narrated_after=None) | Q(narrated_after__gte=step.number)
    return days.filter(since, number__range=(step.day, write.party.day))
