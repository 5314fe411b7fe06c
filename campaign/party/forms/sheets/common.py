"""What the sheets of every game have, and adding or revising a member by one."""

from typing import Any

import msgspec
from crispy_forms.layout import Div

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.party.actions.members import Join, ReviseSheet
from campaign.web.fields import (
    ScoreField,
    TextField,
    choice,
    optional,
)
from campaign.web.form_layout import row
from campaign.web.forms import ActionForm, RevisionForm
from campaign.web.tags import TagsField
from rules.core import limits
from rules.core.units import GALLON, POUND
from rules.party.coinage import with_coins
from rules.party.known_tags import known_tags
from rules.state.character import Character, MemberKind, Size


class SheetFields(ActionForm):
    newer_fields = ("tags", "wage", "owed")
    name = TextField()
    kind = choice(MemberKind, required=False)
    size = choice(Size, required=False, initial=Size.MEDIUM)
    strength = ScoreField(label="Str")
    dexterity = ScoreField(label="Dex")
    constitution = ScoreField(label="Con")
    intelligence = ScoreField(label="Int")
    wisdom = ScoreField(label="Wis")
    charisma = ScoreField(label="Cha")
    hp = optional(label="Hit points", most=limits.HIT_POINTS, placeholder="full")
    hunger = optional(
        amounts.HALF_DAYS,
        label="Days without food",
        most=2 * limits.DAYS_WITHOUT_FOOD,
        placeholder="0",
    )
    purse = optional(amounts.MONEY, most=limits.COPPER, placeholder="0 gp")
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

    def clean(self) -> None:
        if not self.errors:
            self.check(self.filled(self.game.system.blank_sheet))

    def check(self, sheet: Character) -> None:
        """Only what was typed just now is found fault with."""
        if "hp" in self.changed_data and sheet.hp > sheet.max_hp:
            self.add_error("hp", f"That is above the maximum of {sheet.max_hp}.")
        if "wage" in self.changed_data and sheet.wage and sheet.kind is not MemberKind.HIRELING:
            self.add_error("wage", "Only a hireling draws a wage. Choose that as their kind.")

    def for_hirelings(self, *names: str) -> Div:
        """A row that an adventurer's sheet hides, unless it has something in it."""
        is_used = any(map(self.initial.get, names))
        return row(*names, css_class="" if is_used else "for-hirelings")

    def filled(self, row: Character) -> Character:
        """A field left empty takes a blank sheet's value."""
        data, blank = self.cleaned_data, self.game.system.blank_sheet
        typed = {name: data[name] for name in Character.__struct_fields__ if name in data}
        sheet = row.but(
            **{name: getattr(blank, name) if v is None else v for name, v in typed.items()}
        )
        by_kind = amounts.coins_by_kind(self.data.get("purse", ""))
        return sheet if by_kind is None or sheet.purse == row.purse else with_coins(sheet, by_kind)

    def as_typed(self, sheet: Character) -> dict[str, Any]:
        """The reverse of `filled`."""
        return msgspec.structs.asdict(sheet)


class Adding(SheetFields):
    title = "Add a member"
    button = "Add"
    repeat_button = "Add, then another"
    carried_over = ("level",)

    def action(self) -> Edit:
        return Join(self.filled(self.game.system.blank_sheet))


class Revising(SheetFields, RevisionForm[Character]):
    kind_of_row = Character

    def prepare(self) -> None:
        super().prepare()
        sheet = self.party.character(self.number)
        self.title = f"Edit {sheet.name}"
        self.initial = self.as_typed(sheet)
        self.draw(sheet)

    def action(self) -> Edit:
        return ReviseSheet(self.number, self.changes())
