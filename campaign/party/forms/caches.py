"""Leaving gear in a cache, and taking it up."""

from typing import Any

from campaign.journal.edits import Edit
from campaign.party.actions.caches import LeaveInCache, TakeUpCache
from campaign.web.fields import TextField, optional, tick, ticks
from campaign.web.form_layout import Folded, Suggestions, Text, columns, row
from campaign.web.forms import ActionForm
from campaign.words.gear import goods
from rules.core import limits
from rules.party.caches import cache_for, caches, caches_here
from rules.state.gear import Gear
from rules.state.places import OUTSIDE
from rules.state.reach import gear_at


class LeavingForm(ActionForm):
    button = "Leave it"
    name = TextField(label="Name of the cache", required=False)

    def prepare(self) -> None:
        box = self.fields["name"].widget.attrs
        box["placeholder"] = cache_for(self.party).name or "Under the split oak"
        box["list"] = "cache-names"

    def naming(self) -> list[Any]:
        """Where it will be, and the names of the caches that it could join."""
        position = self.party.true_position
        near = caches_here(self.party) if position else [e for e in caches(self.party) if not e.hex]
        where = f"It stays in hex {position.hex}" if position else "It stays behind"
        return [
            Text(f"{where}, and counts for nothing until it is taken up.", "quiet mb-2"),
            Suggestions("cache-names", [each.name for each in near if each.name]),
        ]


class LeaveLineForm(LeavingForm):
    def prepare(self) -> None:
        super().prepare()
        line = self.party.line(self.number)
        self.title = f"Leave {line.name} in a cache"
        self.fields["quantity"] = optional(
            label="How many", least=1, most=limits.QUANTITY, placeholder=f"all {line.quantity:,}"
        )

    def layout(self) -> list[Any]:
        return [*self.naming(), row("quantity", "name")]

    def action(self) -> Edit:
        return LeaveInCache({self.number: self.cleaned_data["quantity"]}, self.cleaned_data["name"])


class LeaveCacheForm(LeavingForm):
    title = "Leave a cache"

    def prepare(self) -> None:
        super().prepare()
        outside = (e for e in gear_at(self.party, [OUTSIDE]) if e.quantity)
        lines = sorted(outside, key=lambda line: (line.holder or 0, line.name.casefold()))
        stores = [(e.number, self._label(e)) for e in lines if e.holder is None]
        carried = [(e.number, self._label(e)) for e in lines if e.holder is not None]
        self.has_stores = bool(stores)
        self.fields["stores"] = ticks(stores, int, label="From the stores", required=False)
        self.fields["carried"] = ticks(carried, int, label="From members", required=False)
        for name in ("stores", "carried"):
            gone = "Some of that is no longer at hand. Tick what is left."
            self.fields[name].error_messages["invalid_choice"] = gone

    def _label(self, line: Gear) -> str:
        what = goods([(line.name, line.quantity)])
        return f"{self.party.character(line.holder).name}: {what}" if line.holder else what

    def layout(self) -> list[Any]:
        carried = Folded("What members carry", columns("carried"), start_open=not self.has_stores)
        stores = [columns("stores")] if self.has_stores or "stores" in self.errors else []
        return [*self.naming(), "name", *stores, carried]

    def action(self) -> Edit:
        data = self.cleaned_data
        return LeaveInCache(dict.fromkeys(data["stores"] + data["carried"]), data["name"])


class TakeUpForm(ActionForm):
    whole = tick("All of the cache")

    def action(self) -> Edit:
        return TakeUpCache(self.number, self.cleaned_data["whole"])
