"""A Foundry actor's figures. An export holds them as they were before any effect."""

import re
from collections import defaultdict
from collections.abc import Iterator

from django.utils.text import slugify

from campaign.parsing.text import quoted
from campaign.transfer.files.party.documents import Node, as_number
from campaign.transfer.files.party.foundry_effects import (
    Change,
    block,
    changes_by_path,
    former_path,
)
from campaign.transfer.files.party.foundry_formulas import evaluate
from rules.core import limits
from rules.core.abilities import Ability

_HIT_DICE = re.compile(r"([0-9]{1,3})d([0-9]{1,2})")


class Actor:
    """Paths are those of the newest version. `skipped` names what was left out, by reason."""

    def __init__(self, root: Node) -> None:
        self.root, self.data = root, block(root)
        self.is_npc = root["type"].text == "npc"
        self.skipped: dict[str, list[str]] = defaultdict(list)
        self._items: dict[str, list[Node]] = defaultdict(list)
        for item in root["items"]:
            self._items[item["type"].text].append(item)
        self._changes = changes_by_path(root)
        self.level, self.hit_die, self.spent_hit_dice = self._hit_dice()
        self.proficiency = self._proficiency()
        self._references = dict(self._levels_and_scales())
        self.scores = {each: self.whole(f"{path_of(each)}.value") for each in Ability}
        for ability, score in self.scores.items():
            self._references[f"{path_of(ability)}.value"] = score
            self._references[f"{path_of(ability)}.mod"] = self.modifier(ability)

    def of_type(self, kind: str) -> list[Node]:
        return self._items[kind]

    def modifier(self, ability: Ability) -> int:
        return (self.scores[ability] - 10) // 2

    def figure(self, path: str, usual: float = 0) -> float:
        """The figure at a path with its effects, starting from `usual` if it is not set."""
        stored = stored_at(self.data, path).text
        figure = (self._evaluated(stored, "the sheet’s") or 0) if stored else usual
        for change in self._applicable(path):
            if (amount := self._evaluated(change.formula, change.source)) is not None:
                figure = change.apply(figure, amount)
        return as_number(figure)

    def whole(self, *paths: str) -> int:
        return sum(int(self.figure(path)) for path in paths)

    def has_flag(self, name: str) -> bool:
        path = f"flags.dnd5e.{name}"
        *_, latest = self.root[path].text, *(change.formula for change in self._applicable(path))
        return latest.casefold() not in ("", "0", "false")

    def members_of(self, path: str) -> list[str]:
        """Of a set, such as the kinds of damage that they resist, with what effects add to it."""
        changes = (e for e in self._changes.get(path, ()) if not e.objection)
        added = [each.formula for each in changes if not each.formula.startswith("-")]
        return [each.text for each in self.data[path]] + added

    def _applicable(self, path: str) -> Iterator[Change]:
        for change in self._changes.get(former_path(path), ()):
            if change.objection:
                self.skipped[change.objection].append(change.source)
            elif change.formula:
                yield change

    def _evaluated(self, formula: str, source: str) -> float | None:
        if (figure := evaluate(formula, self._references)) is None:
            self.skipped["Not a fixed number"].append(f"{source} {quoted(formula)}")
        return figure

    def _hit_dice(self) -> tuple[int, int, int]:
        """How many, their size, and how many are spent. Without a class, they are a monster's."""
        if classes := [block(each) for each in self.of_type("class")]:
            main = max(classes, key=lambda each: each["levels"].whole)
            spent = sum((each["hd.spent"] or each["hitDiceUsed"]).whole for each in classes)
            return sum(each["levels"].whole for each in classes) or 1, hit_die_of(main), spent
        if self.is_npc and (dice := _HIT_DICE.match(self.data["attributes.hp.formula"].text)):
            level = min(max(int(dice[1]), 1), limits.LEVEL)
            return level, int(dice[2]), self.data["attributes.hd.spent"].whole
        return self.data["details.level"].whole or 1, 8, 0

    def _proficiency(self) -> int:
        """A monster's comes from its challenge rating, however many hit dice it has."""
        level = 1 if self.is_npc and not self.of_type("class") else self.level
        return 2 + (max(level, self.data["details.cr"].whole) - 1) // 4

    def _levels_and_scales(self) -> Iterator[tuple[str, float]]:
        yield "prof", self.proficiency
        yield "attributes.prof", self.proficiency
        yield "details.level", self.level
        levels = {identifier(each): block(each)["levels"].whole for each in self.of_type("class")}
        for kind in ("class", "subclass"):
            for item in self.of_type(kind):
                name = identifier(item)
                level = levels.get(block(item)["classIdentifier"].text or name, 0)
                yield f"{kind}es.{name}.levels", level
                for scale, figure in _scales(item, level):
                    yield f"scale.{name}.{scale}", figure
                    yield f"scale.{name}.{scale}.value", figure


def path_of(ability: Ability) -> str:
    return f"abilities.{ability[:3]}"


def stored_at(data: Node, path: str) -> Node:
    return data[path] if data.has(path) else data[former_path(path)]


def identifier(item: Node) -> str:
    return block(item)["identifier"].text or slugify(item["name"].text)


def hit_die_of(calling: Node) -> int:
    return int(as_number((calling["hd.denomination"] or calling["hitDice"]).text[1:])) or 8


def _scales(calling: Node, level: int) -> Iterator[tuple[str, float]]:
    """The columns of a class's table that are numbers, such as a monk's extra speed."""
    for advancement in block(calling)["advancement"]:
        scale = advancement["configuration"]
        if advancement["type"].text == "ScaleValue" and scale["type"].text != "dice":
            rows = (scale[f"scale.{n}.value"] for n in range(min(level, limits.LEVEL), 0, -1))
            reached = next((each.number for each in rows if each.value is not None), 0)
            yield scale["identifier"].text or slugify(advancement["title"].text), reached
