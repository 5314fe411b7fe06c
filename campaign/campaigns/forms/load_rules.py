"""The settings for load."""

from typing import Any

from campaign.campaigns import words
from campaign.campaigns.forms.rules_form import RulesForm
from campaign.parsing import amounts
from campaign.web.fields import AmountField, choice, tick
from campaign.web.form_layout import Folded, row
from campaign.web.weights import WeightField
from rules.core import limits
from rules.party.load_steps import STEPS, out_of_order
from rules.state.ruleset import LoadRule, Ruleset

_MOST_POUNDS = 10_000
_MOST_COINS = 10_000
_WEIGHTS = STEPS | {"pounds_a_slot": "A slot of unmarked gear"}


def _weight(name: str, ruleset: Ruleset) -> WeightField:
    return WeightField(ruleset, _WEIGHTS[name], least=1, most=_MOST_POUNDS)


def _movement(label: str, least: int = 1) -> AmountField:
    return AmountField(amounts.FEET, label=label, least=least, most=limits.SPEED)


def _coins(label: str, least: int = 1, **options: Any) -> AmountField:
    measure = amounts.count_of("cn,coin", "100")
    return AmountField(measure, label=label, least=least, most=_MOST_COINS, **options)


class LoadForm(RulesForm):
    title = "Load"
    in_brief = words.load

    load_rule = choice(LoadRule, label="Load is counted")
    weights_in_coins = tick("Weights are shown and typed in coins")
    purses_always_weigh = tick("Purses weigh even when load is only a warning")
    strength_sets_capacity = tick("Unless load is by weight, a person can carry 15 lb × Strength")
    variant_encumbrance = tick("Variant encumbrance: a heavy load hinders checks and saves")
    coins_a_pound = _coins("Coins to the pound")
    pocket_coins = _coins(
        "Coins that fit in a pocket", least=0, help_text="They take no slot, and are not treasure."
    )
    light_load = _weight("light_load", Ruleset())
    medium_load = _weight("medium_load", Ruleset())
    heavy_load = _weight("heavy_load", Ruleset())
    most_load = _weight("most_load", Ruleset())
    light_load_movement = _movement("Movement with a light load")
    medium_load_movement = _movement("Movement with a medium load")
    heavy_load_movement = _movement("Movement with a heavy load")
    most_load_movement = _movement("Movement with the most load")
    unarmored_movement = _movement("Movement in no armor")
    light_armor_movement = _movement("Movement in light armor")
    heavy_armor_movement = _movement("Movement in heavier armor")
    treasure_slows_by = _movement("Movement lost to treasure", least=0)
    least_slots = AmountField(label="Fewest slots that anyone has", most=limits.BULK)
    overfilled_movement = _movement("Movement with too many slots", least=0)
    coins_a_slot = _coins("Coins in a slot")
    pounds_a_slot = _weight("pounds_a_slot", Ruleset())

    def prepare(self) -> None:
        super().prepare()
        self.fields |= {name: _weight(name, self.ruleset) for name in _WEIGHTS}

    def layout(self) -> list[Any]:
        def figures(rule: LoadRule, *rows: Any) -> Folded:
            return Folded(rule.label, *rows, start_open=rule is self.ruleset.load_rule)

        return self.shown(
            "load_rule",
            figures(LoadRule.WEIGHT, *(row(e, f"{e}_movement", css_class="level") for e in STEPS)),
            figures(
                LoadRule.ARMOR,
                row("unarmored_movement", "light_armor_movement"),
                row("heavy_armor_movement", "treasure_slows_by"),
            ),
            figures(
                LoadRule.SLOTS,
                row("least_slots", "overfilled_movement"),
                row("coins_a_slot", "pounds_a_slot"),
            ),
            row("coins_a_pound", "pocket_coins"),
            "weights_in_coins",
            "purses_always_weigh",
            "strength_sets_capacity",
            "variant_encumbrance",
        )

    def clean(self) -> None:
        for heavier, lighter in out_of_order(self.cleaned_data):
            self.add_error(heavier, f"This cannot be less than {STEPS[lighter].lower()}.")
