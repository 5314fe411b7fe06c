"""The line that says what those whom a rule asks roll."""

import msgspec
from django import forms
from django.http import QueryDict
from django.utils.text import capfirst

from campaign.custom.forms import fields
from campaign.custom.forms.fields import SpokenTagsField, one_of
from campaign.custom.forms.line import Extra, Line, differing
from campaign.custom.forms.offers import Offers
from campaign.web.check_kinds import check_kind_field
from campaign.web.fields import AmountField, bonus_field, dc_field
from campaign.web.ratios import ChanceField
from campaign.words.custom_rules import hindrance
from rules.core.checks import Edge
from rules.custom import soundness
from rules.state.custom_rules import (
    Chance,
    CustomRule,
    RuleCheck,
)
from rules.systems.system import Feature

_RISE = Extra("rise", "A DC that rises by the hour", "rising by {rise} each hour of travel")
_EDGE = Extra("edge", "Advantage or disadvantage", "with {edge}")
_HIDDEN = Extra("hides_dc", "A hidden DC", "with the DC hidden from players")
_MODIFIER = Extra("bonus", "A plus or minus", "at {bonus}")
_ROLLS = {
    "check": "makes a",
    "group": "as a group makes a",
    "chance": "has a chance of",
    "none": "rolls nothing",
}


def _terms(offers: Offers) -> tuple[Extra, ...]:
    """What can be added to a check in the campaign's game."""
    game = offers.game
    penalty = hindrance(game.ruleset)
    title = capfirst(penalty)
    hindrances = (
        Extra("hindering_tags", f"{title} for a tag", f"with {penalty} for {{hindering_tags}}"),
        Extra("armor_hinders", f"{title} for armor", f"with {penalty} in medium or heavy armor"),
    )
    if game.system.has(Feature.DCS):
        return _RISE, _EDGE, *hindrances, _HIDDEN
    return _MODIFIER, *hindrances


class RollLine(Line):
    topic = "Roll"

    def __init__(self, offers: Offers, posted: QueryDict | None, rule: CustomRule) -> None:
        check = rule.roll if isinstance(rule.roll, RuleCheck) else RuleCheck()
        kind = offers.game.system.checks.as_rolled(check.kind)
        stored = msgspec.structs.asdict(check) | {"kind": kind.label}
        if isinstance(rule.roll, Chance):
            stored |= {"roll": "chance", "chance": rule.roll}
        else:
            stored["roll"] = "none" if rule.roll is None else "group" if check.group else "check"
        super().__init__(
            offers, "roll", posted, stored, differing(check) & {e.name for e in _terms(offers)}
        )

    def make_fields(self) -> dict[str, forms.Field]:
        return {
            "roll": one_of("Kind of roll", _ROLLS),
            "dc": dc_field(),
            "kind": check_kind_field(self.offers.game.system.checks.KINDS),
            "bonus": bonus_field("The plus or minus", initial=-2),
            "chance": ChanceField(label="Chance", initial=Chance(1)),
            "rise": AmountField(
                label="Rise of the DC", least=1, most=soundness.MOST_RISE, initial=1
            ),
            "edge": fields.edges("Advantage or disadvantage", Edge.DISADVANTAGE, Edge.ADVANTAGE),
            "hindering_tags": SpokenTagsField("The tag that hinders", self.offers.tags),
        }

    @property
    def is_a_check(self) -> bool:
        return self.chosen("roll") in ("check", "group")

    def words(self) -> str:
        if self.is_a_check:
            has_dcs = self.offers.game.system.has(Feature.DCS)
            return "{roll} DC {dc} {kind}" if has_dcs else "{roll} {kind}"
        return "{roll} {chance}" if self.chosen("roll") == "chance" else "{roll}"

    def extras(self) -> list[Extra]:
        return list(_terms(self.offers)) if self.is_a_check else []

    def filled(self, rule: CustomRule) -> CustomRule:
        if not self.is_a_check:
            return rule.but(roll=self.cleaned_data.get("chance"))
        terms = self.given("kind", "dc", *(each.name for each in self.added))
        terms["bonus"] = terms.get("bonus") or 0
        return rule.but(roll=RuleCheck(group=self.chosen("roll") == "group", **terms))
