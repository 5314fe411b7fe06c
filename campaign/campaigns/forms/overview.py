"""The Settings page at a glance, in the words of its dialogs."""

from dataclasses import dataclass

from campaign.campaigns.forms.house_rules import RULE_FIELDS, TOPICS
from campaign.web.fields import AmountField
from campaign.web.game import Game
from rules.core.value import LabeledChoice
from rules.state import presets
from rules.state.ruleset import Ruleset


@dataclass(frozen=True)
class Topic:
    route: str
    title: str
    in_brief: str
    house_rule_count: int


@dataclass(frozen=True)
class HouseRule:
    name: str
    label: str
    ours: str
    usual: str


def topics(game: Game) -> list[Topic]:
    overridden = game.campaign.house_rules.in_force.keys() & presets.SETTINGS
    return [
        Topic(route, form.title_in(game.system), form.in_brief(game.ruleset), len(overridden & own))
        for route, form in TOPICS.items()
        if (own := form.settings_in(game.ruleset.preset))
    ]


def house_rules(game: Game) -> list[HouseRule]:
    ours, usual = game.ruleset, presets.PRESETS[game.ruleset.preset]
    overridden = game.campaign.house_rules.in_force
    return [
        HouseRule(name, str(RULE_FIELDS[name].label), _shown(name, ours), _shown(name, usual))
        for name in presets.SETTINGS
        if name in overridden
    ]


def _shown(name: str, ruleset: Ruleset) -> str:
    field, value = RULE_FIELDS[name], getattr(ruleset, name)
    if isinstance(field, AmountField):
        return field.placeholder if value is None else field.written(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.label if isinstance(value, LabeledChoice) else f"d{value}"
