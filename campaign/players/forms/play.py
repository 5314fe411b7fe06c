"""What only players fill in. `number` is their character's."""

from typing import Any

from django import forms

from campaign.journal.in_play import OrdersInPlay
from campaign.journal.unjournaled import UnjournaledChange
from campaign.players import actions
from campaign.players.forms.votes import VotingForm
from campaign.today.forms.plan.camp import activity_code, activity_options
from campaign.today.forms.plan.evening import share_choices
from campaign.web.fields import TextField, choice
from campaign.web.form_layout import Text, one_column, pruned, row
from campaign.web.forms import ActionForm
from campaign.words.orders import share_of
from rules.core.abilities import PERCEPTION, SURVIVAL
from rules.core.units import listed, signed
from rules.party.roles import holders
from rules.state.choices import Role
from rules.state.plan import Activity, Plan, Pursuit, Share
from rules.systems.system import Feature

_ORDERS = ("role", "food", "water", "activity", "note")
_FOR_LATER = "The dice are already rolling. What you change here counts once they are done."
_HUNT = "A hunt takes a whole day, so it waits for a day in camp in the wilds."
_HELD = {"role": "your role", "water": "your water", "activity": "what you do in camp"}


class OrdersForm(VotingForm):
    button = "Give orders"

    def prepare(self) -> None:
        self.character, plan = self.party.character(self.number), self.game.plan
        self.in_play = OrdersInPlay(self.game.campaign)
        self.title = f"{self.character.name}’s orders"
        shares = {"food": plan.evening.food, "water": plan.evening.water}
        offered = [Share(value) for value, _ in share_choices(self.ruleset)]
        for name, each in shares.items():
            self.initial[name] = share_of(self.number, each, self.ruleset)
            self.fields[name] = choice(Share, only=offered)
        if not self.ruleset.tracks_supplies:
            del self.fields["food"], self.fields["water"]
        if not self.character.is_animal:
            self.ask_for_a_vote()
            self._add_activity(plan)
            if self.game.system.has(Feature.ROLES):
                self._add_role(plan)
        for name in _ORDERS:
            was = forms.CharField(widget=forms.HiddenInput, required=False)
            self.fields[f"was_{name}"], self.initial[f"was_{name}"] = was, self.initial.get(name)

    def _add_role(self, plan: Plan) -> None:
        roles = {role: self._describe(role) for role in Role}
        self.fields["role"] = choice(Role, labels=roles, widget=forms.RadioSelect)
        self.initial["role"] = plan.leg.roles.get(self.number, Role.SENTRY)

    def _add_activity(self, plan: Plan) -> None:
        self.options = activity_options(self.game)
        activities = [
            ("", "Nothing"),
            *((code, label) for code, (_, label) in self.options.items()),
        ]
        can_hunt = activity_code(Activity(Pursuit.HUNT)) in self.options
        self.fields["activity"] = forms.ChoiceField(
            label="In camp", choices=activities, required=False, help_text=_HUNT if can_hunt else ""
        )
        self.fields["note"] = TextField(label="What exactly", required=False)
        if activity := plan.activities.get(self.number):
            self.initial.update(activity=activity_code(activity), note=activity.note)

    def _describe(self, role: Role) -> str:
        kind = {Role.SENTRY: PERCEPTION, Role.CARTOGRAPHER: None}.get(role, SURVIVAL)
        bonus = signed(self.character.bonus(kind)) if kind else "(no roll)"
        others = (e for e in holders(self.party, self.game.plan.leg, role) if e != self.character)
        held = listed(each.name for each in others)
        return f"{role.label} {bonus}: {f'also {held}' if held else 'nobody else'}"

    def layout(self) -> list[Any]:
        caution = [Text(self._caution(), "mb-3")] if self.in_play.plan else []
        own = [one_column("role"), row("food", "water"), "activity", "note"]
        return pruned([*caution, *self.vote_layout(), *own], self.fields)

    def _caution(self) -> str:
        if self.in_play.are_dice_rolling:
            return _FOR_LATER
        held = [_HELD[e] for e in self.in_play.too_late_for(self.number) if e in self.fields]
        but = f", except to {' or '.join(held)}, which is for tomorrow" if held else ""
        return f"The day is under way. A change of orders still counts today{but}."

    def revised(self, plan: Plan) -> Plan:
        """Only what the player changed, since the GM may have changed the rest meanwhile."""
        data, number, evening = self.cleaned_data, self.number, plan.evening
        changed = {name for name in _ORDERS if name in data and data[name] != data[f"was_{name}"]}
        for supply in changed & {"food", "water"}:
            evening = evening.but(**{supply: getattr(evening, supply) | {number: data[supply]}})
        # The others keep the roles that they were shown, suggested ones too.
        roles = self.game.plan.leg.roles | plan.leg.roles
        roles |= {number: data["role"]} if "role" in changed else {}
        activities = dict(plan.activities)
        if changed & {"activity", "note"}:
            activities.pop(number, None)
            # With Nothing chosen, a new note is an activity of its own, and an old one goes.
            if data["activity"] or (data["note"] and "note" in changed):
                chosen = self.options.get(data["activity"], (Activity(Pursuit.OTHER), ""))[0]
                activities[number] = chosen.but(note=data["note"])
        return plan.but(leg=plan.leg.but(roles=roles), activities=activities, evening=evening)

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(
            actions.give_orders, self.number, self.revised, self.vote(), self.game.own_characters
        )


class KeepOrdersForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(actions.give_orders, self.number, lambda plan: plan)
