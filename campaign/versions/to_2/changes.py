"""Version 1 stored the day's progress, the route, the fog and the trail whole, before and after."""

from typing import Any

Plain = dict[str, Any]
_APART = ("today", "fog", "trail")


def as_differences(changes: list[Plain]) -> list[Plain]:
    differences = []
    for change in changes:
        if change["table"] == "party":
            differences += _party_changes(change["before"], change["after"])
        else:
            differences.append(change)
    return differences


def _party_changes(before: Plain, after: Plain) -> list[Plain]:
    sides = {
        "party": _differing(_own_fields(before), _own_fields(after)),
        "today": _differing(before.get("today", {}), after.get("today", {})),
        "route": _route_starts(_route(before), _route(after)),
        "fog": _hexes(before.get("fog"), after.get("fog")),
        "trail": _hexes(before.get("trail"), after.get("trail")),
    }
    return [
        {"table": table, "number": 0, "before": old, "after": new}
        for table, (old, new) in sides.items()
        if old != new
    ]


def _own_fields(party: Plain) -> Plain:
    fields = {name: value for name, value in party.items() if name not in _APART}
    if fields.get("position"):
        fields["position"] = fields["position"] | {"route": []}
    return fields


def _differing(before: Plain, after: Plain) -> tuple[Plain, Plain]:
    names = [name for name in before if before[name] != after[name]]
    return {name: before[name] for name in names}, {name: after[name] for name in names}


def _route(party: Plain) -> list[Any]:
    return list(party["position"]["route"]) if party.get("position") else []


def _route_starts(before: list[Any], after: list[Any]) -> tuple[Plain, Plain]:
    while before and after and before[-1] == after[-1]:
        del before[-1], after[-1]
    return {"start": before}, {"start": after}


def _hexes(before: Plain | None, after: Plain | None) -> tuple[Plain, Plain]:
    if not (before and after):
        return {}, {}
    old, new = _marked(before, unlike=after), _marked(after, unlike=before)
    blank = dict.fromkeys(old | new, 0)
    return _differing(blank | old, blank | new)


def _marked(layer: Plain, unlike: Plain) -> dict[str, int]:
    """The hexes that are not 0, leaving out the rows that are the same in the other layer."""
    same = unlike["rows"] if layer["left"] == unlike["left"] else {}
    return {
        f"{column},{row}": ord(mark) - ord("0")
        for row, marks in layer["rows"].items()
        if marks != same.get(row)
        for column, mark in enumerate(marks, layer["left"])
        if mark != "0"
    }
