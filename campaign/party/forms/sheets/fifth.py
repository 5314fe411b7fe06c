"""The sheet of 5e."""

from typing import Any

from django import forms

from campaign.parsing import amounts
from campaign.party.forms.sheets.common import Adding, Revising, SheetFields
from campaign.party.vocabulary import read_bonuses, write_bonuses
from campaign.web.fields import (
    TextField,
    as_a_fields_error,
    optional,
    tick,
    ticks,
)
from campaign.web.form_layout import Folded, columns, row
from rules.core import limits
from rules.core.abilities import Ability, Skill, Training
from rules.party.exhaustion import Exhaustion
from rules.state.character import Character, Trait

_SKILLS = [(skill.value, skill.label) for skill in Skill]


class FifthSheet(SheetFields):
    calling = TextField(label="Description", required=False, placeholder="Wood elf ranger")
    level = optional(least=1, most=limits.LEVEL, placeholder="1")
    hit_die = forms.TypedChoiceField(
        choices=[(sides, f"d{sides}") for sides in limits.HIT_DICE],
        coerce=int,
        initial=Character(0, "").hit_die,
        required=False,
        empty_value=None,
    )
    max_hp = optional(
        label="Max hit points", least=1, most=limits.HIT_POINTS, placeholder="average"
    )
    saves = ticks(((a.value, a.label) for a in Ability), Ability, label="Saves", required=False)
    proficient = ticks(_SKILLS, Skill, label="Skills", required=False)
    mapmaker = tick("Proficient with cartographer’s tools")
    traits = ticks(((t.value, t.label) for t in Trait), Trait, label="Traits", required=False)
    hit_dice = optional(label="Hit dice left", most=limits.LEVEL, placeholder="all")
    exhaustion = optional(most=Exhaustion.KILLS, placeholder="0")
    expert = ticks(_SKILLS, Skill, label="Expertise", required=False)
    half = ticks(_SKILLS, Skill, label="Half proficiency", required=False)
    bonuses = TextField(
        label="Flat bonuses",
        required=False,
        max_length=limits.NOTE_LENGTH,
        placeholder="Perception +2, Con save +1",
    )
    speed = optional(amounts.FEET, most=limits.SPEED, placeholder="30")

    def prepare(self) -> None:
        super().prepare()
        lands = ((each.key, each.name) for each in self.ruleset.lands if each.key != "road")
        self.fields["favored"] = ticks(lands, str, label="Favored terrains", required=False)

    def layout(self) -> list[Any]:
        return [
            row("name", "calling"),
            row("kind", "size", "level", "hit_die", "max_hp"),
            self.for_hirelings("wage", "owed"),
            row(*(ability.value for ability in Ability), css_class="narrow"),
            columns("saves"),
            columns("proficient"),
            columns("traits"),
            "mapmaker",
            Folded(
                "Natural Explorer", columns("favored"), start_open=bool(self.initial.get("favored"))
            ),
            Folded("Tags", "tags", start_open=bool(self.initial.get("tags"))),
            Folded(
                "As they stand: wounds, exhaustion, hunger, purse",
                row("hp", "hit_dice", "exhaustion", "hunger", "purse"),
            ),
            Folded(
                "Expertise, bonuses, speed and needs",
                columns("expert"),
                columns("half"),
                "bonuses",
                row("speed", "food_need", "water_need"),
            ),
        ]

    def clean_bonuses(self) -> dict[Skill | Ability, int]:
        with as_a_fields_error():
            return read_bonuses(self.cleaned_data["bonuses"])

    def check(self, sheet: Character) -> None:
        super().check(sheet)
        if "hit_dice" in self.changed_data and sheet.hit_dice > sheet.level:
            self.add_error("hit_dice", f"Level {sheet.level} has at most {sheet.level}.")

    def filled(self, row: Character) -> Character:
        """Hit points and hit dice that are left empty follow from the rest."""
        data, sheet = self.cleaned_data, super().filled(row)
        max_hp = data["max_hp"] or sheet.average_max_hp
        return sheet.but(
            max_hp=max_hp,
            hp=max_hp if data["hp"] is None else data["hp"],
            hit_dice=sheet.level if data["hit_dice"] is None else data["hit_dice"],
            saves=tuple(each for each in Ability if each in data["saves"]),
            traits=tuple(each for each in Trait if each in data["traits"]),
            favored=tuple(sorted(data["favored"])),
            skills={skill: level for level in Training for skill in data[level.value]},
            skill_bonuses={k: v for k, v in data["bonuses"].items() if isinstance(k, Skill)},
            save_bonuses={k: v for k, v in data["bonuses"].items() if isinstance(k, Ability)},
        )

    def as_typed(self, sheet: Character) -> dict[str, Any]:
        skills = {e.value: [s for s, has in sheet.skills.items() if has is e] for e in Training}
        return super().as_typed(sheet) | skills | {"bonuses": write_bonuses(sheet)}


class NewCharacterForm(FifthSheet, Adding):
    pass


class CharacterForm(FifthSheet, Revising):
    pass
