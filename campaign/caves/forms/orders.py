"""One character's orders and outfit. `number` is the character's."""

from typing import Any

import msgspec
from django import forms

from campaign.caves.actions import caves
from campaign.caves.actions.edits import Douse, Hold, Kindle, WearArmor
from campaign.journal.edits import Edit
from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import choice, tick, ticks
from campaign.web.form_layout import Text, columns, row
from campaign.web.forms import ActionForm
from rules.caving import packs
from rules.caving.orders import Build, Orders, Overrides
from rules.core.units import counted
from rules.state.gear import HANDS, Armor, Stowage, Use
from rules.state.places import Gait, PackHandling

_PACK_WAYS = {
    "": "Pack as usual",
    PackHandling.WORN: "Pack worn",
    PackHandling.PUSHED: "Pack pushed",
    PackHandling.HAULED: "Pack hauled",
    PackHandling.LEFT: "Pack left",
}
_AS_IT_IS = ("", "No override")


def _either(label: str, yes: str, no: str, *blank: tuple[str, str]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=[*blank, (False, no), (True, yes)],
        coerce=lambda value: value == "True",
        required=not blank,
        empty_value=None,
    )


class OrderForm(ActionForm):
    def changes(self) -> dict[str, Any]:
        raise NotImplementedError

    def revised(self, orders: Orders) -> Orders:
        number = self.party.character(self.number).number
        return orders.with_approach(number, orders.of(number).but(**self.changes()))

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(caves.revise_orders, self.revised)


class ApproachForm(OrderForm):
    """Someone who is inside can change only their pace and their helpers."""

    only_sets_values = True

    def prepare(self) -> None:
        mover, orders = self.party.character(self.number), self.game.campaign.caving_orders
        approach, name = orders.of(self.number), mover.name
        self.initial = msgspec.structs.asdict(approach)
        most = max(approach.helpers, sum(not e.is_animal for e in self.party.active if e != mover))
        helpers = [(n, counted(n, "helper") if n else "No helper") for n in range(most + 1)]
        self.fields["gait"] = choice(Gait, label=f"{name}’s gait")
        self.fields["helpers"] = forms.TypedChoiceField(
            label=f"{name}’s helpers", choices=helpers, coerce=int
        )
        if mover.crawl:
            return
        self.fields["feet_first"] = _either(f"{name} leads with", "Feet first", "Head first")
        if packs.pack_of(self.party, self.number):
            self.fields["pack"] = forms.TypedChoiceField(
                label=f"{name}’s pack",
                choices=list(_PACK_WAYS.items()),
                coerce=PackHandling,
                required=False,
                empty_value=None,
            )

    def name_usual_pack(self, usual: PackHandling | None) -> None:
        """With no order, what is done with a pack depends on the passage."""
        field = self.fields.get("pack")
        if usual and isinstance(field, forms.ChoiceField):
            field.choices = list((_PACK_WAYS | {"": f"{_PACK_WAYS[usual]}, as usual"}).items())

    def selects(self) -> list[str]:
        """The pace is drawn apart, with its odds."""
        fields = (self[name] for name in ("feet_first", "helpers", "pack") if name in self.fields)
        return [
            each.as_widget(attrs={"class": "form-select", "aria-label": str(each.label)})
            for each in fields
        ]

    def changes(self) -> dict[str, Any]:
        sent = (name for name in ("gait", "helpers", "feet_first", "pack") if name in self.data)
        return {name: self.cleaned_data[name] for name in sent if name in self.changed_names}


class GoesForm(OrderForm):
    goes = tick("Goes")

    def changes(self) -> dict[str, Any]:
        return {"goes": self.cleaned_data["goes"]}


class AheadForm(OrderForm):
    of = forms.IntegerField()

    def revised(self, orders: Orders) -> Orders:
        mover = self.party.character(self.number)
        return orders.with_ahead(self.party, mover.number, self.cleaned_data["of"])


class OverridesForm(OrderForm):
    heavy_armor = _either("Armor", "Heavy", "Not heavy", _AS_IT_IS)
    pack_on = _either("Pack", "On the back", "Not on the back", _AS_IT_IS)
    hands = forms.TypedChoiceField(
        label="Hands that are full",
        choices=[_AS_IT_IS, *((n, n) for n in range(HANDS + 1))],
        coerce=int,
        required=False,
        empty_value=None,
    )
    build = forms.TypedChoiceField(
        label="Size",
        choices=[_AS_IT_IS, *((each.value, each.label) for each in Build)],
        coerce=Build,
        required=False,
        empty_value=None,
    )
    sees = _either("Light", "Can see", "In the dark", _AS_IT_IS)

    def prepare(self) -> None:
        self.title = f"Override for {self.party.character(self.number).name}"
        overrides = self.game.campaign.caving_orders.of(self.number).overrides
        self.initial = msgspec.structs.asdict(overrides)

    def layout(self) -> list[Any]:
        note = Text("These change the odds, not the gear, and last until you clear them.", "mb-3")
        return [note, row("heavy_armor", "pack_on"), row("hands", "build"), "sees"]

    def changes(self) -> dict[str, Any]:
        return {
            "overrides": Overrides(*(self.cleaned_data[n] for n in Overrides.__struct_fields__))
        }


class HandsForm(ActionForm):
    def prepare(self) -> None:
        self.title = f"What {self.party.character(self.number).name} holds"
        gear = self.party.held_by(self.number)
        loose = [line for line in gear if line.armor is Armor.NONE and line.use is not Use.PACK]
        choices = [(e.number, f"{e.name} (lit)" if e.lit else e.name) for e in loose]
        self.fields["held"] = ticks(choices, int, label="In hand", required=False)
        self.initial["held"] = [line.number for line in loose if line.stowage is Stowage.HELD]

    def layout(self) -> list[Any]:
        return [columns("held")]

    def action(self) -> Edit:
        return Hold(self.number, self.cleaned_data["held"])


class ArmorForm(ActionForm):
    cave = forms.IntegerField()
    on = tick("On")

    def action(self) -> Edit:
        cave, orders = self.game.cave(self.cleaned_data["cave"]), self.game.campaign.caving_orders
        return WearArmor(self.number, cave.number, orders, on=self.cleaned_data["on"])


class KindleForm(ActionForm):
    use = choice(Use, only=(Use.TORCH, Use.LANTERN))

    def action(self) -> Kindle:
        return self.kindling(self.number)

    def kindling(self, bearer: int) -> Kindle:
        place = self.party.character(bearer).spot.place
        passages = (e for cave in self.game.caves for e in cave.passages if e.number == place)
        inside = next((each.but(notes="") for each in passages), None)
        return Kindle(bearer, self.cleaned_data["use"], inside)


class DouseForm(ActionForm):
    def action(self) -> Edit:
        return Douse(self.number)
