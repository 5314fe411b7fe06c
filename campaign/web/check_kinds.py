"""The field in which a GM chooses what is rolled."""

from collections.abc import Sequence
from typing import Any

from django import forms

from rules.core.abilities import MORALE, CheckKind
from rules.state.custom_rules import Chance


def check_kind_field(
    kinds: Sequence[CheckKind], chances: Sequence[Chance] = (), **options: Any
) -> forms.TypedChoiceField:
    """Each is posted as its label."""
    groups: dict[str, dict[str, CheckKind | Chance]] = {
        "Skills": {each.label: each for each in kinds if each.skill},
        "Saves": {each.label: each for each in kinds if each.save and each != MORALE},
        "Abilities": {each.label: each for each in kinds if not (each.skill or each.save)},
        "Morale": {each.label: each for each in kinds if each == MORALE},
        "Chances": {f"{each.most}-in-{each.sides} chance": each for each in chances},
    }
    by_label = {label: each for group in groups.values() for label, each in group.items()}
    choices = [(name, [(e, e) for e in group]) for name, group in groups.items() if group]
    return forms.TypedChoiceField(
        label="Roll", choices=choices, coerce=by_label.__getitem__, **options
    )
