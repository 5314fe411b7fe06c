"""The modifiers of a D&D Beyond character that are in force. The file lists others too."""

from collections import defaultdict
from collections.abc import Iterator

from campaign.transfer.files.party.documents import Node


class Modifiers:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.skipped: dict[str, None] = {}
        self._features = {
            feature["id"].text: (feature, calling)
            for calling in root["classes"]
            for feature in features_of(calling)
        }
        self._by_kind: dict[tuple[str, str], list[Node]] = defaultdict(list)
        self._class_of: dict[int, Node] = {}
        for each in self._in_force():
            self._by_kind[each["type"].text, each["subType"].text].append(each)

    def find(self, kind: str, *subjects: str) -> list[Node]:
        return [each for subject in subjects for each in self._by_kind.get((kind, subject), ())]

    def values(self, kind: str, *subjects: str) -> list[int]:
        return [value_of(each) for each in self.find(kind, *subjects)]

    def bonus(self, modifiers: dict[int, int], *subjects: str) -> int:
        """`modifiers` has each ability's by its id, for a bonus such as Aura of Protection."""
        total = 0
        for each in self.find("bonus", *subjects):
            if each["statId"] and not value_of(each):
                total += max(1, modifiers.get(each["statId"].whole, 0))
            elif each["restriction"].text or each["dice"]:
                words = each["subType"].text.replace("-", " ")
                self.skipped[f"A bonus to {words} that varies is left out."] = None
            else:
                total += value_of(each)
        return total

    def levels_behind(self, modifier: Node, level: int) -> int:
        """A class's feature counts only the levels in that class."""
        return self._class_of.get(id(modifier.value), Node())["level"].whole or level

    def _in_force(self) -> Iterator[Node]:
        groups = self.root["modifiers"]
        for group in ("race", "background", "feat", "condition"):
            yield from groups[group]
        yield from filter(self._is_earned, groups["class"])
        items = defaultdict(list)
        for item in self.root["inventory"]:
            items[item["definition.id"].text].append(item)
        for each in groups["item"]:
            if any(_grants(item, each) for item in items[each["componentId"].text][:10]):
                yield each

    def _is_earned(self, modifier: Node) -> bool:
        if modifier["componentId"].text not in self._features:
            return True
        feature, calling = self._features[modifier["componentId"].text]
        self._class_of[id(modifier.value)] = calling
        is_first_only = modifier["availableToMulticlass"].value is False
        is_withheld = is_first_only and not calling["isStartingClass"]
        return not is_withheld and feature["requiredLevel"].whole <= calling["level"].whole


def features_of(calling: Node) -> Iterator[Node]:
    """At every level, reached or not."""
    yield from calling["definition.classFeatures"]
    yield from calling["subclassDefinition.classFeatures"]
    yield from (each["definition"] for each in calling["classFeatures"])


def value_of(modifier: Node) -> int:
    return (modifier["value"] or modifier["fixedValue"]).whole


def _grants(item: Node, modifier: Node) -> bool:
    definition = item["definition"]
    is_carried_only = definition["canEquip"].value is False and not definition["isConsumable"]
    wants_attuning = modifier["requiresAttunement"] or definition["canAttune"]
    return bool((item["equipped"] or is_carried_only) and (item["isAttuned"] or not wants_attuning))
