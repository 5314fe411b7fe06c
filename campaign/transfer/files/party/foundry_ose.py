"""A character, retainer or monster exported from Foundry VTT's ose system."""

from collections.abc import Iterator
from typing import Any

from campaign.parsing.text import Unreadable, quoted, some
from campaign.transfer.files.party import old_school_cells as cells
from campaign.transfer.files.party import old_school_classes as classes
from campaign.transfer.files.party.bounds import within_bounds
from campaign.transfer.files.party.documents import Node
from campaign.transfer.files.party.foundry_effects import block
from campaign.transfer.files.party.foundry_ose_gear import coins_of, gear_of
from campaign.transfer.files.party.guesses import Guess, Guesses, Question
from campaign.transfer.files.party.old_school_rosters import SEES_IN_THE_DARK, OldSchoolRow
from campaign.transfer.files.party.records import Cell
from campaign.transfer.files.party.wages import read_wage
from rules.core import limits
from rules.core.abilities import SAVES, Ability, Against
from rules.intake.sheets import GearListing, ImportedSheet
from rules.state.character import MemberKind, Trait
from rules.systems.old_school.checks import modifier
from rules.systems.old_school.system import OLD_SCHOOL

_SAVES = dict(zip(SAVES, ("death", "wand", "paralysis", "breath", "spell"), strict=True))
_UNARMORED = 9
# A descending armor class and the ascending one that is as good add up to this.
_BOTH_WAYS = 19
_ASCENDING = Guess(Question("Foundry’s armor class is taken", "ascending", "descending"), "", False)


def is_actor(root: Node) -> bool:
    return root.has("name", "type") and block(root).has("hp", "saves.wand", "movement")


def read_actor(root: Node) -> ImportedSheet:
    kind = root["type"].text
    if kind not in ("character", "monster"):
        raise Unreadable(f"That Foundry actor ({quoted(kind)}) is not an ose character or monster.")
    actor = _Actor(root)
    facts = actor.facts()
    gear, on_gear = gear_of(root, is_a_beast=actor.kind is MemberKind.ANIMAL)
    usual = classes.usual_for(facts["calling"], facts.get("level", 1)) | {"kind": actor.kind}
    return ImportedSheet(
        root["name"].text,
        facts,
        {name: each for name, each in usual.items() if name not in facts},
        gear=gear,
        listing=GearListing.WHOLE,
        remarks=(*actor.remarks, *on_gear, *_on_effects(root)),
        game=OLD_SCHOOL.key,
    )


def with_armor_class_settled(sheet: ImportedSheet, guesses: Guesses) -> ImportedSheet:
    """Which way it counts is a setting of the world, and so is not in an actor's file."""
    descending = sheet.facts.get("armor_class")
    if descending is None or not guesses.settle(_ASCENDING):
        return sheet
    return sheet.but(facts=sheet.facts | {"armor_class": _BOTH_WAYS - descending})


class _Actor:
    """Foundry leaves 0 in whatever has not been filled in."""

    def __init__(self, root: Node) -> None:
        self.root, self.data = root, block(root)
        self.is_a_monster = root["type"].text == "monster"
        self.is_a_retainer = bool(self.data["retainer.enabled"])
        self.remarks: list[str] = []

    @property
    def kind(self) -> MemberKind:
        if self.is_a_retainer:
            return MemberKind.HIRELING
        return MemberKind.ANIMAL if self.is_a_monster else MemberKind.ADVENTURER

    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {"calling": self.data["details.class"].text[: limits.NAME_LENGTH]}
        facts |= {str(e): n for e in Ability if (n := self.data[f"scores.{e[:3]}.value"].whole)}
        if (most := self.data["hp.max"].whole) > 0:
            now = self.data["hp.value"]
            facts |= {"max_hp": most, "hp": min(max(now.whole, 0), most) if now.text else most}
        if saves := self._saves():
            facts["saving_throws"] = saves
        if self.is_a_retainer:
            facts["kind"] = self.kind
        elif self.is_a_monster:
            self.remarks.append("A monster that is no retainer joins as an animal.")
        abilities = (each["name"].text for each in self._items("ability"))
        if any(map(SEES_IN_THE_DARK.search, abilities)):
            facts["traits"] = (Trait.DARKVISION,)
        facts |= self._typed_figures() | self._armor_class(facts.get("dexterity", 10))
        return facts | coins_of(self.root).as_facts()

    def _items(self, kind: str) -> Iterator[Node]:
        return (each for each in self.root["items"] if each["type"].text == kind)

    def _saves(self) -> dict[Against, int]:
        figures = {each: self.data[f"saves.{key}.value"].whole for each, key in _SAVES.items()}
        return {each: within_bounds("save", n) for each, n in figures.items() if n}

    def _typed_figures(self) -> dict[str, int]:
        """Its sheet takes any text for these, so one that cannot be read is only left out."""
        loyalty = self.data["retainer.loyalty"] if self.is_a_retainer else Node()
        morale = loyalty if loyalty.whole else self.data["details.morale"]
        wage = self.data["retainer.wage"] if self.is_a_retainer else Node()
        level = self.data["hp.hd" if self.is_a_monster else "details.level"]
        figures = {}
        for name, heading, node in (
            ("level", "Level", level),
            ("speed", "Movement", self.data["movement.base"]),
            ("morale", "Morale", morale),
            ("wage", "Wage", wage),
        ):
            if node.text and (name == "level" or node.text != "0"):
                with (cell := Cell(node.text, 0, heading)).reading(self.remarks):
                    figures[name] = self._figure(name, cell)
        return figures

    def _figure(self, name: str, cell: Cell) -> int:
        if name == "speed":
            return cells.movement(cell.text)
        if name == "wage":
            return read_wage(cell, self.remarks, OldSchoolRow.MONEY)
        if name == "level" and self.is_a_monster:
            return min(cells.hit_dice(cell.text) or 0, limits.LEVEL)
        return cells.level(cell.text) if name == "level" else cells.morale(cell.text)

    def _armor_class(self, dexterity: int) -> dict[str, int]:
        """A monster's is on its sheet. A character's comes from what they wear."""
        if self.is_a_monster:
            descending, ascending = self.data["ac.value"].whole, self.data["aac.value"].whole
            if ascending and not descending:
                return {"armor_class": _BOTH_WAYS - ascending}
            return {"armor_class": descending} if descending else {}
        worn = [each for each in map(block, self._items("armor")) if each["equipped"]]
        suits = [e["ac.value"].whole for e in worn if e["type"].text != "shield" and e.has("ac")]
        shields = [each["ac.value"].whole for each in worn if each["type"].text == "shield"]
        bonus = modifier(OLD_SCHOOL.blank_sheet.but(dexterity=dexterity), Ability.DEXTERITY)
        bonus += max(shields, default=0) + (self.data["ac.mod"].whole or self.data["aac.mod"].whole)
        return {"armor_class": min(suits, default=_UNARMORED) - bonus}


def _on_effects(root: Node) -> list[str]:
    effects = (each for holder in (root, *root["items"]) for each in holder["effects"])
    names = [(e["name"] or e["label"]).text for e in effects if e["changes"] and not e["disabled"]]
    return [f"Effects are left out: {some(names)}."] if names else []
