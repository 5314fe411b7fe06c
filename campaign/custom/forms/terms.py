"""The lines that say when a rule comes, and whom it asks."""

from typing import Any

import msgspec
from django import forms
from django.http import QueryDict

from campaign.custom.forms import fields
from campaign.custom.forms.fields import AlternativesField, SpokenTagsField, one_of
from campaign.custom.forms.line import Extra, Line, differing
from campaign.custom.forms.offers import Offers
from campaign.words.rule_conditions import CONVEYANCES, DAYS, LACKS, MOMENTS
from rules.core import limits
from rules.state.choices import DayKind, Role
from rules.state.custom_rules import (
    Conditions,
    CustomRule,
    Going,
    Lack,
    Unless,
    When,
    Whom,
)
from rules.state.weather import Sky, Temperature, Wind
from rules.systems.system import Feature

_EVERY = Extra("every", "Every so many days", "every {every} days")
_CIRCUMSTANCES = (
    Extra("terrains", "In a terrain", "in {terrains}"),
    Extra("regions", "In a region", "in {regions}"),
    Extra("seasons", "In a season", "in {seasons}"),
    Extra("days", "On a kind of day", "on a day {days}"),
    Extra("conveyances", "On foot, or by a conveyance", "going {conveyances}"),
    Extra("temperatures", "At a temperature", "in {temperatures} weather"),
    Extra("skies", "Under a sky", "under a sky of {skies}"),
    Extra("winds", "In a wind", "when the wind is {winds}"),
    Extra("tags", "Where something has a tag", "where anything is tagged {tags}"),
    Extra("lack", "While water is lacking", "while the party {lack}"),
)
_EXCEPTIONS = (
    Extra("has", "Without a tag or a piece of gear", "without {has}"),
    Extra("covered_by", "Not covered by gear, such as a tent", "not covered by {covered_by}"),
    Extra("uses_up", "Unless gear is used up for them", "unless they use up a unit of {uses_up}"),
)
_STATES = (
    Extra("effects", "Who has an effect", "who has {effects}"),
    Extra("drank_found_water", "Who drank found water", "who drank water found or drawn today"),
    Extra("days_without_food", "Who went without food", "{days_without_food} days without food"),
    Extra("went_without_water", "Who went without water", "who went without water"),
)
_WHOM = {
    Whom.EVERYONE: "everyone",
    Whom.PEOPLE: "each person",
    Whom.ANIMALS: "each animal",
    Whom.HIRELINGS: "each hireling",
    Whom.ROLE: "whoever has the role",
    Whom.NAMED: "these members",
    Whom.ONE_AT_RANDOM: "one member at random",
    Whom.PARTY: "the party as one",
}


def _names(extras: tuple[Extra, ...]) -> list[str]:
    return [each.name for each in extras]


def _worded(kind: Any) -> dict[Any, str]:
    return {each: each.words for each in kind}


class WhenLine(Line):
    topic, menu = "When", "+ Only if"

    def __init__(self, offers: Offers, posted: QueryDict | None, rule: CustomRule) -> None:
        every = {"every": rule.every} if rule.every > 1 else {}
        date = {"date": rule.date} if rule.when is When.DATE else {}
        stored = msgspec.structs.asdict(rule.only_if) | {"when": rule.when} | every | date
        has = differing(rule.only_if) & {*_names(_CIRCUMSTANCES)} | every.keys()
        super().__init__(offers, "when", posted, stored, has)

    def make_fields(self) -> dict[str, forms.Field]:
        offers, stored, game = self.offers, self.stored, self.offers.game
        moments = {when: words[0].upper() + words[1:] for when, words in MOMENTS.items()}
        seasons = {name: name for name in (*offers.seasons, *stored["seasons"])}
        return {
            "when": one_of("When", moments | {When.DATE: "On day"}, When),
            "date": fields.DayField(game.ruleset.calendar, game.party.day),
            "every": fields.days("Every so many days", 7),
            "terrains": AlternativesField(
                "Terrain", offers.terrains, has=stored["terrains"], first=offers.terrain_here
            ),
            "regions": AlternativesField("Region", offers.regions, has=stored["regions"]),
            "seasons": AlternativesField("Season", seasons),
            "days": AlternativesField("Kind of day", DAYS, DayKind),
            "conveyances": AlternativesField("Conveyance", CONVEYANCES, Going),
            "temperatures": AlternativesField("Temperature", _worded(Temperature), Temperature),
            "skies": AlternativesField("Sky", _worded(Sky), Sky, first=Sky.STORM),
            "winds": AlternativesField("Wind", _worded(Wind), Wind, first=Wind.STRONG),
            "tags": SpokenTagsField("The tag that something has", offers.tags, "cursed"),
            "lack": one_of("Lack of water", LACKS, Lack),
        }

    def words(self) -> str:
        return "{when} {date}" if self.chosen("when") == When.DATE else "{when}"

    def extras(self) -> list[Extra]:
        is_daily = self.chosen("when") in [each for each in When if each.is_daily]
        has_regions = self.offers.regions or self.stored["regions"]
        circumstances = [each for each in _CIRCUMSTANCES if has_regions or each.name != "regions"]
        return [*circumstances, _EVERY] if is_daily else circumstances

    def filled(self, rule: CustomRule) -> CustomRule:
        only_if = Conditions(**self.given(*_names(_CIRCUMSTANCES)))
        return rule.but(only_if=only_if, **{"every": 1} | self.given("when", "every", "date"))


class WhoLine(Line):
    topic, menu = "Who", "+ Without, unless"

    def __init__(self, offers: Offers, posted: QueryDict | None, rule: CustomRule) -> None:
        stored = msgspec.structs.asdict(rule.only_if) | msgspec.structs.asdict(rule.unless)
        stored |= {"whom": rule.whom, "role": rule.role, "named": rule.named}
        has = differing(rule.unless) | differing(rule.only_if) & {*_names(_STATES)}
        super().__init__(offers, "who", posted, stored, has)

    def make_fields(self) -> dict[str, forms.Field]:
        offers, named = self.offers, self.stored["named"]
        has_roles = offers.game.system.has(Feature.ROLES)
        whom = {each: words for each, words in _WHOM.items() if has_roles or each is not Whom.ROLE}
        return {
            "whom": one_of("Who", whom, Whom),
            "role": one_of("Role", _worded(Role), Role),
            "named": AlternativesField("Member", offers.members, int, has=named, joint="and"),
            "has": SpokenTagsField("The tag or gear that spares them", offers.tags),
            "covered_by": SpokenTagsField("The gear that covers them", offers.tags, "shelter"),
            "uses_up": SpokenTagsField("The gear that is used up", offers.tags, "repellent"),
            "effects": fields.NamesField(
                offers.effects, label="The effect that they have", placeholder="its name"
            ),
            "days_without_food": fields.days("Days without food", 2, limits.DAYS_WITHOUT_FOOD),
        }

    def words(self) -> str:
        further = {Whom.ROLE.value: " of {role}", Whom.NAMED.value: " {named}"}
        return "{whom}" + further.get(self.chosen("whom"), "")

    def extras(self) -> list[Extra]:
        return [*_EXCEPTIONS, *_STATES]

    def filled(self, rule: CustomRule) -> CustomRule:
        only_if = rule.only_if.but(**self.given(*_names(_STATES)))
        unless = Unless(**self.given(*_names(_EXCEPTIONS)))
        return rule.but(only_if=only_if, unless=unless, **self.given("whom", "role", "named"))
