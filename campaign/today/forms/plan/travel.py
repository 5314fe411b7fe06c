from typing import Any

import msgspec
from crispy_forms.layout import Div
from django import forms

from campaign.parsing import amounts
from campaign.today.forms.plan.section import Section
from campaign.web.fields import (
    AmountField,
    TextField,
    bonus_field,
    choice,
    dc_field,
    land_choices,
    tick,
)
from campaign.web.form_layout import row, segmented, table
from rules.core.checks import Cause, Edge, Reason
from rules.core.units import signed
from rules.day import resolution
from rules.state.plan import (
    DayKind,
    Direction,
    Encounters,
    MapQuality,
    Plan,
    Quarry,
    Role,
    Sky,
    Weather,
)
from rules.state.ruleset import HOURS_A_DAY, Pace

ROLLED = "rolled"
CARRIED = "carried"
DESTINATION = "destination"
ENCOUNTERS = {
    Encounters.ROLLED: "As the dice fall",
    Encounters.FORCED: "Force one",
    Encounters.SUPPRESSED: "None",
}
_KINDS = {DayKind.CAMP: "In camp", DayKind.SITE: "At a site", DayKind.TOWN: "In town"}
_HOURS = amounts.count_of("h,hr,hour", "8")
_BOOSTED = (Role.SENTRY, Role.NAVIGATOR, Role.TRACKER, Role.FORAGER)
_BOOSTS = {
    "Advantage": (Edge.ADVANTAGE, 0),
    "Disadvantage": (Edge.DISADVANTAGE, 0),
    **{signed(bonus): (Edge.NONE, bonus) for bonus in range(10, -11, -1) if bonus},
}


class LegSection(Section):
    key = "leg"
    kind = choice(DayKind, labels=_KINDS, label="Today", widget=forms.RadioSelect)
    terrain = forms.ChoiceField()
    sky = forms.ChoiceField(
        label="Weather", choices=[*((sky.value, sky.label) for sky in Sky), (ROLLED, "Roll it")]
    )
    hot = tick("Hot")
    direction = forms.ChoiceField()
    pace = choice(Pace, widget=forms.RadioSelect)
    hours = AmountField(_HOURS, least=1, most=HOURS_A_DAY)

    def prepare(self) -> None:
        plan = self.game.plan
        terrains = land_choices(self.game.ruleset, plan.leg.terrain)
        label = "Terrain where unpainted" if self.game.nearby else "Terrain"
        self.fields["terrain"] = forms.ChoiceField(label=label, choices=terrains)
        ways = [(each.value, each.label) for each in Direction]
        is_bound = plan.leg.to_destination and self.game.nearby is not None
        if (destination := self.game.destination) or is_bound:
            ways.insert(0, (DESTINATION, f"To {destination}" if destination else "Choose…"))
        self.fields["direction"] = forms.ChoiceField(choices=ways)
        self.initial = msgspec.structs.asdict(resolution.next_leg(self.party, plan)) | {
            "kind": plan.kind,
            "direction": DESTINATION if is_bound else plan.leg.direction,
            "sky": plan.weather.sky if plan.weather else ROLLED,
            "hot": plan.weather and plan.weather.hot,
        }

    def layout(self) -> list[Any]:
        return [
            Div(segmented("kind"), css_class="day-kind"),
            row("terrain", "sky", "hot", css_class="day-place"),
            row("direction", segmented("pace"), "hours", css_class="day-leg when-traveling"),
        ]

    def revised(self, plan: Plan) -> Plan:
        data = self.cleaned_data
        weather = None if data["sky"] == ROLLED else Weather(Sky(data["sky"]), data["hot"])
        leg = plan.leg.but(**{n: data[n] for n in ("terrain", "pace", "hours")})
        leg = leg.but(to_destination=data["direction"] == DESTINATION)
        if not leg.to_destination:
            leg = leg.but(direction=Direction(data["direction"]))
        return resolution.with_leg(self.party, plan.but(kind=data["kind"], weather=weather), leg)


class RolesSection(Section):
    key = "roles"

    def prepare(self) -> None:
        leg = self.game.plan.leg
        roles = [(role.value, role.label) for role in Role]
        for each in self.party.active:
            choices = [*([("", "Walks")] if each.is_animal else roles), (CARRIED, "Carried")]
            held = CARRIED if each.number in leg.carried else leg.roles.get(each.number, "")
            self.add_select(f"role_{each.number}", each.name, choices, held)

    def layout(self) -> list[Any]:
        return [row(*self.fields, css_class="day-roles")]

    def revised(self, plan: Plan) -> Plan:
        chosen = self.by_member("role")
        roles = {number: Role(role) for number, role in chosen.items() if role not in ("", CARRIED)}
        carried = tuple(number for number, role in chosen.items() if role == CARRIED)
        return plan.but(leg=plan.leg.but(roles=plan.leg.roles | roles, carried=carried))


class ConditionsSection(Section):
    key = "conditions"
    river = tick("By river")
    road = tick("By road or trail")
    night = tick("By night")
    stealth = tick("With stealth")
    known_way = tick("The way is known")
    chart = choice(MapQuality, label="The party’s map")
    navigation_dc = dc_field("Navigation DC", required=False, placeholder="terrain’s")
    forage_dc = dc_field("Forage DC", required=False, placeholder="terrain’s")
    encounters = choice(Encounters, labels=ENCOUNTERS)
    encounter_hour = AmountField(
        _HOURS, label="Forced after hours", least=1, most=24, required=False, placeholder="rolled"
    )
    quarry = TextField(label="Quarry to track", required=False)
    quarry_bonus = bonus_field("Its bonus to hide", placeholder="0")
    quarry_dc = dc_field("Or a fixed DC", required=False)

    def prepare(self) -> None:
        leg = self.game.plan.leg
        self.initial = msgspec.structs.asdict(leg)
        if quarry := leg.quarry:
            self.initial |= {
                "quarry": quarry.name,
                "quarry_bonus": quarry.bonus,
                "quarry_dc": quarry.dc,
            }
        choices = [("", "Nothing"), *((name, name) for name in _BOOSTS)]
        for role in _BOOSTED:
            boost = leg.boosts.get(role, Reason(Cause.NAMED))
            given = next(
                (n for n, worth in _BOOSTS.items() if worth == (boost.edge, boost.bonus)), ""
            )
            self.add_select(f"boost_{role}", f"{role.label} gets", choices, given)
            self.fields[f"because_{role}"] = TextField(
                label=f"Why the {role} gets it", required=False, initial=boost.name
            )

    def layout(self) -> list[Any]:
        boosts = [(role.label, [f"boost_{role}", f"because_{role}"]) for role in _BOOSTED]
        return [
            Div("river", "road", "night", "stealth", "known_way", css_class="tick-row"),
            row("chart", "navigation_dc", "forage_dc"),
            row("encounters", "encounter_hour"),
            row("quarry", "quarry_bonus", "quarry_dc"),
            table(["For this leg", "Because of"], boosts, "grid-two"),
        ]

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("quarry") == "" and (data.get("quarry_bonus") or data.get("quarry_dc")):
            self.add_error("quarry", "Name the quarry, or clear its bonus and DC.")

    def revised(self, plan: Plan) -> Plan:
        data = self.cleaned_data
        quarry = Quarry(data["quarry"], data["quarry_bonus"] or 0, data["quarry_dc"])
        boosts = {
            role: Reason(Cause.NAMED, *_BOOSTS[given], data[f"because_{role}"] or "the GM’s ruling")
            for role in _BOOSTED
            if (given := data[f"boost_{role}"])
        }
        typed = {name: data[name] for name in plan.leg.__struct_fields__ if name in data}
        typed |= {"quarry": quarry if quarry.name else None, "boosts": boosts}
        return plan.but(leg=plan.leg.but(**typed))
