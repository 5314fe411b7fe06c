"""Version 1 called a character's `roster_order` their `position`."""

from typing import Any

Plain = dict[str, Any]


def in_party(party: Plain) -> Plain:
    return party | {"characters": [_renamed(each) for each in party["characters"]]}


def in_inputs(inputs: Plain) -> Plain:
    if inputs.get("edit") != "join":
        return inputs
    return inputs | {"character": _renamed(inputs["character"])}


def in_change(change: Plain) -> Plain:
    if change["table"] != "characters":
        return change
    return change | {side: change[side] and _renamed(change[side]) for side in ("before", "after")}


def _renamed(fields: Plain) -> Plain:
    return {"roster_order" if name == "position" else name: each for name, each in fields.items()}
