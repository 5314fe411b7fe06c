"""A custom rule's roll: "DC 12 Constitution save", "2-in-6" or "25%", and the keys beside it."""

import re
from typing import Any

from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.results import EDGE
from campaign.setting_file.files.shapes import (
    TAGS,
    YES_OR_NO,
    OneOf,
    Record,
    count,
    folded,
    without,
)
from rules.core.abilities import Ability, CheckKind, Skill
from rules.custom import soundness
from rules.state.custom_rules import MOST_DC, Chance, RuleCheck

_PERCENT = 100
_CHECK = re.compile(r"dc ?(?P<dc>\S+) (?P<kind>.+)")
_DC_LAST = re.compile(r"(?P<kind>.+?),? dc ?(?P<dc>\S+)")
_CHANCE = re.compile(r"([0-9]+)(?: ?%|[- ]in[- ]([0-9]+))(?: chance)?")
_SAVES = [CheckKind(each, save=True) for each in Ability]
_CHECKS = [*map(CheckKind, Ability), *map(CheckKind.of, Skill)]
_KINDS = OneOf(
    {each: each.label for each in _SAVES + _CHECKS},
    {f"{each.ability[:3]} save": each for each in _SAVES}
    | {f"{each.ability} saving throw": each for each in _SAVES}
    | {each.words: CheckKind.of(each) for each in Skill}
    | {f"{e.ability} ({e.words}) check": CheckKind.of(e) for e in Skill},
    "There is no such check or save as",
)
_TERMS = Record(
    RuleCheck(),
    {
        "dc rises each hour": ("rise", count(0, soundness.MOST_RISE)),
        "group check": ("group", YES_OR_NO),
        "rolled with": ("edge", EDGE),
        "disadvantage for": ("hindering_tags", TAGS),
        "disadvantage in armor": ("armor_hinders", YES_OR_NO),
        "hidden dc": ("hides_dc", YES_OR_NO),
    },
)
KEYS = ("roll", *_TERMS.keys)


def read_roll(rule: Node) -> RuleCheck | Chance | None:
    node = rule.entries.get("roll", Node(rule.line, "roll", "none"))
    text, terms = folded(node.text), without(rule, *rule.entries.keys() - _TERMS.keys.keys())

    def part(words: str) -> Node:
        return Node(node.line, node.key, words)

    if check := _CHECK.fullmatch(text) or _DC_LAST.fullmatch(text):
        dc = count(1, MOST_DC).read(part(check["dc"]))
        kind = _KINDS.read(part(check["kind"]))
        roll: RuleCheck = _TERMS.read(terms)
        return roll.but(dc=dc, kind=kind)
    if not (chance := _CHANCE.fullmatch(text)) and text != "none":
        raise node.fault("Write it like “DC 12 Constitution save”, “2-in-6” or “25%”.")
    for term in terms.entries.values():
        raise term.fault("This goes with a check or a save, and the rule has none.")
    if chance is None:
        return None
    sides = count(2, soundness.MOST_SIDES).read(part(chance[2])) if chance[2] else _PERCENT
    return Chance(count(1, sides).read(part(chance[1])), sides)


def write_roll(roll: RuleCheck | Chance | None) -> dict[str, Any]:
    if isinstance(roll, RuleCheck):
        return {"roll": f"DC {roll.dc} {_KINDS.write(roll.kind)}"} | _TERMS.write(roll)
    if roll is None:
        return {}
    return {"roll": f"{roll.most}%" if roll.sides == _PERCENT else f"{roll.most}-in-{roll.sides}"}
