"""The differences between two states of a party, which are what an entry stores.

Beside the rows of `ROWS`, a change can be to the `party` itself, to `today`, to the start of its
`route`, or to some hexes of its `fog` or `trail`. None of this touches the database.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

import msgspec

from campaign.models.decoded import plain
from campaign.models.journal import Change
from rules.core.value import Value
from rules.state.character import Character
from rules.state.gear import Gear
from rules.state.hexes import Hex
from rules.state.layers import Layer
from rules.state.party import Lead, Party, Project

# Each is a field of `Party`, and comes after those that it refers to.
ROWS: dict[str, type[Value]] = {
    "characters": Character,
    "gear": Gear,
    "projects": Project,
    "leads": Lead,
}
LAYERS = ("fog", "trail")
_NOT_STORED = ("next_number", "former_numbers")
PARTY_COLUMNS = [name for name in Party.__struct_fields__ if name not in (*ROWS, *_NOT_STORED)]
_OWN_FIELDS = [name for name in PARTY_COLUMNS if name not in ("today", *LAYERS)]
_HEX = re.compile(r"(-?[0-9]{1,5}),(-?[0-9]{1,5})")

V = TypeVar("V", bound=Value)


def changes_between(before: Party, after: Party) -> list[Change]:
    changes = [change for table in ROWS for change in _row_changes(table, before, after)]
    sides = {
        "party": _differing(_own_fields(before), _own_fields(after)),
        "today": _differing(before.today, after.today),
        "route": _differing_starts(_route(before), _route(after)),
    }
    sides |= {e: _differing_hexes(getattr(before, e), getattr(after, e)) for e in LAYERS}
    return changes + [
        Change(table, 0, old, new) for table, (old, new) in sides.items() if old != new
    ]


def applied(party: Party, changes: Iterable[Change]) -> Party:
    """ValueError says which change does not fit, as one from a file may not."""
    rows: dict[str, dict[int, Any]] = {}
    route = _route(party)
    for change in changes:
        table, before, after = change.table, change.before, change.after
        if table in ROWS:
            if table not in rows:
                rows[table] = {row.number: row for row in getattr(party, table)}
            _change_row(rows[table], change)
        elif before is None or after is None:
            raise ValueError(f"the journal adds or removes {table}")
        elif table == "party":
            party = _with_fields(party, after, _OWN_FIELDS)
        elif table == "today":
            party = party.but(today=_with_fields(party.today, after, party.today.__struct_fields__))
        elif table == "route":
            route = msgspec.convert(after["start"], tuple[Hex, ...]) + route[len(before["start"]) :]
        elif table in LAYERS:
            hexes = {hex_of(key): number for key, number in after.items()}
            party = party.but(**{table: getattr(party, table).having(hexes)})
        else:
            raise ValueError(f"the journal changes an unknown table, {table}")
    party = party.but(position=party.position and party.position.but(route=route))
    return party.but(**{table: _in_order(by_number.values()) for table, by_number in rows.items()})


def rewound(party: Party, changes: Sequence[Change]) -> Party:
    return applied(party, (change.reversed() for change in reversed(changes)))


def key_of(hex: Hex) -> str:
    return f"{hex.column},{hex.row}"


def hex_of(key: str) -> Hex:
    if match := _HEX.fullmatch(key):
        return Hex(int(match[1]), int(match[2]))
    raise ValueError(f"the journal changes an unknown hex, {key}")


def _row_changes(table: str, before: Party, after: Party) -> Iterator[Change]:
    old = {row.number: row for row in getattr(before, table)}
    for row in getattr(after, table):
        was = old.pop(row.number, None)
        if was is None:
            yield Change(table, row.number, None, plain(row))
        elif was != row:
            yield Change(table, row.number, *_differing(was, row))
    for row in old.values():
        yield Change(table, row.number, plain(row), None)


def _change_row(rows: dict[int, Any], change: Change) -> None:
    kind, row = ROWS[change.table], rows.pop(change.number, None)
    if (row is None) != (change.before is None):
        raise ValueError(f"the journal and the party disagree on row {change.number}")
    if change.after is not None:
        _require_known(change.after, kind.__struct_fields__)
        fields = (plain(row) if row else {}) | change.after | {"number": change.number}
        rows[change.number] = msgspec.convert(fields, kind, str_keys=True)


def _in_order(rows: Iterable[Any]) -> tuple[Any, ...]:
    """As the database gives them: characters by their place in the roster, the rest by number."""
    return tuple(sorted(rows, key=lambda row: (getattr(row, "roster_order", 0), row.number)))


def _differing(before: V, after: V) -> tuple[dict[str, Any], dict[str, Any]]:
    return before.differences_from(after), after.differences_from(before)


def _differing_starts(before: Sequence[Hex], after: Sequence[Hex]) -> tuple[Any, Any]:
    """A route is used up from its start, so the end that both have is left out."""
    old, new = list(before), list(after)
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    return {"start": plain(old)}, {"start": plain(new)}


def _differing_hexes(before: Layer, after: Layer) -> tuple[Any, Any]:
    hexes = before.unlike(after) if before != after else []
    old, new = ({key_of(e): layer.at(e) for e in hexes} for layer in (before, after))
    return old, new


def _route(party: Party) -> tuple[Hex, ...]:
    return party.position.route if party.position else ()


def _own_fields(party: Party) -> Party:
    own = Party(**{name: getattr(party, name) for name in _OWN_FIELDS})
    return own.but(position=own.position and own.position.but(route=()))


def _with_fields(value: V, fields: dict[str, Any], known: Iterable[str]) -> V:
    """Like `revised`, without reading the whole value."""
    _require_known(fields, known)
    decoded = msgspec.convert(fields, type(value), str_keys=True)
    return value.but(**{name: getattr(decoded, name) for name in fields})


def _require_known(fields: Iterable[str], known: Iterable[str]) -> None:
    if unknown := set(fields) - set(known):
        raise ValueError(f"the journal changes an unknown field, {min(unknown)}")
