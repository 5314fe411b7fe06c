"""Adding and changing gear."""

from typing import Any

import msgspec
from crispy_forms.layout import Field
from django import forms

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.gear import (
    Acquire,
    CountGear,
    RemoveGear,
    ReviseGear,
    Stow,
)
from campaign.party.forms.gear_properties import PropertiesForm
from campaign.party.forms.holders import (
    FOUND,
    at_hand,
    holder_choices,
    holder_of,
    is_in_town,
    payment_field,
)
from campaign.web.fields import AdjustmentField, AmountField, TextField, choice, optional, tick
from campaign.web.form_layout import Folded, pruned, row
from campaign.web.forms import ActionForm, RevisionForm
from rules.core import limits
from rules.core.units import gallons
from rules.party.inventory import Goods
from rules.party.namesakes import usual_tags
from rules.party.tagged import covers_of
from rules.state.gear import Armor, Gear, Stowage, Use

EVERYONE = -1


class AcquisitionForm(ActionForm):
    """`number` is the holder to begin with."""

    button = "Add"
    quantity = AmountField(least=1, most=limits.QUANTITY, initial=1)

    def prepare(self) -> None:
        choices = [*holder_choices(at_hand(self.party)), (EVERYONE, "Each person")]
        self.fields["holder"] = forms.TypedChoiceField(
            label="For", choices=choices, coerce=int, initial=self.number
        )
        self.fields["payment"] = payment_field(self.party, initial=self._usual_payment())

    def _usual_payment(self) -> int | str:
        """In town a member pays for their own gear, unless they have no coins."""
        if not is_in_town(self.game):
            return FOUND
        has_coins = any(e.number == self.number and e.purse for e in self.party.characters)
        return self.number if has_coins else 0

    def goods(self) -> Goods:
        raise NotImplementedError

    def action(self) -> Edit:
        data = self.cleaned_data
        people = [each.number for each in self.party.active if not each.is_animal]
        holders = people if data["holder"] == EVERYONE else [holder_of(data["holder"])]
        return Acquire(
            self.goods(), data["quantity"], tuple(holders), data["payment"], by_reach=True
        )


class CatalogForm(AcquisitionForm):
    title = "Add gear"
    query = TextField(label="Search the catalog", required=False, placeholder="rope, armor, water…")
    item = TextField(required=False)

    def layout(self) -> list[Any]:
        return [
            row("holder", "quantity", "payment", css_class="buying"),
            Field("query", autofocus=True),
        ]

    def found(self) -> dict[str, list[Goods]]:
        return self.game.system.catalog.search(self.data.get("query", "")[: limits.NAME_LENGTH])

    def clean(self) -> None:
        """Enter in the search box adds the one thing that it has found."""
        found = [goods.name for shelf in self.found().values() for goods in shelf]
        query = self.cleaned_data.get("query", "").casefold()
        exact = [name for name in found if name.casefold() == query]
        item = self.cleaned_data.get("item") or "".join(exact or (found if len(found) == 1 else []))
        if item not in self.game.system.catalog.goods:
            self.add_error("query", "Choose something from the list, or type your own.")
        self.cleaned_data["item"] = item

    def goods(self) -> Goods:
        return self.game.system.catalog.goods[self.cleaned_data["item"]]


class OwnGearForm(PropertiesForm, AcquisitionForm):
    title = "Add gear of your own"

    def layout(self) -> list[Any]:
        layout = [
            "name",
            row("holder", "quantity", "payment", css_class="buying"),
            row("weight", "price", "per_slot"),
            "treasure",
            Folded(
                "What it does: food, water, seats, armor, tags",
                row("food", "keeps", "capacity"),
                row("seats", "hands", "armor", "use"),
                "noisy",
                row("tags", "covers"),
            ),
        ]
        return pruned(layout, self.fields)

    def goods(self) -> Goods:
        return Goods.single(self.filled(Gear(0, "")))


class GearForm(PropertiesForm, RevisionForm[Gear]):
    kind_of_row = Gear
    usual = optional(label="Restock up to", most=limits.QUANTITY)
    water = optional(amounts.WATER, label="Water in it (gallons)", most=limits.COPPER)
    private = tick("Private: others do not eat or drink from it")

    def prepare(self) -> None:
        super().prepare()
        line = self.line = self.party.line(self.number)
        line = line.but(tags=line.tags or usual_tags(line.name), covers=covers_of(line))
        # A weight that came in kilograms has endless decimals. Left as shown, it is not sent.
        line = line.but(weight=round(line.weight, 4 if line.weight < 1 else 3))
        self.title = f"Edit {line.name}"
        self.initial = msgspec.structs.asdict(line)
        self.initial["keeps"] = line.keeps_until and line.keeps_until - self.party.day + 1
        self.fields["tags"].widget.attrs["placeholder"] = ", ".join(usual_tags(line.name))
        self.draw(line)

    def layout(self) -> list[Any]:
        """What the thing does is in view, and what else it could do is folded away."""
        line = self.line
        groups = [
            (line.food, [row("food", "keeps")]),
            (line.capacity, [row("capacity", "water")]),
            (line.food or line.capacity or line.private, ["private"]),
            (line.armor is not Armor.NONE or line.noisy, ["armor", "noisy"]),
            (line.use is not Use.NONE or line.hands != 1, [row("use", "hands")]),
            (line.seats, ["seats"]),
            (line.tags and self.ruleset.custom_rules, [row("tags", "covers")]),
        ]
        used = [each for is_used, group in groups if is_used for each in group]
        unused = [each for is_used, group in groups if not is_used for each in group]
        layout = ["name", row("weight", "price", "usual"), "per_slot", "treasure", *used]
        return pruned([*layout, Folded("What else it does", *unused)], self.fields)

    def clean(self) -> None:
        """The rules would pour away what does not fit."""
        super().clean()
        if self.errors:
            return
        line = self.party.line(self.number).revised(self.changes())
        if line.room < 0:
            room = gallons(line.quantity * line.capacity)
            self.add_error("water", f"There is room for only {room}. Add containers for the rest.")

    def changes(self) -> dict[str, Any]:
        """What untagged gear has only by its name is written down once that could be lost."""
        changes = super().changes()
        if self.line.tags or changes.keys().isdisjoint(("name", "tags", "covers")):
            return changes
        drawn = self.cleaned_data["drawn"]
        return {"tags": drawn.tags, "covers": drawn.covers} | changes

    def action(self) -> Edit:
        return ReviseGear(self.number, self.changes())


class CountForm(ActionForm):
    amount = AdjustmentField(most=limits.QUANTITY, help_text="-1 to use one, +3, or 12 to set.")

    def prepare(self) -> None:
        self.fields["amount"].label = self.party.line(self.number).name

    def action(self) -> Edit:
        return CountGear(self.number, self.cleaned_data["amount"], filled=True)


class StowForm(ActionForm):
    stowage = choice(Stowage)

    def prepare(self) -> None:
        self.initial["stowage"] = self.party.line(self.number).stowage

    def action(self) -> Edit:
        return Stow(self.number, self.cleaned_data["stowage"])


class RemoveForm(ActionForm):
    def action(self) -> Edit:
        return RemoveGear(self.number)
