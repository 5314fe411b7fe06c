"""The modifiers of a D&D Beyond character that are in force. The file lists others too."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from campaign.transfer.files.party.documents import Node

_PROFICIENCY_BONUS = 1


@dataclass(frozen=True)
class Modifier:
    """`stat` is the id of an ability, and `class_level` is 0 unless a class gives it."""

    subject: str
    value: int
    stat: int
    adds_proficiency: bool
    has_dice: bool
    restriction: str
    class_level: int


class Modifiers:
    def __init__(self, root: Node) -> None:
        self.root = root
        self._by_kind: dict[tuple[str, str], list[Modifier]] = defaultdict(list)
        in_force = [*_of_species(root), *_of_items(root)]
        for group in ("background", "feat", "condition"):
            in_force += root["modifiers"][group]
        for each, class_level in (*((each, 0) for each in in_force), *_of_classes(root)):
            modifier = _modifier(each, class_level)
            self._by_kind[each["type"].text, modifier.subject].append(modifier)

    def find(self, kind: str, *subjects: str) -> list[Modifier]:
        return [each for subject in subjects for each in self._by_kind.get((kind, subject), ())]

    def values(self, kind: str, *subjects: str) -> list[int]:
        return [each.value for each in self.find(kind, *subjects)]


def class_features(root: Node) -> Iterator[Node]:
    """Those that they have reached, and not swapped for an optional one."""
    replaced = {e["affectedClassFeatureId"].text for e in root["optionalClassFeatures"]} - {""}
    for calling, feature in _features_by_class(root):
        is_reached = feature["requiredLevel"].whole <= calling["level"].whole
        if is_reached and feature["id"].text not in replaced:
            yield feature


def species_traits(root: Node) -> Iterator[Node]:
    replaced = _replaced_traits(root)
    traits = (each["definition"] for each in root["race.racialTraits"])
    return (each for each in traits if each["id"].text not in replaced)


def _modifier(node: Node, class_level: int) -> Modifier:
    return Modifier(
        node["subType"].text,
        (node["value"] or node["fixedValue"]).whole,
        node["statId"].whole,
        _PROFICIENCY_BONUS in node["bonusTypes"],
        bool(node["dice"]),
        node["restriction"].text.casefold(),
        class_level,
    )


def _replaced_traits(root: Node) -> set[str]:
    return {each["affectedRacialTraitId"].text for each in root["optionalOrigins"]} - {""}


def _of_species(root: Node) -> Iterator[Node]:
    """A 2024 background's increases take the place of an older species' own."""
    feats = (each["name"].text.casefold() for each in root["background.definition.grantedFeats"])
    background_raises_scores = any("ability score" in name for name in feats)
    replaced = _replaced_traits(root)
    for each in root["modifiers.race"]:
        is_displaced = background_raises_scores and each["subType"].text.endswith("-score")
        if not is_displaced and each["componentId"].text not in replaced:
            yield each


def _features_by_class(root: Node) -> Iterator[tuple[Node, Node]]:
    for calling in root["classes"]:
        for feature in (
            *calling["definition.classFeatures"],
            *calling["subclassDefinition.classFeatures"],
            *(each["definition"] for each in calling["classFeatures"]),
        ):
            yield calling, feature


def _of_classes(root: Node) -> Iterator[tuple[Node, int]]:
    """Each with the level in the class that gives it, or 0 if no class feature does."""
    classes = {feature["id"].text: calling for calling, feature in _features_by_class(root)}
    had = {feature["id"].text for feature in class_features(root)}
    for each in root["modifiers.class"]:
        feature = each["componentId"].text
        is_first_only = each["availableToMulticlass"].value is False
        if feature not in classes:
            yield each, 0
        elif feature in had and (classes[feature]["isStartingClass"] or not is_first_only):
            yield each, classes[feature]["level"].whole


def _of_items(root: Node) -> Iterator[Node]:
    in_use = list(filter(_is_in_use, root["inventory"]))
    working = {each["definition.id"].text for each in in_use}
    attuned = {each["definition.id"].text for each in in_use if each["isAttuned"]}
    for each in root["modifiers.item"]:
        if each["componentId"].text in (attuned if each["requiresAttunement"] else working):
            yield each


def _is_in_use(item: Node) -> bool:
    definition = item["definition"]
    is_carried_only = definition["canEquip"].value is False and not definition["isConsumable"]
    wants_attuning = definition["canAttune"] and not item["isAttuned"]
    return bool(item["equipped"] or is_carried_only) and not wants_attuning
