"""Going back: undo, back to a day, and changing a die."""

import secrets
from collections.abc import Collection, Sequence

from campaign import words
from campaign.actions.edits import Edit
from campaign.actions.stepping import PlanStep
from campaign.actions.steps import GoOn, SkipDays, decode_step
from campaign.journal import tables
from campaign.journal.entries import Click, Stale
from campaign.journal.locking import writing
from campaign.journal.undoing import Entangled, dependents_of, standing, take_back
from campaign.models import Campaign, Entry
from rules.dice import FROM_TOTAL
from rules.encounters import name_threat
from rules.errors import BadValue, Refused
from rules.events.party import DieChanged


def undo(campaign_id: int, click: Click, number: int, along: Collection[int] = ()) -> Entry:
    with writing(campaign_id) as campaign:
        entry = standing(campaign, number)
        _restore_plan(campaign, take_back(campaign, entry, click.author, along))
        return entry


def back_to_day(
    campaign_id: int, click: Click, number: int, day: int, along: Collection[int] = ()
) -> None:
    """Undo the step that began a day. If it was a run of days, those before `day` are kept.

    To lose more than one day, the GM must have agreed to that step as well as those after it.
    """
    with writing(campaign_id) as campaign:
        entry = standing(campaign, number)
        step = decode_step(entry.inputs) if entry.is_step else None
        if campaign.party.day > day + 1 and number not in along:
            raise Entangled(entry, [entry, *dependents_of(entry)])
        _restore_plan(campaign, take_back(campaign, entry, click.author, along))
        if isinstance(step, GoOn | SkipDays) and 0 < day - entry.day < step.days:
            step.but(days=day - entry.day).run(campaign, click, entry.faces)


def change_die(
    campaign_id: int,
    click: Click,
    number: int,
    key: str,
    value: int | None,
    along: Collection[int] = (),
) -> None:
    """Resolve the latest step again with one face set by hand or, without a value, rerolled.

    A threat that has been named since keeps its name.
    """
    with writing(campaign_id) as campaign:
        click.require_fresh(campaign)
        entry = standing(campaign, number)
        if campaign.entries.filter(number__gt=number, is_step=True, undone_by="").exists():
            raise Stale("Only the latest step’s dice can be changed. Undo the later steps first.")
        events = [event for log in entry.logs.order_by("pk") for event in log.events]
        face = words.faces_in(events).get(key)
        if face is None:
            raise Refused("That die is not part of this step.")
        if value is not None and not 1 <= value <= face.sides:
            raise BadValue("face", f"A d{face.sides} shows 1 to {face.sides}.")
        new = secrets.randbelow(face.sides) + 1 if value is None else value
        remarks = [event for event in events if isinstance(event, DieChanged)]
        if value == face.value:
            return
        remarks.append(DieChanged(face.sides, face.value, new, rerolled=value is None))
        met = tables.load(campaign).today.encounter
        namings = [each.number for each in dependents_of(entry) if Edit.made(each, name_threat)]
        _restore_plan(campaign, take_back(campaign, entry, click.author, [*along, *namings]))
        faces = entry.faces | {key: new, key + FROM_TOTAL: 0}
        decode_step(entry.inputs).run(campaign, click, faces, remarks)
        if met and namings and tables.load(campaign).today.encounter:
            Edit.of(name_threat, met.threat).run(campaign, Click(click.author))


def _restore_plan(campaign: Campaign, undone: Sequence[Entry]) -> None:
    """Bring back the plan that the earliest undone step used. Members' orders stay as they are."""
    for entry in undone:
        if entry.is_step and isinstance(step := decode_step(entry.inputs), PlanStep):
            campaign.plan = step.plan.with_orders_of(campaign.plan)
            return
