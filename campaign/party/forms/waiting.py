"""Who goes? One checklist leaves some to wait, and has others rejoin."""

from functools import cached_property
from typing import Any

from django import forms

from campaign.journal.edits import Edit
from campaign.party.actions.waiting import Regroup
from campaign.party.readers.regrouping import Preview, read_preview
from campaign.party.readers.waiting import read_groups
from campaign.web.fields import TextField, choice, optional, ticks
from campaign.web.form_layout import Folded, Suggestions, columns, row, segmented
from campaign.web.forms import ActionForm
from campaign.words.gear import goods
from rules.core import limits
from rules.core.errors import Refused
from rules.day.regrouping import Regrouping, StoresLeft, absent, going, merely_away
from rules.party.caches import is_vehicle
from rules.party.waiting import place_for, waiting_groups
from rules.state.character import Character
from rules.state.gear import Gear
from rules.survival.portions import common_stores
from rules.survival.sittings import is_well_watered
from rules.world.reckoning import name_at_the_flag

_STORES = {StoresLeft.SHARE: "Their share", StoresLeft.EVERYTHING: "All of it"}
_MOST_LINES_OFFERED = 100
_CHANGED = "This list has changed since it was opened. Check it, and save again."


class WhoGoesForm(ActionForm):
    """`were_going` is who had a tick when it was drawn, so that only changed ticks count.

    Its address may have the numbers of some who start without a tick, as `staying`.
    """

    title = "Who goes?"
    from_address = ("staying",)
    were_going = forms.CharField(widget=forms.HiddenInput, required=False)
    place = TextField(label="Those who stay wait at", required=False)
    stores = choice(
        StoresLeft,
        labels=_STORES,
        label="Of the stores, they keep",
        widget=forms.RadioSelect,
        initial=StoresLeft.SHARE,
    )

    def prepare(self) -> None:
        self.groups, self.lists = read_groups(self.game), list[str]()
        numbers = going(self.party)
        self._add_list("going", "With the party", numbers)
        for each in self.groups:
            how_far = ", far from here" if each.is_far else ""
            label = f"Waiting {'here' if each.is_here else each.where}{how_far}"
            self._add_list(f"waiting_{each.number}", label, each.group.numbers)
        self._add_list("away", "Away", [each.number for each in merely_away(self.party)])
        self.initial["going"] = lambda: [n for n in numbers if n not in self._unticked]
        self.initial["were_going"] = " ".join(map(str, numbers))
        self._ask_place()
        self._ask_quantities()

    @property
    def _unticked(self) -> tuple[int, ...]:
        asked = self.initial.get("staying", "").split(",")
        return tuple(number for number in going(self.party) if str(number) in asked)

    def _add_list(self, name: str, label: str, numbers: list[int]) -> None:
        rows: list[Character | Gear] = [*self.party.characters, *self.party.gear]
        choices = [(each.number, _label(each)) for each in rows if each.number in numbers]
        if choices:
            field = self.fields[name] = ticks(choices, int, label=label, required=False)
            field.error_messages["invalid_choice"] = _CHANGED
            self.lists.append(name)

    def _ask_place(self) -> None:
        position, atlas = self.party.position, self.game.atlas
        here = [each.group.place.name for each in self.groups if each.is_here]
        known = name_at_the_flag(self.party, position.hex, atlas) if position and atlas else ""
        self.initial["place"] = here[0] if here else known
        unnamed, box = place_for(self.party, ""), self.fields["place"].widget.attrs
        box["placeholder"] = f"hex {unnamed.hex}" if unnamed.hex else unnamed.name
        box["list"] = "waiting-places"

    def _ask_quantities(self) -> None:
        """Food and water come first. A single vehicle has only its tick."""
        lines = [e for e in common_stores(self.party) if e.quantity > 1 or not is_vehicle(e)]
        lines.sort(key=lambda line: (not (line.food or line.capacity), line.name.casefold()))
        self.boxes = {f"leave_{line.number}": line for line in lines[:_MOST_LINES_OFFERED]}
        for name, line in self.boxes.items():
            carrier = f" on {self.party.character(line.holder).name}" if line.holder else ""
            label = f"{line.name}{carrier} ({line.quantity:,})"
            self.fields[name] = optional(label=label, least=0, most=limits.QUANTITY)
        if not lines:
            del self.fields["stores"]

    def layout(self) -> list[Any]:
        near = (e.group.place for e in self.groups if e.is_here or e.group.place.hex is None)
        names = Suggestions("waiting-places", [place.name for place in near if place.name])
        by_line = Folded(
            "Choose how many stay, line by line", row(*self.boxes, css_class="even level")
        )
        stores = [segmented("stores"), by_line] if self.boxes else []
        return [*map(columns, self.lists), "place", names, *stores]

    def clean(self) -> None:
        if any(name.startswith("waiting_") for name in self.data.keys() - self.lists):
            raise forms.ValidationError(_CHANGED)

    @cached_property
    def preview(self) -> Preview | None:
        if self.is_bound and not self.is_valid():
            return None
        order = Regrouping(self._unticked, is_well_watered=self._is_well_watered)
        as_drawn = Regroup(order, self.initial["place"])
        edit = self.action() if self.is_bound else as_drawn
        return read_preview(self.game, edit.order, edit.place_name)

    def action(self) -> Regroup:
        data = self.cleaned_data
        ticked = {number for name in self.lists for number in data[name]}
        were_going = data["were_going"].split()
        order = Regrouping(
            staying=tuple(n for n in going(self.party) if n not in ticked and str(n) in were_going),
            rejoining=tuple(n for n in absent(self.party) if n in ticked),
            stores=data.get("stores", StoresLeft.NOTHING),
            quantities={e.number: data[n] for n, e in self.boxes.items() if data[n] is not None},
            is_well_watered=self._is_well_watered,
        )
        return Regroup(order, data["place"])

    @property
    def _is_well_watered(self) -> bool:
        """With no map, only the plan says what ground the party lands on."""
        return is_well_watered(self.game.planned, self.ruleset)


class RejoinForm(ActionForm):
    """All who wait with that member or vehicle."""

    def action(self) -> Edit:
        for group in waiting_groups(self.party):
            if self.number in group.numbers:
                return Regroup(Regrouping(rejoining=tuple(group.numbers)))
        raise Refused("They are no longer waiting.")


def _label(row: Character | Gear) -> str:
    if isinstance(row, Character):
        return f"{row.name} (dead)" if row.dead else row.name
    crew = f" and a crew of {row.crew.count:,}" if row.crew.count else ""
    return goods([(row.name, row.quantity)]) + crew
