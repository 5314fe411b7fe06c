"""Between the rows of the database and the rules' one `Party` value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from django.db.models import Model, QuerySet

from campaign import models
from campaign.models.decoded import plain
from campaign.models.journal import Change
from rules.character import Character
from rules.gear import Gear
from rules.party import Lead, Party, Project
from rules.value import Value

PARTY = "party"


@dataclass(frozen=True)
class Table:
    """`name` is the field of `Party` that holds these rows."""

    name: str
    model: type[Model]
    value: type[Value]

    @cached_property
    def references(self) -> dict[str, Any]:
        """The fields that hold another row's number, and that row's model."""
        fields = (self.model._meta.get_field(name) for name in self.value.__struct_fields__)
        return {field.name: field.related_model for field in fields if field.is_relation}

    def rows(self, party_id: int) -> QuerySet[Any]:
        return self.model._default_manager.filter(party_id=party_id)

    @cached_property
    def _as_values(self) -> QuerySet[Any]:
        """Built once, and never run itself: naming thirty columns costs as much as reading them."""
        names = self.value.__struct_fields__
        columns = (f"{name}__number" if name in self.references else name for name in names)
        return self.model._default_manager.values_list(*columns)

    def load(self, party_id: int) -> list[dict[str, Any]]:
        names, rows = self.value.__struct_fields__, self._as_values.filter(party_id=party_id)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def save(self, party_id: int, change: Change) -> None:
        row = self.rows(party_id).filter(number=change.number)
        if change.after is None:
            row.delete()
            return
        fields = dict(change.after)
        for name, model in self.references.items():
            if fields.get(name) is not None:
                fields[name] = model.objects.get(party_id=party_id, number=fields[name])
        if change.before is None:
            row.create(party_id=party_id, **fields)
        else:
            row.update(**fields)


# A table comes after those that it refers to.
TABLES = {
    table.name: table
    for table in (
        Table("characters", models.Character, Character),
        Table("gear", models.Gear, Gear),
        Table("projects", models.Project, Project),
        Table("leads", models.Lead, Lead),
    )
}
PARTY_FIELDS = [
    name
    for name in Party.__struct_fields__
    if name not in (*TABLES, "next_number", "former_numbers")
]


def load(campaign: models.Campaign) -> Party:
    row = campaign.party
    fields = {name: getattr(row, name) for name in PARTY_FIELDS}
    fields |= {name: table.load(row.pk) for name, table in TABLES.items()}
    return msgspec.convert(fields | {"next_number": campaign.next_number}, Party, str_keys=True)


def changes_between(before: Party, after: Party) -> list[Change]:
    """In an order that can be saved, forward or in reverse, without a dangling reference."""
    rows = [change for name in TABLES for change in _row_changes(name, before, after)]
    changes = [change for change in rows if change.after is not None]
    changes += [change for change in reversed(rows) if change.after is None]
    own = before.but(**{name: getattr(after, name) for name in PARTY_FIELDS})
    if own != before:
        changes.append(Change(PARTY, 0, before.differences_from(own), own.differences_from(before)))
    return changes


def save(campaign: models.Campaign, changes: Iterable[Change]) -> None:
    party = campaign.party
    for change in changes:
        if change.table != PARTY:
            TABLES[change.table].save(party.pk, change)
        elif change.after:
            for name, value in change.after.items():
                setattr(party, name, value)
            party.save(update_fields=list(change.after))


def rows_changed(changes: Iterable[Change]) -> set[int]:
    """Numbers are unique across tables, and the party's own row counts as 0."""
    return {change.number for change in changes}


def rows_referred_to(changes: Iterable[Change]) -> set[int]:
    return {
        fields[name]
        for change in changes
        if change.table != PARTY
        for name in TABLES[change.table].references
        for fields in (change.before, change.after)
        if fields and fields.get(name) is not None
    }


def _row_changes(table: str, before: Party, after: Party) -> Iterator[Change]:
    old = {row.number: row for row in getattr(before, table)}
    for row in getattr(after, table):
        was = old.pop(row.number, None)
        if was is None:
            yield Change(table, row.number, None, plain(row))
        elif was != row:
            yield Change(table, row.number, was.differences_from(row), row.differences_from(was))
    for row in old.values():
        yield Change(table, row.number, plain(row), None)
