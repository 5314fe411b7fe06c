"""The character sheet."""

from typing import Any

import msgspec
from django import forms

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.members import Join, ReviseSheet
from campaign.party.vocabulary import read_bonuses, write_bonuses
from campaign.web.fields import (
    ScoreField,
    TextField,
    as_a_fields_error,
    choice,
    optional,
    tick,
    ticks,
)
from campaign.web.form_layout import Folded, columns, row
from campaign.web.forms import ActionForm, RevisionForm
from campaign.web.tags import TagsField
from rules.core import limits
from rules.core.abilities import Ability, Skill, Training
from rules.core.units import GALLON, POUND
from rules.party.exhaustion import Exhaustion
from rules.party.known_tags import known_tags
from rules.state.character import Character, MemberKind, Size, Trait

BLANK = Character(0, "")
_SKILLS = [(skill.value, skill.label) for skill in Skill]


class SheetFields(ActionForm):
    newer_fields = ("tags", "wage", "owed")
    name = TextField()
    calling = TextField(label="Description", required=False, placeholder="Wood elf ranger")
    kind = choice(MemberKind, required=False)
    level = optional(least=1, most=limits.LEVEL, placeholder="1")
    size = choice(Size, required=False, initial=Size.MEDIUM)
    hit_die = forms.TypedChoiceField(
        choices=[(sides, f"d{sides}") for sides in limits.HIT_DICE],
        coerce=int,
        initial=BLANK.hit_die,
        required=False,
        empty_value=None,
    )
    max_hp = optional(
        label="Max hit points", least=1, most=limits.HIT_POINTS, placeholder="average"
    )
    strength = ScoreField(label="Str")
    dexterity = ScoreField(label="Dex")
    constitution = ScoreField(label="Con")
    intelligence = ScoreField(label="Int")
    wisdom = ScoreField(label="Wis")
    charisma = ScoreField(label="Cha")
    saves = ticks(((a.value, a.label) for a in Ability), Ability, label="Saves", required=False)
    proficient = ticks(_SKILLS, Skill, label="Skills", required=False)
    mapmaker = tick("Proficient with cartographer’s tools")
    traits = ticks(((t.value, t.label) for t in Trait), Trait, label="Traits", required=False)
    hp = optional(label="Hit points", most=limits.HIT_POINTS, placeholder="full")
    hit_dice = optional(label="Hit dice left", most=limits.LEVEL, placeholder="all")
    exhaustion = optional(most=Exhaustion.KILLS, placeholder="0")
    hunger = optional(
        amounts.HALF_DAYS,
        label="Days without food",
        most=2 * limits.DAYS_WITHOUT_FOOD,
        placeholder="0",
    )
    purse = optional(amounts.MONEY, most=limits.COPPER, placeholder="0 gp")
    expert = ticks(_SKILLS, Skill, label="Expertise", required=False)
    half = ticks(_SKILLS, Skill, label="Half proficiency", required=False)
    bonuses = TextField(
        label="Flat bonuses",
        required=False,
        max_length=limits.NOTE_LENGTH,
        placeholder="Perception +2, Con save +1",
    )
    speed = optional(amounts.FEET, most=limits.SPEED, placeholder="30")
    food_need = optional(
        amounts.FOOD,
        label="Food a day (lb)",
        most=limits.BULK * POUND,
        placeholder="by size",
        help_text="An animal with 0 grazes, as a new one does.",
    )
    water_need = optional(
        amounts.WATER, label="Water a day (gal)", most=limits.BULK * GALLON, placeholder="by size"
    )
    wage = optional(
        amounts.MONEY,
        label="Wage a day",
        most=limits.WAGE,
        placeholder="0 gp",
        help_text="It builds up while the ready-made rule Wages is on.",
    )
    owed = optional(amounts.MONEY, label="Wages owed", most=limits.COPPER, placeholder="0 gp")

    def prepare(self) -> None:
        self.fields["tags"] = TagsField(
            known=known_tags(self.party, self.ruleset),
            placeholder="resists cold, acclimated",
            help_text="For custom rules to look for. A member also has the tags of their gear.",
        )
        lands = ((each.key, each.name) for each in self.ruleset.lands if each.key != "road")
        self.fields["favored"] = ticks(lands, str, label="Favored terrains", required=False)

    def layout(self) -> list[Any]:
        return [
            row("name", "calling"),
            row("kind", "size", "level", "hit_die", "max_hp"),
            row(*(ability.value for ability in Ability), css_class="narrow"),
            columns("saves"),
            columns("proficient"),
            columns("traits"),
            "mapmaker",
            Folded(
                "Natural Explorer", columns("favored"), start_open=bool(self.initial.get("favored"))
            ),
            Folded(
                "Tags, and a hireling’s wages",
                "tags",
                row("wage", "owed"),
                start_open=any(map(self.initial.get, ("tags", "wage", "owed"))),
            ),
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

    def clean(self) -> None:
        if self.errors:
            return
        sheet = self.filled(BLANK)
        if "hp" in self.changed_data and sheet.hp > sheet.max_hp:
            self.add_error("hp", f"That is above the maximum of {sheet.max_hp}.")
        if "hit_dice" in self.changed_data and sheet.hit_dice > sheet.level:
            self.add_error("hit_dice", f"Level {sheet.level} has at most {sheet.level}.")
        if "wage" in self.changed_data and sheet.wage and sheet.kind is not MemberKind.HIRELING:
            self.add_error("wage", "Only a hireling draws a wage. Choose that as their kind.")

    def filled(self, row: Character) -> Character:
        """A field left empty takes a blank sheet's value, or what follows from the others."""
        data = self.cleaned_data
        typed = {name: data[name] for name in Character.__struct_fields__ if name in data}
        sheet = row.but(
            **{name: getattr(BLANK, name) if v is None else v for name, v in typed.items()}
        )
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


class NewCharacterForm(SheetFields):
    title = "Add a member"
    button = "Add"
    repeat_button = "Add, then another"

    def action(self) -> Edit:
        return Join(self.filled(BLANK))


class CharacterForm(SheetFields, RevisionForm[Character]):
    kind_of_row = Character

    def prepare(self) -> None:
        super().prepare()
        sheet = self.party.character(self.number)
        self.title = f"Edit {sheet.name}"
        self.initial = msgspec.structs.asdict(sheet) | {"bonuses": write_bonuses(sheet)}
        for level in Training:
            self.initial[level.value] = [s for s, has in sheet.skills.items() if has is level]
        self.draw(sheet)

    def action(self) -> Edit:
        return ReviseSheet(self.number, self.changes())
