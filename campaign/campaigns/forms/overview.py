"""The Settings page at a glance, in the words of its dialogs."""

from dataclasses import dataclass
from typing import Any

from django import forms

from campaign.campaigns.forms.house_rules import TOPICS
from campaign.web.game import Game
from rules.core.value import LabeledChoice
from rules.state import presets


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
    overridden = game.campaign.house_rules.in_force
    dialogs = (form(game) for form in TOPICS.values() if form.base_fields.keys() & overridden)
    fields = {name: field for each in dialogs for name, field in each.fields.items()}
    rulesets = game.ruleset, presets.PRESETS[game.ruleset.preset]
    return [
        HouseRule(
            name,
            str(fields[name].label),
            *(_shown(fields[name], getattr(e, name)) for e in rulesets),
        )
        for name in presets.SETTINGS
        if name in overridden
    ]


def _shown(field: forms.Field, value: Any) -> str:
    if isinstance(value, LabeledChoice):
        return value.label
    if isinstance(field, forms.ChoiceField):
        return str(dict(field.widget.choices).get(value, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(field.widget.attrs["placeholder"] if value is None else field.prepare_value(value))
