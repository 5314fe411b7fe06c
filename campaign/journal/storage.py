"""Between the rows of the database and the rules' one `Party` value."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from typing import Any

import msgspec
from cachetools import LRUCache
from django.db.models import Model, QuerySet

from campaign import models
from campaign.journal.changes import PARTY_COLUMNS, ROWS, applied
from campaign.models.decoded import plain
from campaign.models.journal import Change
from campaign.models.state import new_stamp
from rules.state.party import Party


@dataclass(frozen=True)
class RowStore:
    """`name` is the field of `Party` that holds these rows."""

    name: str
    model: type[Model]

    @property
    def fields(self) -> tuple[str, ...]:
        return ROWS[self.name].__struct_fields__

    @cached_property
    def references(self) -> dict[str, Any]:
        """The fields that hold another row's number, and that row's model."""
        fields = map(self.model._meta.get_field, self.fields)
        return {field.name: field.related_model for field in fields if field.is_relation}

    @cached_property
    def _as_values(self) -> QuerySet[Any]:
        """Built once, and never run itself: naming thirty columns costs as much as reading them."""
        columns = (f"{name}__number" if name in self.references else name for name in self.fields)
        return self.model._default_manager.values_list(*columns)

    def load(self, party_id: int) -> list[dict[str, Any]]:
        names, rows = self.fields, self._as_values.filter(party_id=party_id)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def put(self, party_id: int, values: Iterable[object]) -> None:
        """Add these rows, or overwrite those of the same numbers."""
        rows = list(map(plain, values))
        for name, model in self.references.items():
            keys = dict(model.objects.filter(party_id=party_id).values_list("number", "pk"))
            for row in rows:
                number = row.pop(name)
                row[f"{name}_id"] = None if number is None else keys[number]
        self.model._default_manager.bulk_create(
            (self.model(party_id=party_id, **row) for row in rows),
            update_conflicts=True,
            unique_fields=["party", "number"],
            update_fields=self.fields,
        )

    def delete(self, party_id: int, numbers: Collection[int]) -> None:
        self.model._default_manager.filter(party_id=party_id, number__in=numbers).delete()


# A table comes after those that it refers to.
_STORES = (
    RowStore("characters", models.Character),
    RowStore("gear", models.Gear),
    RowStore("projects", models.Project),
    RowStore("leads", models.Lead),
)

# By each party's primary key: its stamp, and what it was at that stamp.
_loaded: LRUCache[int, tuple[int, Party]] = LRUCache(maxsize=64)
_one_thread = Lock()


def load(campaign: models.Campaign) -> Party:
    """The rows are read only if this process does not know the party as it now is."""
    row = campaign.party
    if (party := _recalled(row)) is None:
        party = read(row)
        # Without a lock, a write may have come between two of those queries.
        if models.Party.objects.filter(pk=row.pk, stamp=row.stamp).exists():
            _remember(row, party)
    return party.but(next_number=campaign.next_number)


def save(campaign: models.Campaign, party: Party, changes: Sequence[Change]) -> None:
    """Write those parts of the party that the changes name."""
    if not changes:
        return
    row = campaign.party
    for table in _STORES:
        if numbers := {e.number for e in changes if e.table == table.name and e.after}:
            table.put(row.pk, (e for e in getattr(party, table.name) if e.number in numbers))
    for table in reversed(_STORES):
        if numbers := {e.number for e in changes if e.table == table.name and not e.after}:
            table.delete(row.pk, numbers)
    columns = PARTY_COLUMNS if any(change.table not in ROWS for change in changes) else []
    for name in columns:
        setattr(row, name, plain(getattr(party, name)))
    before, row.stamp = _recalled(row), new_stamp()
    row.save(update_fields=[*columns, "stamp"])
    if before:
        # Unlike `party`, this has the order and the types that its rows would give.
        _remember(row, applied(before, changes))


def read(row: models.Party) -> Party:
    """From the database alone, and without its `next_number`."""
    fields = {name: getattr(row, name) for name in PARTY_COLUMNS}
    fields |= {table.name: table.load(row.pk) for table in _STORES}
    return msgspec.convert(fields, Party, str_keys=True)


def _recalled(row: models.Party) -> Party | None:
    with _one_thread:
        stamp, party = _loaded.get(row.pk, (None, None))
    return party if stamp == row.stamp else None


def _remember(row: models.Party, party: Party) -> None:
    with _one_thread:
        _loaded[row.pk] = row.stamp, party
