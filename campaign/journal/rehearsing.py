"""Undoing in memory, to prove that a journal from elsewhere fits its party."""

from collections.abc import Iterable
from typing import Any

import msgspec

from campaign.journal.tables import PARTY, PARTY_FIELDS, TABLES
from campaign.models.decoded import plain
from campaign.models.journal import Change
from rules.party import Party


def rewound(party: Party, changes: Iterable[Change]) -> Party:
    """The party before these changes, which come latest first. ValueError says which does not fit.

    A change may name only the fields of its rules value, and so can reach no other campaign.
    """
    own = party.but(**dict.fromkeys(TABLES, ()))
    rows = {name: {row.number: row for row in getattr(party, name)} for name in TABLES}
    for change in changes:
        if change.table == PARTY and change.before:
            _require_known(change.before, PARTY_FIELDS)
            own = own.revised(change.before)
        elif change.table in TABLES:
            _take_back(change, rows[change.table])
        else:
            raise ValueError(f"the journal changes an unknown table, {change.table}")
    return own.but(**{name: tuple(by_number.values()) for name, by_number in rows.items()})


def _take_back(change: Change, rows: dict[int, Any]) -> None:
    kind, row = TABLES[change.table].value, rows.pop(change.number, None)
    if (row is None) != (change.after is None):
        raise ValueError(f"the journal and the party disagree on row {change.number}")
    if change.before is not None:
        _require_known(change.before, kind.__struct_fields__)
        fields = (plain(row) if row else {}) | change.before
        rows[change.number] = msgspec.convert(fields, kind, str_keys=True)


def _require_known(fields: Iterable[str], known: Iterable[str]) -> None:
    if unknown := set(fields) - set(known):
        raise ValueError(f"the journal changes an unknown field, {min(unknown)}")
