"""Adding mounts, vehicles and ships, and hiring their crews."""

from typing import Any

import msgspec

from campaign.journal.edits import Edit
from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing import amounts
from campaign.party.actions.conveyances import AddConveyances, ReviseCrew, delete_own_kind
from campaign.party.forms.holders import FOUND, is_in_town, payment_field
from campaign.web.fields import AmountField, TextField, optional
from campaign.web.form_layout import Text, row
from campaign.web.forms import ActionForm, RevisionForm
from campaign.words.gear import goods
from rules.core import limits
from rules.core.units import counted
from rules.state.conveyance_templates import ConveyanceTemplate
from rules.state.conveyances import Crew


class AddConveyanceForm(ActionForm):
    title = "Add a mount, vehicle or ship"
    quantity = AmountField(label="How many", least=1, most=limits.CHARACTERS, initial=1)
    item = TextField(required=False)

    def prepare(self) -> None:
        usual = 0 if is_in_town(self.game) else FOUND
        self.fields["payment"] = payment_field(self.party, initial=usual)

    def layout(self) -> list[Any]:
        return [row("quantity", "payment")]

    def shelves(self) -> dict[str, tuple[ConveyanceTemplate, ...]]:
        return self.game.system.catalog.conveyance_shelves(self.ruleset)

    def clean(self) -> None:
        item = self.cleaned_data.get("item", "")
        self.template = self.game.system.catalog.conveyance_named(item, self.ruleset)
        if self.template is None:
            self.add_error(None, "Choose something from the list.")

    def action(self) -> Edit:
        assert self.template
        data = self.cleaned_data
        return AddConveyances(self.template, data["quantity"], data["payment"])

    def confirmation(self) -> str:
        assert self.template
        added = f"Added {goods([(self.template.name, self.cleaned_data['quantity'])])}."
        figures = self.template.conveyance
        if hands := figures.crew.count:
            return f"{added} A crew of {hands:,} comes with it, and eats from the stores."
        if figures.animals_needed:
            team = counted(figures.animals_needed, "animal")
            return f"{added} One seats {figures.seats:,}, and needs at least {team}."
        return added


class DeleteOwnKindForm(ActionForm):
    name = TextField()

    def action(self) -> UnjournaledChange:
        self.notice = f"{self.cleaned_data['name']} is no longer one of your own kinds."
        return UnjournaledChange.of(delete_own_kind, self.cleaned_data["name"])


class CrewForm(RevisionForm[Crew]):
    kind_of_row = Crew
    count = optional(label="Hands", most=limits.CREW, placeholder="0")
    wage = optional(amounts.MONEY, label="Wage of one, a day", most=limits.WAGE, placeholder="0 gp")
    owed = optional(amounts.MONEY, label="Owed to them all", most=limits.COPPER, placeholder="0 gp")

    def prepare(self) -> None:
        self.line = self.party.line(self.number)
        self.title = f"Crew of {self.line.name}"
        self.initial = msgspec.structs.asdict(self.line.crew)
        self.draw(self.line.crew)

    def layout(self) -> list[Any]:
        figures = self.line.conveyance
        needed = figures.crew_needed * self.line.quantity if figures else 0
        needs = f"It needs {needed:,}, and members make up any that are lacking. " if needed else ""
        eats = "Each hand takes a pound of food and a gallon of water a day from the stores."
        return [Text(needs + eats, "quiet mb-2"), row("count", "wage", "owed")]

    def filled(self, row: Crew) -> Crew:
        return row.but(**{name: self.cleaned_data[name] or 0 for name in ("count", "wage", "owed")})

    def action(self) -> Edit:
        return ReviseCrew(self.number, self.changes())
