"""A roster's record as a sheet."""

import re
from collections.abc import Callable
from typing import Any

from campaign.parsing import amounts
from campaign.parsing.amounts import FEET_A_METER
from campaign.parsing.text import Unreadable
from campaign.party import vocabulary
from campaign.transfer.files.party.bounds import within_bounds
from campaign.transfer.files.party.records import Cell, Record
from campaign.transfer.files.party.resistances import tags_for_resisting
from campaign.transfer.files.party.things import some
from rules.core import limits
from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.core.tags import as_tags
from rules.intake.sheets import ImportedSheet
from rules.state.character import Character, MemberKind, Presence, Size, Trait

_LOCKS = ("locked", "locked_by_thirst", "locked_by_hunger")
_MEASURES = {
    **dict.fromkeys(("max_hp", "hp", "hit_dice", "exhaustion", *_LOCKS), amounts.count_of("hp")),
    "speed": amounts.Measure("feet, such as 30", amounts.FEET.units).also(FEET_A_METER, "m,meter"),
    "hunger": amounts.HALF_DAYS,
    "food_need": amounts.FOOD,
    "water_need": amounts.WATER,
    "wage": amounts.MONEY,
    "owed": amounts.MONEY,
}
_BONUS = amounts.count_of(example="+2")
_HIT_POINTS = amounts.count_of("hp", "24 or 17/24")
_CHECKS = {str(each): CheckKind.of(each) for each in Skill}
_CHECKS |= {f"{each} save": CheckKind(each, save=True) for each in Ability}
_SCORE = re.compile(
    r"(?:[+−–-][0-9]+ ?\()?([0-9]+(?:[.,]0+)?)\)?(?: ?[(/\[]? ?[+−–-]? ?[0-9]+[)\]]?)?"
)
_MOST_LISTED = 100
_WITH_BONUS = re.compile(r"([^:(+−0-9-]*):? ?\(?([+−-][0-9]{1,2}\b)?.*")
# An export leaves these cells empty to say "the usual", where another roster says nothing.
_SAID_BY_SILENCE = (
    *("calling", "presence", "dead", "food_need", "water_need", "traits", "favored"),
    *("skills", "saves", "skill_bonuses", "save_bonuses", "tags"),
)


def read_member(record: Record, *, is_an_export: bool) -> ImportedSheet:
    member = _Member(record)
    for key, cell in record.items():
        if read := _READERS.get(key):
            with cell.reading(member.remarks):
                read(member, key, cell)
    facts, blank = member.facts, Character(0, "")
    if facts.get("hp", 0) > facts.get("max_hp", limits.HIT_POINTS):
        member.remarks.append(f"{facts.pop('hp'):,} hit points are over the maximum.")
    if is_an_export:
        facts = {name: getattr(blank, name) for name in _SAID_BY_SILENCE} | facts
    usual = vocabulary.usual_for(facts.get("calling", ""))
    return ImportedSheet(
        record["name"].text,
        facts,
        {name: each for name, each in usual.items() if name not in facts and each != Size.MEDIUM},
        tuple(member.totals.items()),
        tuple(record["lands"].parts[: limits.TERRAINS]) if "lands" in record else (),
        remarks=tuple(member.remarks),
        passive=member.passive,
    )


class _Member:
    """Each method takes in one cell, or raises `Unreadable` and takes in nothing."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.facts: dict[str, Any] = {}
        self.totals: dict[CheckKind, int] = {}
        self.passive: int | None = None
        self.remarks: list[str] = []

    def figure(self, key: str, cell: Cell) -> None:
        # Of "30 ft, fly 50 ft", the walking speed.
        text = re.split(",(?![0-9])|[;(/]", cell.text)[0] if key == "speed" else cell.text
        figure = round(cell.amount(_MEASURES[key], text))
        self.facts[key] = within_bounds("locked" if key in _LOCKS else key, figure)

    def coins(self, key: str, cell: Cell) -> None:
        purse = self.facts.get("purse", 0) + round(cell.amount(amounts.MONEY))
        self.facts["purse"] = within_bounds("purse", purse)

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
        self.facts["level"] = within_bounds("level", level)

    def choice(self, key: str, cell: Cell) -> None:
        self.facts[key] = cell.choice(Size) if key == "size" else cell.choice(MemberKind)

    def hit_die(self, key: str, cell: Cell) -> None:
        sides = cell.amount(amounts.count_of(example="d8"), cell.text.casefold().split("d")[-1])
        self.facts[key] = within_bounds(key, int(sides))

    def hit_points(self, key: str, cell: Cell) -> None:
        """One figure is the maximum, unless that has a column of its own."""
        typed = re.split("/| of ", re.sub(r"\([^()]*\)", "", cell.text), maxsplit=1)
        names = ("hp", "max_hp") if len(typed) > 1 or "max_hp" in self.record else ("max_hp",)
        self.facts |= {
            name: within_bounds(name, max(0, int(cell.amount(_HIT_POINTS, text))))
            for name, text in zip(names, typed, strict=False)
        }

    def notes(self, key: str, cell: Cell) -> None:
        self.facts[key] = cell.text[: limits.CHARACTER_NOTES_LENGTH]

    def status(self, key: str, cell: Cell) -> None:
        words = {each.casefold() for each in cell.parts}
        if not words & {*Presence, "dead", "alive", "active"}:
            raise Unreadable("Enter here, away, retired or dead.")
        presence = next((each for each in Presence if each in words), Presence.HERE)
        self.facts |= {"presence": presence, "dead": "dead" in words}

    def score(self, key: str, cell: Cell) -> None:
        match = (
            None
            if "mod" in cell.heading.casefold()
            else _SCORE.fullmatch(cell.text[: amounts.LONGEST])
        )
        if match and (score := int(cell.amount(amounts.COUNT, match[1]))):
            self.facts[str(key)] = within_bounds(key, score)
        else:
            modifier = int(cell.amount(amounts.count_of(example="14 or +2")))
            self.facts[str(key)] = within_bounds(key, 10 + 2 * modifier)
            self.remarks.append("Each score is the lowest that has the modifier given.")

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
        self.totals[_CHECKS[key]] = within_bounds("bonus", bonus)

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
        if key == "darkvision":
            traits = [Trait.DARKVISION] if re.search("[1-9]", cell.text) or cell.is_yes else []
        else:
            traits = list(self._listed(cell, list(Trait)))
        self.facts["traits"] = vocabulary.in_order([*self.facts.get("traits", ()), *traits])

    def tags(self, key: str, cell: Cell) -> None:
        tags = cell.tags if key == "own_tags" else tags_for_resisting([cell.text])
        self.facts["tags"] = as_tags((*self.facts.get("tags", ()), *tags))[: limits.TAGS]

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


_READERS: dict[str, Callable[[_Member, str, Cell], None]] = {
    **dict.fromkeys(_MEASURES, _Member.figure),
    **dict.fromkeys(("purse", "platinum", "ep", "sp", "cp"), _Member.coins),
    **dict.fromkeys(("calling", "race", "class"), _Member.description),
    **dict.fromkeys(("size", "kind"), _Member.choice),
    **dict.fromkeys(Ability, _Member.score),
    **dict.fromkeys(Training, _Member.skills),
    **dict.fromkeys(_CHECKS, _Member.total),
    **dict.fromkeys(("tools", "mapmaker"), _Member.tools),
    **dict.fromkeys(("traits", "darkvision"), _Member.traits),
    **dict.fromkeys(("own_tags", "resistances"), _Member.tags),
    "level": _Member.level,
    "hit_die": _Member.hit_die,
    "hit_points": _Member.hit_points,
    "notes": _Member.notes,
    "status": _Member.status,
    "saves": _Member.saves,
    "passive": _Member.passive_perception,
    "bonuses": _Member.bonuses,
}
