from typing import Any

from django import forms

from campaign.web.forms import GameForm
from rules.state.plan import Plan

MIXED = "mixed"


class Section(GameForm):
    def revised(self, plan: Plan) -> Plan:
        """The plan with this section's values in it."""
        raise NotImplementedError

    def by_member(self, prefix: str) -> dict[int, Any]:
        """The changed values of fields such as `food_3`, over that of `all_food`.

        The others are left alone, since their players may have just given orders.
        """
        names = {each.number: f"{prefix}_{each.number}" for each in self.party.active}
        changed = {name: self.cleaned_data[name] for name in self.changed_names}
        for_all = changed.get(f"all_{prefix}", MIXED)
        everyone = {n: for_all for n, name in names.items() if name in self.fields}
        own = {n: changed[name] for n, name in names.items() if name in changed}
        return own if for_all == MIXED else everyone | own

    def add_select(self, name: str, label: str, choices: Any, initial: Any) -> None:
        is_required = all(value != "" for value, _ in choices)
        self.fields[name] = forms.ChoiceField(
            label=label, choices=choices, initial=initial, required=is_required
        )

    def add_for_everyone(self, prefix: str, label: str, choices: Any) -> None:
        """After the members' own selects, whose choice it shows if they agree."""
        chosen = {e.initial for name, e in self.fields.items() if name.startswith(f"{prefix}_")}
        if len(chosen) == 1:
            self.add_select(f"all_{prefix}", label, choices, chosen.pop())
        else:
            self.add_select(f"all_{prefix}", label, [(MIXED, "Not all alike"), *choices], MIXED)
