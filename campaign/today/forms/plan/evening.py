from functools import cached_property
from typing import Any

import msgspec
from crispy_forms.layout import Div
from django import forms

from campaign.parsing import amounts
from campaign.today.forms.plan.section import Section
from campaign.web.fields import AmountField, choice, tick
from campaign.web.form_layout import Folded, row, table
from rules.core.units import HOUR, ROUNDS_A_MINUTE, gallons
from rules.state.places import Spot
from rules.state.plan import NO_WATCH, Encounters, Plan, Share
from rules.state.reach import groups, is_split, main_camp
from rules.state.ruleset import REST_HOURS, Ruleset
from rules.state.spells import HIGHEST_SLOT, NO_SPELLS, WATER_A_SLOT_LEVEL, Spells
from rules.survival.sittings import chosen_or_camp
from rules.systems.system import Feature

_ENCOUNTERS = {
    Encounters.ROLLED: "As the dice fall",
    Encounters.FORCED: "Force one",
    Encounters.SUPPRESSED: "None",
}
_HEADINGS = ["Food", "Water", "Watch"]
_WATCHES = [
    ("", "Takes a turn"),
    *enumerate(("First", "Second", "Third", "Fourth"), 1),
    (NO_WATCH, "Sleeps"),
]


def share_choices(ruleset: Ruleset) -> list[tuple[str, str]]:
    shares = (Share.FULL, Share.NONE) if ruleset.whole_shares else Share
    return [(share.value, share.label) for share in shares]


class MealSection(Section):
    fresh_water = tick("Camped by fresh water")
    provided = tick("The meal is provided")
    goodberry = tick("Goodberry")
    create_food_and_water = tick("Create food and water")
    create_water = forms.TypedChoiceField(
        label="Create water",
        choices=[
            (0, "Not cast"),
            *(
                (n, f"Level {n} slot: {gallons(n * WATER_A_SLOT_LEVEL)}")
                for n in range(1, HIGHEST_SLOT + 1)
            ),
        ],
        coerce=int,
        required=False,
    )

    def prepare(self) -> None:
        evening = self.game.plan.evening
        self.initial = msgspec.structs.asdict(evening) | msgspec.structs.asdict(evening.spells)
        offered = share_choices(self.ruleset)
        for supply, shares in (("food", evening.food), ("water", evening.water)):
            for each in self.party.active:
                share = shares.get(each.number, Share.FULL)
                share = share if share in dict(offered) else Share.NONE
                self.add_select(
                    f"{supply}_{each.number}", f"{each.name}’s {supply}", offered, share
                )
            self.add_for_everyone(supply, f"Everyone’s {supply}", offered)
        for each in groups(self.party).get(main_camp(self.party), []):
            if not each.is_animal:
                turn = evening.watches.get(each.number, "")
                self.add_select(f"watch_{each.number}", f"{each.name}’s watch", _WATCHES, turn)
        if is_split(self.party):
            self._ask_where("water_at", "The fresh water is", evening.water_at)
            self._ask_where("spells_at", "Spells are cast", evening.spells_at)

    @cached_property
    def _spots(self) -> dict[str, Spot]:
        return {str(spot.place): spot for spot in groups(self.party)}

    def _ask_where(self, name: str, label: str, chosen: Spot | None) -> None:
        places = [(key, self.game.place_name(spot)) for key, spot in self._spots.items()]
        self.fields[name] = forms.ChoiceField(label=label, choices=places, required=False)
        self.initial[name] = chosen_or_camp(self.party, chosen).place

    def _place_chosen(self, name: str) -> Spot | None:
        """The main camp is not remembered as a place, so that the choice moves with it."""
        spot = self._spots.get(self.cleaned_data.get(name, ""))
        return None if spot == main_camp(self.party) else spot

    def layout(self) -> list[Any]:
        if not self.ruleset.tracks_supplies:
            return [Folded("Watches", row(*(e for e in self.fields if e.startswith("watch_"))))]
        rows = []
        for each in self.party.active:
            names = (f"{prefix}_{each.number}" for prefix in ("food", "water", "watch"))
            rows.append((each.name, [name for name in names if name in self.fields]))
        evening = self.game.plan.evening
        spells = Folded(
            "Spells",
            Div("goodberry", "create_food_and_water", css_class="tick-row"),
            "create_water",
            *self._where("spells_at", is_wanted=evening.spells != NO_SPELLS),
        )
        return [
            row("all_food", "all_water"),
            Div("provided", "fresh_water", css_class="tick-row"),
            *self._where("water_at", is_wanted=evening.fresh_water),
            Folded("Each one’s shares and watch", table(_HEADINGS, rows, "grid-meal")),
            *([spells] if self.game.system.has(Feature.SPELLS) else []),
        ]

    def _where(self, name: str, *, is_wanted: bool) -> list[str]:
        return [name] if is_wanted and name in self.fields else []

    def revised(self, plan: Plan) -> Plan:
        def shares(supply: str) -> dict[int, Share]:
            return {n: Share(share) for n, share in self.by_member(supply).items() if share}

        turns = self.by_member("watch")
        unasked = {n: turn for n, turn in plan.evening.watches.items() if n not in turns}
        evening = plan.evening.but(
            food=plan.evening.food | shares("food"),
            water=plan.evening.water | shares("water"),
            watches=unasked | {n: int(turn) for n, turn in turns.items() if turn},
            fresh_water=self.cleaned_data["fresh_water"],
            water_at=self._place_chosen("water_at"),
            spells_at=self._place_chosen("spells_at"),
            provided=self.cleaned_data["provided"],
            spells=Spells(
                self.cleaned_data["goodberry"],
                self.cleaned_data["create_food_and_water"],
                self.cleaned_data["create_water"] or 0,
            ),
        )
        return plan.but(evening=evening)


class NightSection(Section):
    encounters = choice(Encounters, labels=_ENCOUNTERS, label="Encounters tonight")
    strain_rounds = AmountField(
        amounts.ROUNDS,
        label="Minutes of strain",
        most=REST_HOURS * HOUR * ROUNDS_A_MINUTE,
        required=False,
        placeholder="or 6 rounds",
    )
    overtime_strains = tick("Overtime in camp is strain")
    haven = tick("Resting in a safe haven")

    def prepare(self) -> None:
        evening = self.game.plan.evening
        self.initial = msgspec.structs.asdict(evening)
        self.initial["strain_rounds"] = evening.strain_rounds or None
        if not self.ruleset.rests_need_a_haven:
            del self.fields["haven"]

    def layout(self) -> list[Any]:
        if not self.game.system.has(Feature.LONG_RESTS):
            return [row("encounters")]
        night = row("encounters", "strain_rounds")
        return [night, Div("overtime_strains", *{"haven"} & set(self.fields), css_class="tick-row")]

    def revised(self, plan: Plan) -> Plan:
        typed = self.cleaned_data | {"strain_rounds": self.cleaned_data["strain_rounds"] or 0}
        return plan.but(evening=plan.evening.but(**typed))


class RunSection(Section):
    takes_rest_days = forms.BooleanField(
        required=False, widget=forms.CheckboxInput({"form": "plan", "class": "form-check-input"})
    )

    def prepare(self) -> None:
        self.initial["takes_rest_days"] = self.game.plan.takes_rest_days

    def revised(self, plan: Plan) -> Plan:
        return plan.but(**self.cleaned_data)
