from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms

from campaign.models.sharing import OrdersGiven
from campaign.web.forms import GameForm
from rules.state.plan import Plan


class Section(GameForm):
    key: ClassVar[str]

    def revised(self, plan: Plan) -> Plan:
        """The plan with this section's values in it."""
        raise NotImplementedError

    def answered_since_drawn(self, answers: Mapping[int, OrdersGiven]) -> list[int]:
        drawn = self.data.get("revision", "")
        if not (drawn.isdecimal() and len(drawn) < 20):
            return []
        return [number for number, answer in answers.items() if answer.revision > int(drawn)]

    def by_member(self, prefix: str) -> dict[int, Any]:
        """The values of fields such as `role_3`, but for anyone who joined after the drawing."""
        names = {each.number: f"{prefix}_{each.number}" for each in self.party.active}
        return {
            n: self.cleaned_data[name]
            for n, name in names.items()
            if name in self.cleaned_data and name in self.data
        }

    def add_select(self, name: str, label: str, choices: Any, initial: Any) -> None:
        self.fields[name] = forms.ChoiceField(
            label=label, choices=choices, initial=initial, required=False
        )

    def add_for_everyone(self, prefix: str, label: str, choices: Any) -> None:
        """A select that the page's script copies into each member's."""
        self.add_select(f"all_{prefix}", label, [("keep", "All…"), *choices], "keep")
        self.fields[f"all_{prefix}"].widget.attrs["data-sets"] = f"{prefix}_"
