"""A custom rule's conditions, and the other things that it names."""

from typing import Any

from campaign.setting_file.files.climates import Regions
from campaign.setting_file.files.sections import Setting
from campaign.setting_file.files.shapes import (
    NAME,
    TAGS,
    YES_OR_NO,
    OneOf,
    Record,
    Several,
    count,
    one_of,
)
from campaign.setting_file.files.terrains import Terrains
from rules.core import limits
from rules.core.errors import Refused
from rules.custom.ready_made import READY_MADE
from rules.state.choices import DayKind
from rules.state.custom_rules import AnyResult, Conditions, CustomRule, Going, Lack, RollOnTable
from rules.state.weather import Sky, Temperature, Wind
from rules.world.table_names import TablesByName


def conditions(setting: Setting) -> Record:
    keys: dict[str, Any] = {
        "terrain": ("terrains", Several(Terrains(setting).by_name(), limits.TERRAINS)),
        "region": ("regions", Several(Regions(setting).by_name(), limits.REGIONS)),
        "season": ("seasons", Several(NAME, limits.SEASONS)),
        "kind of day": ("days", Several(one_of(DayKind))),
        "conveyance": ("conveyances", Several(one_of(Going))),
        "sky": ("skies", Several(one_of(Sky))),
        "temperature": ("temperatures", Several(one_of(Temperature))),
        "wind": ("winds", Several(one_of(Wind))),
        "tag": ("tags", TAGS),
        "water": ("lack", OneOf({Lack.NO_WATER: "none", Lack.SHORT_OF_WATER: "short"})),
        "drank found water": ("drank_found_water", YES_OR_NO),
        "days without food": ("days_without_food", count(0, limits.DAYS_WITHOUT_FOOD)),
        "went without water": ("went_without_water", YES_OR_NO),
        "effect": ("effects", Several(NAME, limits.EFFECTS)),
    }
    return Record(Conditions(), keys)


def without_what_is_gone(rule: CustomRule, setting: Setting) -> CustomRule:
    """A deleted alternative is dropped. With none left it would be another rule, and is refused."""
    only_if = rule.only_if
    for section in (Terrains(setting), Regions(setting)):
        known, keys = {each.key for each in section.offered()}, getattr(only_if, section.key)
        if keys and known.isdisjoint(keys):
            raise Refused(f"It names a {section.noun} that has been deleted.")
        only_if = only_if.but(**{section.key: tuple(each for each in keys if each in known)})
    return rule.but(
        only_if=only_if,
        on_failure=tuple(_with_its_table(each, setting) for each in rule.on_failure),
        on_success=tuple(_with_its_table(each, setting) for each in rule.on_success),
        origin=rule.origin if rule.origin in READY_MADE else "",
    )


def _with_its_table(result: AnyResult, setting: Setting) -> AnyResult:
    if not isinstance(result, RollOnTable):
        return result
    if table := TablesByName(setting.tables).named(result.name):
        return RollOnTable(table.name)
    raise Refused("It names a table that the campaign does not have.")
