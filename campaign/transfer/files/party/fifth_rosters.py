"""A 5e roster's record as a sheet."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from campaign.parsing import amounts
from campaign.parsing.amounts import FEET_A_METER
from campaign.parsing.text import some
from campaign.party import vocabulary
from campaign.transfer.files.party.bounds import level_within_bounds, within_bounds
from campaign.transfer.files.party.records import Cell, Record
from campaign.transfer.files.party.rosters import IN_EVERY_GAME, CellReader, RosterRow
from rules.core import limits
from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.intake.sheets import LOCKS, ImportedSheet
from rules.state.character import Size, Trait
from rules.systems.fifth.system import FIFTH

_SPEED = amounts.Measure("feet, such as 30", amounts.FEET.units).also(FEET_A_METER, "m,meter")
_BONUS = amounts.count_of(example="+2")
CHECKS = {str(each): CheckKind.of(each) for each in Skill}
CHECKS |= {f"{each} save": CheckKind(each, save=True) for each in Ability}
_MOST_LISTED = 100
_WITH_BONUS = re.compile(r"([^:(+−0-9-]*):? ?\(?([+−-][0-9]{1,2}\b)?.*")


class FifthRow(RosterRow):
    SAID_BY_SILENCE = (
        *RosterRow.SAID_BY_SILENCE,
        *("favored", "skills", "saves", "skill_bonuses", "save_bonuses"),
    )

    def __init__(self, record: Record, *, is_an_export: bool) -> None:
        super().__init__(record, is_an_export=is_an_export)
        self.totals: dict[CheckKind, int] = {}
        self.passive: int | None = None

    def sheet(self) -> ImportedSheet:
        sheet, lands = super().sheet(), self.record.get("lands")
        return sheet.but(
            totals=tuple(self.totals.items()),
            lands=tuple(lands.parts[: limits.TERRAINS]) if lands else (),
            passive=self.passive,
        )

    @staticmethod
    def usual_for(facts: Mapping[str, Any]) -> dict[str, Any]:
        usual = vocabulary.usual_for(facts.get("calling", ""))
        return {name: each for name, each in usual.items() if each != Size.MEDIUM}

    def score_for(self, modifier: int) -> int:
        self.remarks.append("Each score is the lowest that has the modifier given.")
        return 10 + 2 * modifier

    def count(self, key: str, cell: Cell) -> None:
        figure = int(cell.amount(amounts.COUNT))
        self.facts[key] = within_bounds("locked" if key in LOCKS else key, figure)

    def speed(self, key: str, cell: Cell) -> None:
        """Of "30 ft, fly 50 ft", the walking speed."""
        if key == "speed" or "speed" not in self.record:
            walking = re.split(",(?![0-9])|[;(/]", cell.text)[0]
            self.facts["speed"] = within_bounds("speed", round(cell.amount(_SPEED, walking)))

    def description(self, key: str, cell: Cell) -> None:
        words = [self.record[each].text for each in ("race", "class") if each in self.record]
        self.facts["calling"] = (" ".join(words) or cell.text)[: limits.NAME_LENGTH]
        if key == "class" and "level" not in self.record and re.search("[0-9]", cell.text):
            self.level(key, cell)

    def level(self, key: str, cell: Cell) -> None:
        levels = re.findall(r"-?[0-9]+(?:[.,][0-9]+)?", cell.text[: limits.NAME_LENGTH])
        if not levels or (key == "level" and not re.fullmatch(r"[\w .,/+()]+", cell.text)):
            levels = [cell.text]
        level = sum(int(cell.amount(amounts.COUNT, each)) for each in levels)
        self.facts["level"] = level_within_bounds(level, FIFTH)

    def hit_die(self, key: str, cell: Cell) -> None:
        sides = cell.amount(amounts.count_of(example="d8"), cell.text.casefold().split("d")[-1])
        self.facts[key] = within_bounds(key, int(sides))

    def skills(self, key: str, cell: Cell) -> None:
        listed = self._listed(cell, list(Skill))
        trained = dict.fromkeys(listed, Training(key))
        earlier = self.facts.get("skills", {})
        self.facts["skills"] = earlier | trained if key == Training.EXPERT else trained | earlier
        self.totals = {CheckKind.of(e): n for e, n in listed.items() if n is not None} | self.totals

    def saves(self, key: str, cell: Cell) -> None:
        listed = self._listed(cell, list(Ability))
        self.facts[key] = tuple(each for each in Ability if each in listed)
        totals = {CheckKind(e, save=True): n for e, n in listed.items() if n is not None}
        self.totals = totals | self.totals

    def total(self, key: str, cell: Cell) -> None:
        bonus = int(cell.amount(_BONUS, cell.text.partition("(")[0]))
        self.totals[CHECKS[key]] = within_bounds("bonus", bonus)

    def passive_perception(self, key: str, cell: Cell) -> None:
        self.passive = within_bounds("bonus", int(cell.amount(amounts.COUNT)))

    def bonuses(self, key: str, cell: Cell) -> None:
        bonuses = vocabulary.read_bonuses(", ".join(cell.parts[:_MOST_LISTED]))
        self.facts["skill_bonuses"] = {k: n for k, n in bonuses.items() if isinstance(k, Skill)}
        self.facts["save_bonuses"] = {k: n for k, n in bonuses.items() if isinstance(k, Ability)}

    def tools(self, key: str, cell: Cell) -> None:
        is_mapmaker = cell.is_yes if key == "mapmaker" else "cartograph" in cell.text.casefold()
        self.facts["mapmaker"] = is_mapmaker or self.facts.get("mapmaker", False)

    def traits(self, key: str, cell: Cell) -> None:
        self.add_traits(list(self._listed(cell, list(Trait))))

    def _listed(self, cell: Cell, kind: list[Any]) -> dict[Any, int | None]:
        """The choices that a cell lists, each with the bonus that follows it, if one does."""
        listed, unknown = {}, []
        for part in cell.parts[:_MOST_LISTED]:
            match = _WITH_BONUS.fullmatch(part)
            if match and (choice := vocabulary.one_of(kind, match[1])):
                bonus = int(cell.amount(_BONUS, match[2])) if match[2] else None
                listed[choice] = bonus and within_bounds("bonus", bonus)
            else:
                unknown.append(part)
        if unknown:
            self.remarks.append(f"{cell.place}: left out {some(unknown)}.")
        return listed

    READERS: ClassVar[Mapping[str, CellReader]] = {
        **IN_EVERY_GAME,
        **dict.fromkeys(("hit_dice", "exhaustion", *LOCKS), count),
        **dict.fromkeys(("speed", "movement"), speed),
        **dict.fromkeys(("calling", "race", "class"), description),
        **dict.fromkeys(Training, skills),
        **dict.fromkeys(CHECKS, total),
        **dict.fromkeys(("tools", "mapmaker"), tools),
        "traits": traits,
        "level": level,
        "hit_die": hit_die,
        "saves": saves,
        "passive": passive_perception,
        "bonuses": bonuses,
    }
