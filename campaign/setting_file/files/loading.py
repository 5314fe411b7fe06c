"""Reading a setting file into a campaign's setting, in memory, a part at a time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaign.parsing.text import quoted
from campaign.setting_file.files import contents, house_rules
from campaign.setting_file.files.custom_rules import with_rules_switched
from campaign.setting_file.files.nodes import Fault, Node, parse
from campaign.setting_file.files.parts import Outcome, Part, differences
from campaign.setting_file.files.sections import Section, Setting
from campaign.setting_file.files.shapes import Shape, at_most, require_distinct, require_keys
from rules.core.errors import Refused
from rules.party.load_steps import require_in_order
from rules.state.presets import PRESETS
from rules.state.terrains import WATERS
from rules.systems.games import foreign_settings, obstacle_to_switching, system_of


@dataclass(frozen=True)
class Loaded:
    before: Setting
    setting: Setting
    parts: Sequence[Part]

    def require_sound(self) -> None:
        """What depends on which parts are taken, and on what the campaign already has."""
        require_in_order(self.setting.ruleset)
        for kind in contents.SECTIONS:
            room = max(kind.most, len(kind(self.before).in_lists()))
            if (over := len(kind(self.setting).in_lists()) - room) > 0:
                raise Refused(
                    f"A campaign can have at most {kind.most} {kind.key}. Leave out {over} of them."
                )


def read_document(text: str) -> Node:
    document = parse(text)
    label = document.content.get(contents.LABEL) if isinstance(document.content, dict) else None
    if label is None:
        wanted = f"{contents.LABEL}: {contents.VERSION}"
        raise Fault(document.line, f"This is not a Hardtack setting, which begins “{wanted}”.")
    if not (label.text.isascii() and label.text.isdecimal() and label.text.strip("0")):
        raise label.fault(f"The format’s version belongs here, which is {contents.VERSION}.")
    if label.text.lstrip("0") != str(contents.VERSION):
        raise Fault(label.line, "It is from a newer release of Hardtack. Upgrade this server.")
    require_keys(document, contents.KEYS)
    return document


def load(document: Node, setting: Setting, left_out: Collection[int] = ()) -> Loaded:
    """A part is known by its place among the file's. Raises `Fault` at the first bad line."""
    loading, entries = _Loading(setting, left_out), document.entries
    if contents.PRESET in entries:
        loading.preset(entries[contents.PRESET])
    if contents.HOUSE_RULES in entries:
        loading.house_rules(entries[contents.HOUSE_RULES])
    for kind in contents.SECTIONS:
        if kind.key in entries:
            loading.section(kind, entries[kind.key])
    if contents.CLIMATE in entries:
        loading.climate(entries[contents.CLIMATE])
    return Loaded(setting, _with_the_waters_it_names(loading.setting), loading.parts)


class _Loading:
    def __init__(self, setting: Setting, left_out: Collection[int]) -> None:
        self.before = self.setting = setting
        self.parts: list[Part] = []
        self._left_out = left_out

    def preset(self, node: Node) -> None:
        preset = house_rules.PRESET.read(node)
        if why := obstacle_to_switching(self.before.party, self.before.ruleset.preset, preset):
            self._bar(node, house_rules.PRESET, why)
        elif self._takes_figure(node, "preset", house_rules.PRESET, is_the_gms=True):
            chosen = self.setting.house_rules.but(preset=preset)
            ruleset = chosen.ruleset.but(calendar=self.setting.ruleset.calendar)
            switched = replace(self.setting, house_rules=chosen, ruleset=ruleset)
            self.setting = with_rules_switched(switched, self.before.ruleset.preset)

    def house_rules(self, node: Node) -> None:
        for key, inner in require_keys(node, house_rules.HOUSE_RULES).items():
            self._figure(inner, *house_rules.HOUSE_RULES[key])

    def climate(self, node: Node) -> None:
        self._figure(node, "climate_key", house_rules.climate(self.setting))

    def section(self, kind: type[Section], node: Node) -> None:
        section, nodes = kind(self.setting), at_most(node, kind.most)
        things = [section.read(each) for each in nodes]
        if not kind.has_namesakes:
            require_distinct(map(section.identity, things), nodes)
        for thing, inner, kept in zip(things, nodes, _counterparts(section, things), strict=True):
            if self._takes(_part(section, thing, inner, kept)):
                self.setting = kind(self.setting).put(thing, kept)
            elif kept:
                self.setting = kind(self.setting).passed_over(thing, kept)
        if not kind.has_namesakes:
            _require_no_namesakes(kind(self.setting), things, nodes)

    def _figure(self, node: Node, name: str, shape: Shape) -> None:
        if name in foreign_settings(self.setting.ruleset.preset):
            self._bar(
                node, shape, f"There is no such rule in {system_of(self.setting.ruleset).name}."
            )
            return
        ruleset = self.before.ruleset
        is_the_gms = getattr(ruleset, name) != getattr(PRESETS[ruleset.preset], name)
        if self._takes_figure(node, name, shape, is_the_gms=is_the_gms):
            self.setting = self.setting.with_rules(**{name: shape.read(node)})

    def _bar(self, node: Node, shape: Shape, why: str) -> None:
        title = _title(node, shape)
        self.parts.append(Part(contents.HOUSE_RULES, node.line, title, Outcome.BARRED, why))

    def _takes_figure(self, node: Node, name: str, shape: Shape, *, is_the_gms: bool) -> bool:
        """It is the same only if it is so both before and after a change of preset."""
        value, was = shape.read(node), getattr(self.before.ruleset, name)
        title = _title(node, shape)
        otherwise = getattr(self.setting.ruleset, name)
        if value == was == otherwise:
            return self._takes(Part(contents.HOUSE_RULES, node.line, title, Outcome.SAME))
        outcome = Outcome.REPLACES if is_the_gms and value != was else Outcome.CHANGES
        about = f"In place of {shape.write(was)}."
        if value == was:
            about = f"As now. The preset alone would make it {shape.write(otherwise)}."
        return self._takes(Part(contents.HOUSE_RULES, node.line, title, outcome, about))

    def _takes(self, part: Part) -> bool:
        is_left_out = len(self.parts) in self._left_out
        self.parts.append(part)
        return not is_left_out and part.outcome is not Outcome.SAME


def _title(node: Node, shape: Shape) -> str:
    return f"{node.key.capitalize()}: {shape.write(shape.read(node))}"


def _counterparts(section: Section, things: Sequence[Any]) -> list[Any]:
    """The campaign's own, or None. Among namesakes, those that are the same pair off first."""
    free: dict[str, list[Any]] = {}
    for kept in section.offered():
        free.setdefault(section.identity(kept), []).append(kept)
    found: dict[int, Any] = {}
    for place, thing in enumerate(things):
        namesakes = free.get(section.identity(thing), [])
        if same := next((each for each in namesakes if section.are_alike(thing, each)), None):
            found[place] = namesakes.pop(namesakes.index(same))
    for place, thing in enumerate(things):
        if place not in found and (namesakes := free.get(section.identity(thing), [])):
            found[place] = namesakes.pop(0)
    return [found.get(place) for place in range(len(things))]


def _part(section: Section, thing: Any, node: Node, kept: Any | None) -> Part:
    if kept and section.are_alike(thing, kept):
        return Part(section.key, node.line, thing.name, Outcome.SAME)
    about, remark = section.comment(thing), section.remark(thing, node)
    if kept is None:
        return Part(section.key, node.line, thing.name, Outcome.NEW, about, remark)
    outcome = Outcome.CHANGES if section.is_as_it_came(kept) else Outcome.REPLACES
    about = f"{about} {differences(section, thing, kept)}".strip()
    return Part(section.key, node.line, thing.name, outcome, about, remark)


def _require_no_namesakes(section: Section, things: Sequence[Any], nodes: Sequence[Node]) -> None:
    names = [each.name.casefold() for each in section.in_lists()]
    for thing, node in zip(things, nodes, strict=True):
        if names.count(thing.name.casefold()) > 1:
            raise node.fault(f"Another is named {quoted(thing.name)}. Rename one of the two.")


def _with_the_waters_it_names(setting: Setting) -> Setting:
    """A campaign that has never had a map has no lake or sea."""
    ruleset = setting.ruleset
    named = {key for table in setting.tables for key in table.terrains}
    named |= {key for rule in ruleset.custom_rules for key in rule.only_if.terrains}
    lacking = {each.key for each in WATERS} - {each.key for each in ruleset.terrains}
    return replace(setting, ruleset=ruleset.with_waters()) if named & lacking else setting
