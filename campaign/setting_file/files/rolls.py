"""A custom rule's roll, such as "DC 12 Constitution save" or "2-in-6", and the keys beside it."""

import re
from typing import Any

from campaign.parsing.amounts import count_of
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.results import EDGE
from campaign.setting_file.files.shapes import (
    TAGS,
    YES_OR_NO,
    Amount,
    OneOf,
    Record,
    count,
    folded,
    without,
)
from campaign.web.fields import AmountField
from rules.core.abilities import MORALE, SAVES, Ability, Against, CheckKind, Skill
from rules.custom import soundness
from rules.state.custom_rules import MOST_BONUS, MOST_DC, Chance, RuleCheck
from rules.systems.system import Feature, GameSystem

_PERCENT = 100
_CHECK = re.compile(r"dc ?(?P<dc>\S+) (?P<kind>.+)")
_DC_LAST = re.compile(r"(?P<kind>.+?),? dc ?(?P<dc>\S+)")
_WITH_NO_DC = re.compile(
    r"save (against|vs\.?|versus) .+|morale( check)?|(str|dex|con|int|wis|cha)[a-z]* check"
)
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
_SAVES_AGAINST = {each.words: each for each in SAVES} | {"poison": Against.DEATH}
_KINDS_WITH_NO_DC = OneOf(
    {each: each.words for each in (*map(CheckKind.versus, Against), *map(CheckKind, Ability))},
    {
        f"save {versus} {name}": CheckKind.versus(figure)
        for name, figure in _SAVES_AGAINST.items()
        for versus in ("against", "vs", "vs.", "versus")
    }
    | {f"{each[:3]} check": CheckKind(each) for each in Ability}
    | {"morale": MORALE},
    "There is no such check or save as",
)
_MODIFIER = Amount(AmountField(count_of(example="+2 or -1"), least=-MOST_BONUS, most=MOST_BONUS))
_TERMS_WITH_A_DC = Record(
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
_TERMS_WITH_NO_DC = Record(
    RuleCheck(),
    {
        "modifier": ("bonus", _MODIFIER),
        "group check": ("group", YES_OR_NO),
        "penalty for": ("hindering_tags", TAGS),
        "penalty in armor": ("armor_hinders", YES_OR_NO),
    },
)
_TERMS = Record(RuleCheck(), {**_TERMS_WITH_A_DC.keys, **_TERMS_WITH_NO_DC.keys})
KEYS = ("roll", *_TERMS.keys)


def read_roll(rule: Node, system: GameSystem) -> RuleCheck | Chance | None:
    """As it is written, for whichever game. A check that names no DC has the usual one."""
    node = rule.entries.get("roll", Node(rule.line, "roll", "none"))
    text, terms = folded(node.text), without(rule, *rule.entries.keys() - _TERMS.keys.keys())
    if check := _read_check(node):
        roll: RuleCheck = _TERMS.read(terms)
        return roll.but(dc=check.dc, kind=check.kind)
    if not (chance := _CHANCE.fullmatch(text)) and text != "none":
        example = "DC 12 Constitution save" if system.has(Feature.DCS) else "save against death"
        raise node.fault(f"Write it like “{example}”, “2-in-6” or “25%”.")
    for term in terms.entries.values():
        raise term.fault("This goes with a check or a save, and the rule has none.")
    if chance is None:
        return None
    sides = count(2, soundness.MOST_SIDES).read(_part(node, chance[2])) if chance[2] else _PERCENT
    return Chance(count(1, sides).read(_part(node, chance[1])), sides)


def names_a_dc(rule: Node) -> bool:
    return "roll" in rule.entries and _with_a_dc(folded(rule.entries["roll"].text)) is not None


def write_roll(roll: RuleCheck | Chance | None, system: GameSystem) -> dict[str, Any]:
    if isinstance(roll, RuleCheck) and system.has(Feature.DCS):
        return {"roll": f"DC {roll.dc} {_KINDS.write(roll.kind)}"} | _TERMS_WITH_A_DC.write(roll)
    if isinstance(roll, RuleCheck):
        return {"roll": _KINDS_WITH_NO_DC.write(roll.kind)} | _TERMS_WITH_NO_DC.write(roll)
    if roll is None:
        return {}
    return {"roll": f"{roll.most}%" if roll.sides == _PERCENT else f"{roll.most}-in-{roll.sides}"}


def _read_check(node: Node) -> RuleCheck | None:
    text = folded(node.text)
    if check := _with_a_dc(text):
        dc = count(1, MOST_DC).read(_part(node, check["dc"]))
        return RuleCheck(_KINDS.read(_part(node, check["kind"])), dc)
    return RuleCheck(_KINDS_WITH_NO_DC.read(node)) if _WITH_NO_DC.fullmatch(text) else None


def _with_a_dc(text: str) -> re.Match[str] | None:
    return _CHECK.fullmatch(text) or _DC_LAST.fullmatch(text)


def _part(node: Node, words: str) -> Node:
    return Node(node.line, node.key, words)
