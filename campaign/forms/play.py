"""What only players fill in. `number` is their character's."""

from typing import Any

from crispy_forms.layout import Field
from django import forms

from campaign.actions import players
from campaign.actions.edits import Edit
from campaign.actions.preparation import Preparation
from campaign.forms import amounts
from campaign.forms.base import ActionForm
from campaign.forms.fields import AmountField, TextField, choice, optional, tick
from campaign.forms.gear import CountForm
from campaign.forms.layout import Suggestions, one_column, row
from campaign.forms.plan.camp import activity_code, activity_options
from rules import catalog, inventory, limits
from rules.abilities import PERCEPTION, SURVIVAL
from rules.catalog import CATALOG
from rules.gear import Gear
from rules.inventory import Goods
from rules.plan import Activity, Plan, Pursuit, Role, Share
from rules.purses import Payment
from rules.roles import holders
from rules.units import listed, signed


class OrdersForm(ActionForm):
    button = "Give orders"
    food = choice(Share)
    water = choice(Share)

    def prepare(self) -> None:
        self.character, plan = self.party.character(self.number), self.game.plan
        self.title = f"{self.character.name}’s orders"
        shares = {"food": plan.evening.food, "water": plan.evening.water}
        self.initial = {name: each.get(self.number, Share.FULL) for name, each in shares.items()}
        if self.character.is_animal:
            return
        self.options = activity_options(self.party)
        activities = [
            ("", "Nothing"),
            *((code, label) for code, (_, label) in self.options.items()),
        ]
        roles = {role: self._describe(role) for role in Role}
        self.fields["role"] = choice(Role, labels=roles, widget=forms.RadioSelect)
        self.fields["activity"] = forms.ChoiceField(
            label="In camp", choices=activities, required=False
        )
        self.fields["note"] = TextField(label="What exactly", required=False)
        self.initial["role"] = plan.leg.roles.get(self.number, Role.SENTRY)
        if activity := plan.activities.get(self.number):
            self.initial.update(activity=activity_code(activity), note=activity.note)

    def _describe(self, role: Role) -> str:
        trial = {Role.SENTRY: PERCEPTION, Role.CARTOGRAPHER: None}.get(role, SURVIVAL)
        bonus = signed(self.character.bonus(trial)) if trial else "(no roll)"
        others = (e for e in holders(self.party, self.game.plan.leg, role) if e != self.character)
        held = listed(each.name for each in others)
        return f"{role.label} {bonus}: {f'also {held}' if held else 'nobody else'}"

    def layout(self) -> list[Any]:
        if self.character.is_animal:
            return [row("food", "water")]
        return [one_column("role"), row("food", "water"), "activity", "note"]

    def revised(self, plan: Plan) -> Plan:
        data, number, evening = self.cleaned_data, self.number, plan.evening
        plan = plan.but(
            evening=evening.but(
                food=evening.food | {number: data["food"]},
                water=evening.water | {number: data["water"]},
            )
        )
        if self.character.is_animal:
            return plan
        activities = {n: each for n, each in plan.activities.items() if n != number}
        if data["activity"] or data["note"]:
            chosen = (
                self.options[data["activity"]][0] if data["activity"] else Activity(Pursuit.OTHER)
            )
            was = plan.activities.get(number)
            same = was and activity_code(was) == activity_code(chosen)
            activities[number] = (was if was and same else chosen).but(note=data["note"])
        # The others keep the roles that they were shown, suggested ones too.
        roles = self.game.plan.leg.roles | plan.leg.roles | {number: data["role"]}
        return plan.but(leg=plan.leg.but(roles=roles), activities=activities)

    def action(self) -> Preparation:
        return Preparation.of(players.give_orders, self.number, self.revised)


class KeepOrdersForm(ActionForm):
    def action(self) -> Preparation:
        return Preparation.of(players.give_orders, self.number, lambda plan: plan)


class TakeGearForm(ActionForm):
    """A name from the catalog brings the catalog's weight, price and uses with it."""

    title = "Add gear"
    button = "Add"
    repeat_button = "Add, then another"
    name = TextField(help_text="From the catalog, or your own.")
    quantity = AmountField(least=1, most=limits.QUANTITY, initial=1)
    weight = optional(amounts.WEIGHT, label="Weight of one (lb)", most=100_000, placeholder="usual")
    bought = tick("Pay the catalog’s price from my purse")

    def layout(self) -> list[Any]:
        names = Suggestions("catalog", list(CATALOG))
        return [Field("name", list="catalog"), names, row("quantity", "weight"), "bought"]

    def action(self) -> Edit:
        data = self.cleaned_data
        own = Goods.single(Gear(0, data["name"], weight=data["weight"] or 0))
        listed_as = catalog.named(data["name"]) if data["weight"] is None else None
        payment = Payment(self.number) if data["bought"] else None
        return Edit.of(
            inventory.acquire, listed_as or own, data["quantity"], [self.number], payment
        )


class LineForm(CountForm):
    """`number` is the line's."""

    button = "Count"

    def prepare(self) -> None:
        line = self.party.line(self.number)
        self.title = line.name
        self.fields["amount"].label = f"Quantity, now {line.quantity:,}"
