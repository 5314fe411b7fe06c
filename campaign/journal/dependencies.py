"""Which later entries stand on one that is to be undone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from campaign.journal.changes import LAYERS, ROWS, applied, hex_of, key_of
from campaign.journal.timeline import stages
from campaign.journal.writing import Write
from campaign.models import Entry
from campaign.models.journal import Change
from rules.party.soundness import faults_of
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.ruleset import Ruleset

# A table, a row's number and a field's name.
Field = tuple[str, int, str]

# The fields that decide nothing in a step. Any other counts as one that every step reads.
_IGNORED_BY_STEPS = {
    "characters": {"name", "calling", "notes"},
    "gear": {"name", "price", "usual"},
    "projects": {"name"},
    "leads": {"name", "kind", "note"},
}
# These are as idle, for as long as they weigh nothing.
_OF_A_PURSE = {"purse", "coin_count"}


@dataclass
class _Going:
    """The entries that go, and what they would put back."""

    purses_weigh: bool
    entries: list[Entry] = field(default_factory=list)
    fields: set[Field] = field(default_factory=set)
    is_read_by_steps: bool = False
    first_day: int | None = None
    turns_days_back: bool = False

    def add(self, entry: Entry, changes: Sequence[Change]) -> None:
        self.entries.append(entry)
        self.fields |= _written(changes)
        self.is_read_by_steps |= entry.is_step or any(
            _is_read_by_steps(e, purses_weigh=self.purses_weigh) for e in changes
        )
        if entry.is_step:
            self.first_day = self.first_day or entry.day
            self.turns_days_back = ("party", 0, "day") in self.fields

    def carries(self, entry: Entry, changes: Sequence[Change]) -> bool:
        if not self.fields.isdisjoint(_written(changes)):
            return True
        if ("party", 0, "map_number") in self.fields and any(map(_is_of_the_map, changes)):
            return True
        if ("party", 0, "astray") in self.fields and any(map(_leaves_a_cache, changes)):
            return True
        if entry.is_step:
            return self.is_read_by_steps or not self.fields.isdisjoint(_in_sight(changes))
        if self.first_day and entry.corrected_day:
            return entry.corrected_day >= self.first_day
        return self.turns_days_back and any(map(_is_tied_to_its_day, changes))


def with_dependents(write: Write, chosen: Sequence[Entry]) -> list[Entry]:
    """The chosen entries and those that cannot stand without them, in their order."""
    later = list(write.campaign.entries.standing().filter(number__gte=chosen[0].number))
    party, *as_it_was = stages(write.party, later)
    going = _Going(write.prepared.ruleset.purses_weigh)
    for entry, was in zip(later, as_it_was, strict=True):
        changes = entry.changes
        if entry not in chosen and not going.carries(entry, changes):
            if_it_stays = applied(party, changes)
            if entry.is_step or _is_sound(if_it_stays, was, write.prepared.ruleset):
                party = if_it_stays
                continue
        going.add(entry, changes)
    return going.entries


def _written(changes: Iterable[Change]) -> set[Field]:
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


def _in_sight(changes: Iterable[Change]) -> Iterator[Field]:
    """The fog around the hexes that a step opened, which it would have lifted had it been down."""
    for change in changes:
        if change.table == "fog" and change.after:
            for hex, across, down in product(map(hex_of, change.after), (-1, 0, 1), (-1, 0, 1)):
                yield "fog", 0, key_of(Hex(hex.column + across, hex.row + down))


def _is_read_by_steps(change: Change, *, purses_weigh: bool) -> bool:
    """By all of them. Fog matters only to a step that passes near, and a new lead or project to
    one that works on it, unless the lead keeps a location from being found again."""
    if change.table == "fog":
        return False
    if change.before is None and change.after and change.table in ("leads", "projects"):
        return change.after.get("location") is not None
    names = change.after or change.before or {}
    ignored = _IGNORED_BY_STEPS.get(change.table, set())
    return not names.keys() <= (ignored if purses_weigh else ignored | _OF_A_PURSE)


def _is_of_the_map(change: Change) -> bool:
    is_of_a_place = not {"position", "astray"}.isdisjoint(change.after or {})
    return is_of_a_place or change.table in (*LAYERS, "route")


def _leaves_a_cache(change: Change) -> bool:
    """Which hex players are told that it is in depends on whether the party is astray."""
    after = change.after or {}
    return bool(after.get("cache") or after.get("waits_at"))


def _is_tied_to_its_day(change: Change) -> bool:
    """It uses up the day's time, or sets a date by counting from that day."""
    before, after = change.before or {}, change.after or {}
    new_effects = (e for e in after.get("effects", ()) if e not in before.get("effects", ()))
    dates = (after.get("keeps_until"), *(effect["last_day"] for effect in new_effects))
    return change.table == "today" or any(dates)


def _is_sound(party: Party, as_it_was: Party, ruleset: Ruleset) -> bool:
    """What was wrong before the undo is not held against it."""
    faults = faults_of(party, ruleset)
    return not faults or faults <= faults_of(as_it_was, ruleset)
