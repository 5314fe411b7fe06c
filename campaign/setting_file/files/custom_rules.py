from collections.abc import Sequence
from functools import cached_property
from typing import Any

from campaign.parsing.text import quoted
from campaign.setting_file.files import rolls
from campaign.setting_file.files.conditions import conditions, without_what_is_gone
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.results import DAYS, Result
from campaign.setting_file.files.sections import Section, Setting
from campaign.setting_file.files.shapes import (
    NAME,
    TAGS,
    YES_OR_NO,
    OneOf,
    Record,
    Rows,
    Several,
    count,
    one_of,
    require_keys,
    without,
)
from campaign.words.custom_rules import rule_sentence
from campaign.words.rule_conditions import MOMENTS
from rules.core import limits
from rules.core.units import listed
from rules.custom import soundness
from rules.custom.book import has_the_like
from rules.custom.ready_made import READY_MADE
from rules.custom.starting import after_a_switch, with_starting_rules
from rules.state.choices import Role
from rules.state.custom_rules import (
    CustomRule,
    RuleCheck,
    Unless,
    When,
    Whom,
)
from rules.state.ruleset import Preset
from rules.systems.games import system_of
from rules.systems.system import Feature, GameSystem

_WHEN = OneOf(
    {
        When.DAWN: "at dawn",
        When.HOUR: "each hour of travel",
        When.HEX: "on entering a hex",
        When.BEFORE_MEAL: "before the meal",
        When.AFTER_MEAL: "after the meal",
        When.NIGHT: "in the night",
        When.TURN: "each turn at a site",
        When.DATE: "on a date",
        When.CALLED: "when called",
    },
    {word: each for each in When for word in (each.words, MOMENTS[each])},
)
_WHO = OneOf(
    {each: each.words for each in Whom}
    | {Whom.ROLE: "a role", Whom.NAMED: "named members", Whom.PARTY: "the party"},
    {each.words: each for each in Whom},
)
_UNLESS = Record(
    Unless(),
    {"has": ("has", TAGS), "covered by": ("covered_by", TAGS), "uses up": ("uses_up", TAGS)},
)
_ORIGINS = OneOf(
    {key: each.name for key, each in READY_MADE.items()}, lacking="No ready-made rule is named"
)
_BLANK = CustomRule(0, "")
_CLOSING = Record(
    _BLANK,
    {
        "secret": ("secret", YES_OR_NO),
        "turned on": ("is_on", YES_OR_NO),
        "copy of": ("origin", _ORIGINS),
    },
)
_MEMBERS = Several(NAME, limits.CHARACTERS)
_AFTER_A_CHECK, _AFTER_NO_CHECK = ("on a failure", "on a success"), ("then", "otherwise")


class CustomRules(Section):
    key, most = "custom rules", limits.CUSTOM_RULES
    has_namesakes = True

    def kept(self) -> Sequence[CustomRule]:
        return self.setting.ruleset.custom_rules

    def read(self, node: Node) -> CustomRule:
        return self._system.custom_rules.adapted(self._as_written(node))

    def is_as_it_came(self, rule: CustomRule) -> bool:
        starting = with_starting_rules(self.setting.ruleset.but(custom_rules=()))
        return rule.is_on and has_the_like(starting, rule)

    def _as_written(self, node: Node) -> CustomRule:
        keys = (*self._opening.keys, *_CLOSING.keys, *rolls.KEYS, "members")
        require_keys(node, (*keys, *_AFTER_A_CHECK, *_AFTER_NO_CHECK), ["name", "when"])
        rolled = _BLANK.but(roll=rolls.read_roll(node, self._system))
        outcomes = self._outcomes(rolled).keys
        for misplaced in without(node, *keys, *outcomes).entries.values():
            raise misplaced.fault(f"This rule’s results go under {listed(map(quoted, outcomes))}.")
        record = Record(rolled, {**self._opening.keys, **outcomes, **_CLOSING.keys})
        rule: CustomRule = record.read(without(node, *rolls.KEYS, "members"))
        _require_fitting_keys(rule, node)
        found, missing = self._members(node)
        rule = rule.but(named=found, is_on=rule.is_on and not missing)
        with node.blamed():
            soundness.require_sound(rule)
        return rule

    def write(self, rule: CustomRule) -> dict[str, Any]:
        rule = without_what_is_gone(rule, self.setting)
        needed = {"day": rule.when is When.DATE, "role": rule.whom is Whom.ROLE}
        unused = {key for key in needed if not needed[key]}
        keys = {key: each for key, each in self._opening.keys.items() if key not in unused}
        opening = Record(_BLANK, keys, ("name", "when", *needed))
        written = opening.write(rule if rule.when.is_daily else rule.but(every=1))
        if rule.whom is Whom.NAMED:
            members = self.setting.party.characters
            written["members"] = [each.name for each in members if each.number in rule.named]
        outcomes = self._outcomes(_BLANK.but(roll=rule.roll)).write(rule)
        return written | rolls.write_roll(rule.roll, self._system) | outcomes | _CLOSING.write(rule)

    def put(self, rule: CustomRule, replaced: CustomRule | None) -> Setting:
        kept, rule = self.kept(), rule.but(since=self.setting.party.day)
        if replaced is None:
            number, setting = self.setting.take_number(lambda n: any(e.number == n for e in kept))
            return setting.with_rules(custom_rules=(*kept, rule.but(number=number)))
        if replaced.is_on and replaced.every == rule.every:
            rule = rule.but(since=replaced.since)
        rule = rule.but(number=replaced.number)
        rules = tuple(rule if each is replaced else each for each in kept)
        return self.setting.with_rules(custom_rules=rules)

    def comment(self, rule: CustomRule) -> str:
        return rule_sentence(rule, self.setting.party, self.setting.ruleset).text

    def remark(self, rule: CustomRule, node: Node) -> str:
        if missing := self._members(node)[1]:
            return f"It comes turned off, as nobody here is named {listed(missing, 'or')}."
        if rule.next_day(self.setting.party.day) is None:
            return f"Day {rule.date:,} has passed in this campaign."
        if isinstance(rule.roll, RuleCheck) and self._system.has(Feature.DCS):
            return "" if rolls.names_a_dc(node) else f"It names no DC, and so has {rule.roll.dc}."
        if rule != self._as_written(node):
            return "It was written for another game, and is adapted to this one."
        return ""

    @property
    def _system(self) -> GameSystem:
        return system_of(self.setting.ruleset)

    @cached_property
    def _opening(self) -> Record:
        keys: dict[str, Any] = {
            "name": ("name", NAME),
            "when": ("when", _WHEN),
            "every": ("every", DAYS),
            "day": ("date", count(1, soundness.LAST_DAY)),
            "only if": ("only_if", conditions(self.setting)),
            "unless": ("unless", _UNLESS),
            "who": ("whom", _WHO),
            "role": ("role", one_of(Role)),
        }
        return Record(_BLANK, keys, needed=("name", "when"))

    def _outcomes(self, rule: CustomRule) -> Record:
        failure, success = _AFTER_A_CHECK if isinstance(rule.roll, RuleCheck) else _AFTER_NO_CHECK
        result = Result([each.name for each in self.setting.tables], self._system.coins)
        results = Rows(result, limits.RULE_RESULTS)
        return Record(rule, {failure: ("on_failure", results), success: ("on_success", results)})

    def _members(self, node: Node) -> tuple[tuple[int, ...], list[str]]:
        """The numbers of those that the party has, and the names of the rest."""
        names = _MEMBERS.read(node.entries["members"]) if "members" in node.entries else ()
        party = self.setting.party
        numbers = {each.name.casefold(): each.number for each in (*party.characters, *party.roster)}
        found = {numbers[name.casefold()] for name in names if name.casefold() in numbers}
        return tuple(sorted(found)), [name for name in names if name.casefold() not in numbers]


def _require_fitting_keys(rule: CustomRule, node: Node) -> None:
    if "every" in node.entries and not rule.when.is_daily:
        raise node.entries["every"].fault("This goes with a rule that comes once a day.")
    for key, is_needed, partner in (
        ("day", rule.when is When.DATE, "when: on a date"),
        ("role", rule.whom is Whom.ROLE, "who: a role"),
        ("members", rule.whom is Whom.NAMED, "who: named members"),
    ):
        if is_needed and key not in node.entries:
            raise node.fault(f"With “{partner}”, this needs the key “{key}”.")
        if key in node.entries and not is_needed:
            raise node.entries[key].fault(f"This goes with “{partner}”.")


def with_rules_switched(setting: Setting, former: Preset) -> Setting:
    """After a change of preset. Rules that come with it get numbers as any others do."""
    had, rules = {each.number for each in setting.ruleset.custom_rules}, []
    for rule in after_a_switch(setting.ruleset, former).custom_rules:
        number = rule.number
        if number not in had:
            number, setting = setting.take_number(had.__contains__)
        rules.append(rule.but(number=number))
    return setting.with_rules(custom_rules=tuple(rules))
