"""The GM's own kinds of mount, vehicle and ship."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from campaign.parsing import amounts
from campaign.party.forms.conveyance_figures import ConveyanceForm
from campaign.party.forms.conveyances import CrewForm
from campaign.party.forms.sheets.fifth import FifthSheet
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.sections import Section, Setting
from campaign.setting_file.files.shapes import (
    NAME,
    TAGS,
    Amount,
    OneOf,
    Record,
    Several,
    needed,
    one_of,
    require_keys,
    without,
)
from campaign.web.fields import AmountField
from rules.core import limits
from rules.core.abilities import Ability
from rules.party.conveyance_catalog import USUAL
from rules.state.character import Size, Trait
from rules.state.conveyance_templates import AnimalSheet, ConveyanceTemplate
from rules.state.conveyances import ConveyanceKind, Crew, Medium, Tires
from rules.systems.games import system_of

_FIELDS, _CREW_FIELDS = ConveyanceForm.base_fields, CrewForm.base_fields
_HUNDREDTHS = 100


class _Factor:
    def read(self, node: Node) -> float:
        return int(Amount(needed(_FIELDS["factor"])).read(node)) / _HUNDREDTHS

    def write(self, factor: float) -> str:
        return Amount(_FIELDS["factor"]).write(round(factor * _HUNDREDTHS))


def _figure(name: str, pattern: str = "{}") -> tuple[str, Amount]:
    return name, Amount(needed(_FIELDS[name]), pattern)


_KIND = one_of(ConveyanceKind)
_FIGURES: dict[str, Any] = {
    "kind": ("kind", _KIND),
    "goes": ("goes", Several(one_of(Medium))),
    "tires": ("tires", one_of(Tires)),
    "seats": _figure("seats"),
    "cargo": _figure("cargo", "{} lb"),
    "speed": ("feet_an_hour", Amount(_FIELDS["feet_an_hour"], "{} mph", "by pace")),
    "pace factor": ("factor", _Factor()),
    "speed by oars": _figure("oars_feet_an_hour", "{} mph"),
    "hours a day": ("hours", Amount(_FIELDS["hours"], none="as usual")),
    "crew needed": _figure("crew_needed"),
    "animals needed": _figure("animals_needed"),
}
_NOT_FOR_ANIMALS = ("speed by oars", "crew needed", "animals needed", "crew", "weight")
_SHEET = FifthSheet.base_fields
_ANIMAL = Record(
    AnimalSheet(),
    {
        "size": ("size", one_of(Size)),
        "speed": ("speed", Amount(needed(_SHEET["speed"]), "{} ft")),
        **{each.value: (each.value, Amount(needed(_SHEET[each]))) for each in Ability},
        "level": ("level", Amount(needed(_SHEET["level"]))),
        "hit die": ("hit_die", OneOf({sides: f"d{sides}" for sides in limits.HIT_DICE})),
        "hit points": ("max_hp", Amount(needed(_SHEET["max_hp"]))),
        "traits": ("traits", Several(one_of(Trait))),
        "food a day": ("food_need", Amount(_SHEET["food_need"], "{} lb", "by size")),
        "water a day": ("water_need", Amount(_SHEET["water_need"], "{} gallons", "by size")),
    },
    needed=("size",),
)


class Conveyances(Section):
    key, most = "conveyances", limits.CONVEYANCES

    def kept(self) -> Sequence[ConveyanceTemplate]:
        return self.setting.ruleset.conveyances

    def read(self, node: Node) -> Any:
        entries = require_keys(node, [*self._template.keys, *_FIGURES, "crew"], ["name", "kind"])
        kind, is_animal = _KIND.read(entries["kind"]), "animal" in entries
        if is_animal and kind not in (ConveyanceKind.MOUNT, ConveyanceKind.FLYING):
            raise entries["kind"].fault("An animal is a mount, or flying.")
        for key in _NOT_FOR_ANIMALS:
            if is_animal and key in entries:
                raise entries[key].fault("This is not for an animal.")
        figures = self._figures(kind, is_animal).read(without(node, *self._template.keys))
        if not figures.goes:
            raise entries["goes"].fault("This cannot be empty.")
        figures = figures.but(feet_an_hour=figures.feet_an_hour or None)
        return self._template.read(without(node, *_FIGURES, "crew")).but(conveyance=figures)

    def write(self, template: ConveyanceTemplate) -> dict[str, Any]:
        figures = self._figures(template.conveyance.kind, template.animal is not None)
        return (
            {"name": template.name}
            | figures.write(template.conveyance)
            | self._template.write(template)
        )

    def put(self, template: ConveyanceTemplate, replaced: ConveyanceTemplate | None) -> Setting:
        by_name = {self.identity(each): each for each in (*self.kept(), template)}
        return self.setting.with_rules(conveyances=tuple(by_name.values()))

    @cached_property
    def _template(self) -> Record:
        weight = Amount(AmountField(amounts.WEIGHT, most=limits.WEIGHT), "{} lb")
        return Record(
            ConveyanceTemplate("", USUAL[ConveyanceKind.MOUNT]),
            {
                "name": ("name", NAME),
                "weight": ("weight", weight),
                "price": ("price", self._money(limits.COPPER)),
                "tags": ("tags", TAGS),
                "animal": ("animal", _ANIMAL),
            },
        )

    def _figures(self, kind: ConveyanceKind, is_animal: bool) -> Record:
        usual = USUAL[kind].but(tires=Tires.ANIMALS) if is_animal else USUAL[kind]
        hands, wage = Amount(needed(_CREW_FIELDS["count"])), self._money(limits.WAGE)
        crew = Record(Crew(), {"hands": ("count", hands), "daily wage": ("wage", wage)})
        return Record(usual, _FIGURES | {"crew": ("crew", crew)}, needed=("kind",))

    def _money(self, most: int) -> Amount:
        return Amount(AmountField(amounts.money(system_of(self.setting.ruleset).coins), most=most))
