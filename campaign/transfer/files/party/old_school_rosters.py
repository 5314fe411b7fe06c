"""An old-school roster's record as a sheet."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from campaign.parsing import amounts
from campaign.parsing.text import Unreadable, some
from campaign.transfer.files.party import old_school_cells as cells
from campaign.transfer.files.party import old_school_classes as classes
from campaign.transfer.files.party.bounds import level_within_bounds
from campaign.transfer.files.party.records import Cell
from campaign.transfer.files.party.rosters import IN_EVERY_GAME, CellReader, RosterRow
from rules.core import limits
from rules.core.abilities import SAVES, Against
from rules.intake.sheets import ImportedSheet
from rules.state.character import MemberKind, Trait
from rules.systems.old_school.checks import score_with
from rules.systems.old_school.system import OLD_SCHOOL

SEES_IN_THE_DARK = re.compile("infra-?vision|dark-?vision", re.IGNORECASE)

_KINDS = {
    MemberKind.ANIMAL: r"animal|mount|mule|donkey|pony|(?:war ?)?horse|camel|ox|dog|hound|mastiff",
    MemberKind.HIRELING: r"hireling|retainer|hench\w*|mercenary|porter|\w* ?bearer|link ?boy|npc"
    r"|m[ae]n.at.arms|guide|specialist",
    MemberKind.ADVENTURER: r"adventurer|pc|player(?: character)?",
}
_LEVEL = r"(?:(?:level|lvl) )?[0-9]{1,2}(?:st|nd|rd|th)?(?:[ -](?:level|lvl))?"
_LEVELED = re.compile(rf"{_LEVEL}(?: ([^0-9/]+))?|([^0-9/]+?),? {_LEVEL}", re.IGNORECASE)
_NUMBERED = re.compile(r"\([^()]*\)|#?[0-9]+")


class OldSchoolRow(RosterRow):
    SAID_BY_SILENCE = (*RosterRow.SAID_BY_SILENCE, "armor_class", "saving_throws", "morale")
    MONEY = amounts.money(OLD_SCHOOL.coins)

    def sheet(self) -> ImportedSheet:
        sheet = super().sheet()
        guesses = sheet.guesses | ({} if "kind" in sheet.facts else self._likely_kind(sheet))
        known = guesses | sheet.facts
        if known.get("kind") is MemberKind.HIRELING and not {"level", "saving_throws"} & {*known}:
            guesses["level"] = 0
        return sheet.but(guesses=guesses)

    @staticmethod
    def usual_for(facts: Mapping[str, Any]) -> dict[str, Any]:
        return classes.usual_for(facts.get("calling", ""), facts.get("level", 1))

    def _likely_kind(self, sheet: ImportedSheet) -> dict[str, Any]:
        facts, occupation = sheet.facts, self.record.get("occupation")
        for words in (occupation.text if occupation else "", facts.get("calling", ""), sheet.name):
            if kind := kind_in(words):
                return {"kind": kind}
        # The names may be headed Retainers or Animal. Under PC there can be anyone.
        kind = kind_in(self.record["name"].heading.casefold().removesuffix("s"))
        if kind and kind is not MemberKind.ADVENTURER:
            return {"kind": kind}
        is_hired = facts.get("wage") or facts.get("morale")
        return {"kind": MemberKind.HIRELING} if is_hired else {}

    def score_for(self, modifier: int) -> int:
        if (score := score_with(modifier)) is None:
            raise Unreadable("A modifier is −3 to +3.")
        self.remarks.append("Each score is one that has the modifier given.")
        return score

    def description(self, key: str, cell: Cell) -> None:
        words = [self.record[each].text for each in ("race", "class") if each in self.record]
        if "class" in self.record:
            words[-1:] = filter(None, [_without_level(words[-1])])
        is_all_there_is = key == "occupation" and "calling" not in self.record
        if words or key == "calling" or is_all_there_is:
            self.facts["calling"] = (" ".join(words) or cell.text)[: limits.NAME_LENGTH]
        has_a_level = key == "class" and cells.class_and_level(cell.text)[1] is not None
        if has_a_level and "level" not in self.record:
            self.facts["level"] = cells.level(cell.text)

    def level(self, key: str, cell: Cell) -> None:
        self.facts["level"] = cells.level(cell.text)
        if calling := cells.class_and_level(cell.text)[0]:
            self.facts.setdefault("calling", calling.name)

    def hit_dice(self, key: str, cell: Cell) -> None:
        """They stand for the level of an animal or a mercenary."""
        if "level" not in self.record and (count := cells.hit_dice(cell.text)) is not None:
            self.facts.setdefault("level", level_within_bounds(count, OLD_SCHOOL))

    def kind(self, key: str, cell: Cell) -> None:
        self.facts[key] = kind_in(cell.text) or cell.choice(MemberKind)

    def armor_class(self, key: str, cell: Cell) -> None:
        if key == "armor_class" or "armor_class" not in self.record:
            self.facts["armor_class"] = cells.armor_class(cell.text)

    def saves(self, key: str, cell: Cell) -> None:
        self.facts["saving_throws"] = cells.saves(cell.text) | self.facts.get("saving_throws", {})

    def save(self, key: str, cell: Cell) -> None:
        figure = cells.save(cell.text)
        self.facts["saving_throws"] = self.facts.get("saving_throws", {}) | {Against(key): figure}

    def movement(self, key: str, cell: Cell) -> None:
        if key == "movement" or "movement" not in self.record:
            self.facts["speed"] = cells.movement(cell.text, by_the_round=key == "by_the_round")

    def morale(self, key: str, cell: Cell) -> None:
        if key == "morale" or "morale" not in self.record:
            self.facts["morale"] = None if cell.text == "0" else cells.morale(cell.text)

    def traits(self, key: str, cell: Cell) -> None:
        others = [each for each in cell.parts if not SEES_IN_THE_DARK.search(each)]
        self.add_traits([Trait.DARKVISION] if others != cell.parts else [])
        if others:
            self.remarks.append(f"{cell.place}: left out {some(others)}.")

    READERS: ClassVar[Mapping[str, CellReader]] = {
        **IN_EVERY_GAME,
        **dict.fromkeys(("calling", "race", "class", "occupation"), description),
        **dict.fromkeys(("armor_class", "ascending"), armor_class),
        **dict.fromkeys(("speed", "movement", "by_the_round"), movement),
        **dict.fromkeys(("morale", "loyalty"), morale),
        **dict.fromkeys(SAVES, save),
        "kind": kind,
        "level": level,
        "hit_die": hit_dice,
        "saves": saves,
        "traits": traits,
    }


def _without_level(typed: str) -> str:
    """One that stayed in a description would be wrong after the next."""
    if short := classes.written_short(typed):
        return short[0].name
    match = _LEVELED.fullmatch(typed[: limits.NAME_LENGTH])
    return (match[1] or match[2] or "") if match else typed


def kind_in(words: str) -> MemberKind | None:
    """By the last of them: a "War dog" is an animal, and a "Dog handler" is not."""
    text = _NUMBERED.sub("", words[: limits.NAME_LENGTH].casefold()).strip()
    return next((k for k, nouns in _KINDS.items() if re.search(rf"\b(?:{nouns})$", text)), None)
