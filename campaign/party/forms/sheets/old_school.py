"""The sheet of old school."""

import re
from typing import Any

from campaign.parsing import amounts
from campaign.party.forms.sheets.common import Adding, Revising, SheetFields
from campaign.web.fields import AmountField, TextField, optional, tick
from campaign.web.form_layout import Folded, Text, row
from rules.core import limits
from rules.core.abilities import SAVES, Ability
from rules.state.character import Character, MemberKind, Trait

# What follows the first figure in 5 [14], 120' (40'), 120/40 or 12+.
_SECOND_FIGURE = re.compile(r"(?<=[0-9'’′t])\s*[(\[/+].*")


class FirstFigureField(AmountField):
    """Sheets often give one thing in two ways."""

    def __init__(self, measure: amounts.Measure = amounts.COUNT, **options: Any) -> None:
        super().__init__(measure, required=False, **options)

    def to_python(self, value: Any) -> Any:
        return super().to_python(_SECOND_FIGURE.sub("", (value or "")[: amounts.LONGEST + 1]))


class OldSchoolSheet(SheetFields):
    calling = TextField(label="Class", required=False, placeholder="Fighter")
    level = optional(most=limits.LEVEL, placeholder="by kind")
    max_hp = optional(label="Max hit points", least=1, most=limits.HIT_POINTS)
    armor_class = FirstFigureField(
        amounts.count_of(example="5 or 14"),
        least=limits.LEAST_ARMOR_CLASS,
        most=limits.ARMOR_CLASS,
        help_text="Ascending or descending.",
    )
    speed = FirstFigureField(amounts.FEET, label="Movement", most=limits.SPEED)
    infravision = tick("Infravision")
    morale = optional(
        amounts.count_of(example="7"),
        least=limits.LEAST_MORALE,
        most=limits.MORALE,
        placeholder="never breaks",
    )

    def prepare(self) -> None:
        super().prepare()
        blank = self.game.system.blank_sheet
        for name in ("max_hp", "speed"):
            self.fields[name].widget.attrs["placeholder"] = getattr(blank, name)
        for save in SAVES:
            usual = str(blank.saving_throws[save])
            self.fields[save.value] = FirstFigureField(
                label=save.label, least=1, most=limits.SAVE, placeholder=usual
            )

    def layout(self) -> list[Any]:
        return [
            row("name", "calling"),
            row("kind", "level", "max_hp", "armor_class", "speed"),
            self.for_hirelings("morale", "wage", "owed"),
            row(*(ability.value for ability in Ability), css_class="narrow"),
            Text("Saves", "fw-bold"),
            row(*(save.value for save in SAVES), css_class="narrow"),
            "infravision",
            Folded("As they stand: wounds, hunger, purse", row("hp", "hunger", "purse")),
            Folded(
                "Tags, size and needs",
                "tags",
                row("size", "food_need", "water_need"),
                start_open=bool(self.initial.get("tags")),
            ),
        ]

    def filled(self, row: Character) -> Character:
        """With no level, only an adventurer has one. No armor class is guessed at."""
        data, sheet = self.cleaned_data, super().filled(row)
        usual_level = 1 if sheet.kind is MemberKind.ADVENTURER else self.game.system.least_level
        usual_saves = self.game.system.blank_sheet.saving_throws
        saves = {each: data[each] or usual_saves[each] for each in SAVES}
        return sheet.but(
            level=usual_level if data["level"] is None else data["level"],
            hp=sheet.max_hp if data["hp"] is None else data["hp"],
            armor_class=data["armor_class"],
            saving_throws=row.saving_throws if saves == usual_saves | row.saving_throws else saves,
            traits=(Trait.DARKVISION,) if data["infravision"] else (),
        )

    def as_typed(self, sheet: Character) -> dict[str, Any]:
        saves = {each.value: figure for each, figure in sheet.saving_throws.items()}
        return super().as_typed(sheet) | saves | {"infravision": Trait.DARKVISION in sheet.traits}


class NewCharacterForm(OldSchoolSheet, Adding):
    pass


class CharacterForm(OldSchoolSheet, Revising):
    pass
