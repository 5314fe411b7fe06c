"""The Settings page at a glance, in the words of its dialogs."""

from dataclasses import dataclass

from campaign.campaigns.forms.house_rules import RULE_FIELDS, TOPICS
from campaign.web.fields import AmountField
from campaign.web.game import Game
from rules.state import presets
from rules.state.ruleset import Edition, Ruleset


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
    overridden = game.campaign.house_rules.overrides.keys() & presets.SETTINGS
    return [
        Topic(
            route, form.title, form.in_brief(game.ruleset), len(overridden & set(form.base_fields))
        )
        for route, form in TOPICS.items()
    ]


def house_rules(game: Game) -> list[HouseRule]:
    ours, usual = game.ruleset, presets.PRESETS[game.ruleset.preset]
    return [
        HouseRule(name, str(RULE_FIELDS[name].label), _shown(name, ours), _shown(name, usual))
        for name in presets.SETTINGS
        if name in game.campaign.house_rules.overrides
    ]


def _shown(name: str, ruleset: Ruleset) -> str:
    field, value = RULE_FIELDS[name], getattr(ruleset, name)
    if isinstance(field, AmountField):
        return field.placeholder if value is None else field.written(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.label if isinstance(value, Edition) else f"d{value}"
