"""The changes that a Foundry actor's effects make to its figures."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import add, mul, sub

from campaign.transfer.files.party.documents import Node

# What each type of change does, and its usual priority: an upgrade to 19 follows a +2.
_TYPES: dict[str, tuple[Callable[[float, float], float], int]] = {
    "custom": (add, 0),
    "multiply": (mul, 10),
    "add": (add, 20),
    "subtract": (sub, 20),
    "downgrade": (min, 30),
    "upgrade": (max, 40),
    "override": (lambda _, figure: figure, 50),
}
# Before Foundry 14, a change had a numbered mode in place of a type.
_MODES = dict(enumerate(("custom", "multiply", "add", "downgrade", "upgrade", "override")))
# Versions 5.3 and 6 of the system moved these fields, and still obey effects on the old ones.
_MOVES = (
    (re.compile(r"\.(?:speeds|ranges)\."), "."),
    (re.compile(r"\.movement\.speed$"), ".movement.walk"),
    (re.compile(r"^rolls\.ability\.(\w+)\.bonus$"), r"bonuses.abilities.\1"),
    (re.compile(r"\.(check|save)\.roll\.bonus$"), r".bonuses.\1"),
    (re.compile(r"\.roll\.bonus$"), ".bonuses.check"),
)
_DURATIONS = ("value", "expiry", "seconds", "rounds", "turns")
_ATTUNEMENT_IS_WANTING = 1


@dataclass(frozen=True)
class Change:
    """One that has an `objection` is not applied."""

    source: str
    formula: str
    apply: Callable[[float, float], float]
    priority: float
    objection: str


def block(node: Node) -> Node:
    """The data of an actor or an item, which version 1 of the system calls `data`."""
    return node["system"] or node["data"]


def former_path(path: str) -> str:
    """Where a field was before any version moved it."""
    for pattern, former in _MOVES:
        path = pattern.sub(former, path)
    return path


def changes_by_path(root: Node) -> dict[str, list[Change]]:
    """By `former_path`, in the order that Foundry applies them."""
    changes = defaultdict(list)
    for effect in _effects_in_force(root):
        source = _name(effect) or "An effect"
        for change in effect["system.changes"] or effect["changes"]:
            path = former_path(re.sub(r"^(?:system|data)\.", "", change["key"].text))
            kind = change["type"].text or _MODES.get(change["mode"].whole, "")
            if kind.startswith("dnd5e."):
                # A rule of version 6, such as a "dnd5e.bonus" to every "save".
                path, kind = f"{path}:{kind.removeprefix('dnd5e.')}", "add"
            apply, usual = _TYPES.get(kind, _TYPES["custom"])
            priority = change["priority"].number if change.has("priority") else usual
            objection = _objection(effect, change) if kind in _TYPES else "Of an unknown kind"
            changes[path].append(Change(source, change["value"].text, apply, priority, objection))
    return {path: sorted(each, key=lambda e: e.priority) for path, each in changes.items()}


def _objection(effect: Node, change: Node) -> str:
    if effect["statuses"] or any(effect["duration"][each] for each in _DURATIONS):
        return "Temporary"
    conditions = (effect["system.conditions"], change["conditions"])
    if any(each and each.text not in ("{}", "[]") for each in conditions):
        return "Only in force sometimes"
    return ""


def _effects_in_force(root: Node) -> Iterator[Node]:
    """Older versions copy an item's effect to the actor, and then only the copy counts."""
    idle = {each["_id"].text for each in root["items"] if not _is_in_use(each)} - {""}
    copies = {(_origin(each), _name(each)) for each in root["effects"]}
    yield from (e for e in root["effects"] if not e["disabled"] and _origin(e) not in idle)
    for item in filter(_is_in_use, root["items"]):
        number = item["_id"].text
        for effect in item["effects"]:
            is_on = effect["transfer"] and not effect["disabled"]
            is_copied = (number, _name(effect)) in copies
            if is_on and not is_copied and effect["type"].text != "enchantment":
                yield effect


def _origin(effect: Node) -> str:
    """The id of the item that it comes from, if any."""
    return effect["origin"].text.partition("Item.")[2].partition(".")[0]


def _name(effect: Node) -> str:
    return (effect["name"] or effect["label"]).text


def _is_in_use(item: Node) -> bool:
    data = block(item)
    wants_attuning = data["attunement"].value in (_ATTUNEMENT_IS_WANTING, "required")
    return data["equipped"].value is not False and not (wants_attuning and not data["attuned"])
