"""The rare parts of a leg, which are added by name and stay as chips until they are removed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from django import forms

from campaign.today.forms.plan.section import Section
from campaign.today.forms.plan.travel import HOURS
from campaign.web.fields import AmountField, TextField, bonus_field, choice, dc_field
from campaign.web.game import Game
from rules.core.checks import Cause, Edge, Reason
from rules.core.units import signed
from rules.state.choices import Role
from rules.state.plan import Encounters, Leg, MapQuality, Plan, Quarry
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature

_RULING = "the GM’s ruling"
_USUAL_DC = 15
_BOOSTS = {
    "advantage": (Edge.ADVANTAGE, 0),
    "disadvantage": (Edge.DISADVANTAGE, 0),
    **{signed(bonus): (Edge.NONE, bonus) for bonus in range(10, -11, -1) if bonus},
}
_PLAIN = Leg()


@dataclass(frozen=True)
class Extra:
    """Adding it sets the leg's `field` to `value`.

    Its chip has `controls`, each a field of the form after some words, or else just its name.
    It is offered only to a game that it `suits`, and that has the feature that it `needs`.
    """

    name: str
    field: str
    value: Any
    controls: tuple[tuple[str, str], ...] = ()
    suits: Callable[[Game], bool] = lambda game: True
    needs: Feature | None = None

    @property
    def field_names(self) -> set[str]:
        return {name for _, name in self.controls}

    def is_in(self, leg: Leg) -> bool:
        return bool(getattr(leg, self.field) != getattr(_PLAIN, self.field))

    def added(self, leg: Leg) -> Leg:
        return leg.but(**{self.field: self.value})

    def removed(self, leg: Leg) -> Leg:
        return leg.but(**{self.field: getattr(_PLAIN, self.field)})


class EncounterExtra(Extra):
    def is_in(self, leg: Leg) -> bool:
        return bool(leg.encounters == self.value)

    def removed(self, leg: Leg) -> Leg:
        return super().removed(leg).but(encounter_hour=None)


@dataclass(frozen=True)
class MarchExtra(Extra):
    """It is there whenever the leg is longer than the `usual` hours."""

    usual: int = 0

    def is_in(self, leg: Leg) -> bool:
        return leg.hours > self.usual

    def removed(self, leg: Leg) -> Leg:
        return leg.but(hours=self.usual)


class BoostExtra(Extra):
    """Its `value` is a role."""

    def is_in(self, leg: Leg) -> bool:
        return self.value in leg.boosts

    def added(self, leg: Leg) -> Leg:
        advantage = Reason(Cause.NAMED, Edge.ADVANTAGE, 0, _RULING)
        return leg.but(boosts=leg.boosts | {self.value: advantage})

    def removed(self, leg: Leg) -> Leg:
        return leg.but(boosts={role: e for role, e in leg.boosts.items() if role != self.value})


def _boost(role: Role) -> Extra:
    controls = (f"the {role} gets", f"boost_{role}"), ("from", f"because_{role}")
    return BoostExtra(f"a bonus for the {role}", "boosts", role, controls, needs=Feature.ROLES)


def _dc(task: str) -> Extra:
    field = f"{task}_dc"
    return Extra(f"a {task} DC", field, _USUAL_DC, ((f"{task} DC", field),), needs=Feature.DCS)


def _can_gallop(game: Game) -> bool:
    return any(each.is_mount and each.seats for each in game.conveyances)


def _has_small_boats(game: Game) -> bool:
    small = (each for each in game.conveyances if each.is_portable and not each.is_plain_boat)
    return game.party.position is not None and any(small)


def _is_on_an_uncharted_river(game: Game) -> bool:
    return game.plan.leg.river and not (
        game.party.position and game.atlas and game.atlas.rivers.rows
    )


_QUARRY = ("tracking", "quarry"), ("hiding at", "quarry_bonus"), ("or DC", "quarry_dc")


_EXTRAS = (
    Extra("by night", "night", True),
    Extra("with stealth", "stealth", True, needs=Feature.SKILLS),
    Extra("an hour’s gallop", "gallop", True, suits=_can_gallop, needs=Feature.PACES),
    Extra("carrying the boats", "portage", True, suits=_has_small_boats),
    Extra("upstream", "upstream", True, suits=_is_on_an_uncharted_river),
    Extra("the way is known", "known_way", True, needs=Feature.ROLES),
    Extra("with a guide", "known_way", True, needs=Feature.CHANCES),
    Extra("with a map", "chart", MapQuality.SKETCH, (("with a", "chart"),), needs=Feature.ROLES),
    Extra("a quarry to track", "quarry", Quarry("the quarry"), _QUARRY, needs=Feature.ROLES),
    EncounterExtra(
        "a forced encounter",
        "encounters",
        Encounters.FORCED,
        (("an encounter in hour", "encounter_hour"),),
    ),
    EncounterExtra("no encounters", "encounters", Encounters.SUPPRESSED),
    Extra("without the rest that is owed", "presses_on", True, suits=lambda game: False),
    _dc("navigation"),
    _dc("forage"),
    *map(_boost, (Role.NAVIGATOR, Role.FORAGER, Role.SENTRY, Role.TRACKER)),
)


def extras_of(ruleset: Ruleset) -> dict[str, Extra]:
    """Those of its game, by name."""
    march = MarchExtra(
        "a forced march",
        "hours",
        ruleset.longest_march_hours,
        suits=lambda game: not (game.party.today.legs or game.setting_out.is_restful),
        needs=Feature.DAYS_OF_REST,
        usual=ruleset.march_after_hours,
    )
    features = {None, *system_of(ruleset).features}
    return {each.name: each for each in (march, *_EXTRAS) if each.needs in features}


class ExtrasSection(Section):
    """Has fields only for the chips that the leg has."""

    def prepare(self) -> None:
        leg, self._all = self.game.plan.leg, extras_of(self.ruleset)
        self._extras = [each for each in self._all.values() if each.is_in(leg)]
        offered = (n for n, e in self._all.items() if e not in self._extras and e.suits(self.game))
        others = [(name, name[0].upper() + name[1:]) for name in offered]
        self.add_select("add", "Add to the plan", [("", "+ Add"), *others], "")
        if names := [name for each in self._extras for _, name in each.controls]:
            every = _fields(leg)
            self.fields |= {name: every[name] for name in names}
            self.initial = msgspec.structs.asdict(leg) | {"quarry": leg.quarry and leg.quarry.name}

    @property
    def chips(self) -> list[tuple[str, list[tuple[str, forms.BoundField]]]]:
        return [(e.name, [(words, self[n]) for words, n in e.controls]) for e in self._extras]

    def revised(self, plan: Plan) -> Plan:
        data = self.cleaned_data
        plain = ("chart", "navigation_dc", "forage_dc", "encounter_hour")
        leg = plan.leg.but(**{name: data[name] for name in plain if name in data})
        if "quarry" in data:
            quarry = Quarry(data["quarry"], data["quarry_bonus"] or 0, data["quarry_dc"])
            leg = leg.but(quarry=quarry)
        boosts = {
            role: Reason(Cause.NAMED, *_BOOSTS[given], data[f"because_{role}"] or _RULING)
            for role in Role
            if (given := data.get(f"boost_{role}"))
        }
        leg = leg.but(boosts=leg.boosts | boosts)
        return plan.but(leg=self._all[data["add"]].added(leg) if data["add"] else leg)


def _fields(leg: Leg) -> dict[str, forms.Field]:
    quarry, maps = leg.quarry or Quarry(""), (MapQuality.SKETCH, MapQuality.SURVEYED)
    fields: dict[str, forms.Field] = {
        "chart": choice(
            MapQuality, only=maps, labels={e: f"{e} map" for e in maps}, label="The party’s map"
        ),
        "navigation_dc": dc_field("Navigation DC"),
        "forage_dc": dc_field("Forage DC"),
        "encounter_hour": AmountField(
            HOURS, label="Hour of the leg", least=1, most=24, required=False, placeholder="rolled"
        ),
        "quarry": TextField(label="Quarry to track"),
        "quarry_bonus": bonus_field("Its bonus to hide", placeholder="0", initial=quarry.bonus),
        "quarry_dc": dc_field("Or a fixed DC", required=False, initial=quarry.dc),
    }
    for role, boost in leg.boosts.items():
        given = next((n for n, worth in _BOOSTS.items() if worth == (boost.edge, boost.bonus)), "")
        fields[f"boost_{role}"] = forms.ChoiceField(
            label=f"{role.label} gets", choices=[(n, n) for n in _BOOSTS], initial=given
        )
        fields[f"because_{role}"] = TextField(
            label=f"Why the {role} gets it",
            required=False,
            initial="" if boost.name == _RULING else boost.name,
            placeholder=_RULING,
        )
    return fields
