"""A Foundry actor's figures. An export holds them as they were before any effect."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from operator import add, mul

from campaign.parsing.text import quoted
from campaign.transfer.files.party.documents import Node

_SUM = re.compile(r"(?:[+-]*[0-9]{1,6}(?:\.[0-9]{1,6})?(?![0-9.])){0,20}")
_TERM = re.compile(r"([+-]*)([0-9.]+)")
_MODES: dict[str, Callable[[float, float], float]] = {
    **dict.fromkeys(("1", "multiply"), mul),
    **dict.fromkeys(("0", "custom", "2", "add"), add),
    **dict.fromkeys(("3", "downgrade"), min),
    **dict.fromkeys(("4", "upgrade"), max),
    **dict.fromkeys(("5", "override"), lambda _, figure: figure),
}
_ATTUNEMENT_IS_WANTING = 1


def block(node: Node) -> Node:
    """The data of an actor or an item, which version 1 of the system calls `data`."""
    return node["system"] or node["data"]


class Actor:
    def __init__(self, root: Node) -> None:
        self.root, self.data, self.items = root, block(root), list(root["items"])
        self.skipped: dict[str, None] = {}

    def of_type(self, *kinds: str) -> list[Node]:
        return [each for each in self.items if each["type"].text in kinds]

    def figure(self, path: str, usual: float = 0) -> float:
        """The figure at a path with its effects, starting from `usual` if it is not set."""
        stored = self.data[path]
        figure = self._plain(stored.text, "The sheet") if stored.text else usual
        for source, change in self._changes.get(path, ()):
            if apply := _MODES.get(change["mode"].text or change["type"].text):
                amount = self._plain(change["value"].text, source)
                figure = figure if amount is None else apply(figure or 0, amount)
        return Node(figure).number

    def whole(self, *paths: str) -> int:
        return sum(int(self.figure(path)) for path in paths)

    def has_flag(self, name: str) -> bool:
        path = f"flags.dnd5e.{name}"
        values = [self.root[path], *(change["value"] for _, change in self._changes.get(path, ()))]
        return values[-1].text.casefold() not in ("", "0", "false")

    def _plain(self, formula: str, source: str) -> float | None:
        terms = formula.replace(" ", "")
        if not _SUM.fullmatch(terms):
            self.skipped[f"{source} has the formula {quoted(formula)}, which is left out."] = None
            return None
        return sum(float(n) * (-1) ** signs.count("-") for signs, n in _TERM.findall(terms))

    @cached_property
    def _changes(self) -> dict[str, list[tuple[str, Node]]]:
        changes = defaultdict(list)
        for effect in self._lasting_effects():
            for change in effect["changes"] or effect["system.changes"]:
                path = re.sub(r"^(?:system|data)\.", "", change["key"].text)
                changes[path].append((_name(effect) or "An effect", change))
        # Foundry applies the modes in their order, so that an upgrade to 19 follows a +2.
        return {
            path: sorted(each, key=lambda pair: pair[1]["mode"].whole)
            for path, each in changes.items()
        }

    def _lasting_effects(self) -> Iterator[Node]:
        """Older versions copy an item's effect to the actor, and then only the copy counts."""
        items = {each["_id"].text: each for each in self.items}
        copied = set()
        for effect in self.root["effects"]:
            origin = effect["origin"].text.partition("Item.")[2].partition(".")[0]
            copied.add((origin, _name(effect)))
            passes = any(effect["duration"][unit] for unit in ("seconds", "rounds", "turns"))
            is_in_use = not origin or _is_in_use(items.get(origin, Node()))
            if is_in_use and not effect["disabled"] and not passes:
                yield effect
        for item in filter(_is_in_use, self.items):
            for effect in item["effects"]:
                is_on = effect["transfer"] and not effect["disabled"]
                is_copied = (item["_id"].text, _name(effect)) in copied
                if is_on and not is_copied and effect["type"].text != "enchantment":
                    yield effect


def _name(effect: Node) -> str:
    return (effect["name"] or effect["label"]).text


def _is_in_use(item: Node) -> bool:
    data = block(item)
    wants_attuning = data["attunement"].value in (_ATTUNEMENT_IS_WANTING, "required")
    return data["equipped"].value is not False and not (wants_attuning and not data["attuned"])
