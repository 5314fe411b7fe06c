"""Which later entries stand on one that is to be undone."""

from collections.abc import Iterable, Sequence

from campaign.journal.changes import ROWS, applied
from campaign.journal.executor import Write
from campaign.journal.timeline import stages
from campaign.models import Entry
from campaign.models.journal import Change
from rules.party import Party
from rules.ruleset import Ruleset
from rules.soundness import faults_of

# The fields that decide nothing in a step. Any other counts as one that every step reads.
_IGNORED_BY_STEPS = {
    "characters": {"name", "calling", "notes", "purse"},
    "party": {"purse"},
    "projects": {"name"},
    "leads": {"name", "kind", "note"},
}


def with_dependents(write: Write, chosen: Sequence[Entry]) -> list[Entry]:
    """The chosen entries and those that cannot stand without them, in their order.

    An entry goes if it changed a field that is being put back, if it is a step and would read one,
    if it corrects a day that is being undone, or if it would leave a party that cannot be.
    """
    later = list(write.campaign.entries.standing().filter(number__gte=chosen[0].number))
    party, *as_it_was = stages(write.party, later)
    going: list[Entry] = []
    put_back: set[tuple[str, int, str]] = set()
    steps_go, undone_from = False, None
    for entry, was in zip(later, as_it_was, strict=True):
        changes = entry.changes
        fields = _fields_of(changes)
        goes = entry in chosen or not put_back.isdisjoint(fields)
        goes |= steps_go if entry.is_step else _corrects(entry, undone_from)
        if not goes:
            without = applied(party, changes)
            if entry.is_step or _is_sound(without, was, write.prepared.ruleset):
                party = without
                continue
        going.append(entry)
        put_back |= fields
        steps_go |= entry.is_step or any(map(_is_read_by_steps, changes))
        if entry.is_step and undone_from is None:
            undone_from = entry.day
    return going


def _fields_of(changes: Iterable[Change]) -> set[tuple[str, int, str]]:
    """Adding or removing a row changes all of its fields. A route is part of the position."""
    fields = set()
    for change in changes:
        table, number = change.table, change.number
        if table == "route":
            fields.add(("party", 0, "position"))
        elif change.before is None or change.after is None:
            fields |= {(table, number, name) for name in ROWS[table].__struct_fields__}
        else:
            fields |= {(table, number, name) for name in change.after}
    return fields


def _is_read_by_steps(change: Change) -> bool:
    """A new lead or project matters only to a step that works on it, and so changes it. One of a
    location keeps that from being found again."""
    if change.before is None and change.after and change.table in ("leads", "projects"):
        return change.after.get("location") is not None
    names = change.after or change.before or {}
    return not names.keys() <= _IGNORED_BY_STEPS.get(change.table, set())


def _corrects(entry: Entry, first_day: int | None) -> bool:
    return first_day is not None and (entry.corrected_day or 0) >= first_day


def _is_sound(party: Party, as_it_was: Party, ruleset: Ruleset) -> bool:
    """What was wrong before the undo is not held against it."""
    faults = faults_of(party, ruleset)
    return not faults or faults <= faults_of(as_it_was, ruleset)
