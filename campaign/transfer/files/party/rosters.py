"""The cells of a roster's record that mean the same in every game."""

import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from campaign.parsing import amounts
from campaign.parsing.text import Unreadable
from campaign.party import vocabulary
from campaign.transfer.files.party import coins
from campaign.transfer.files.party.bounds import within_bounds
from campaign.transfer.files.party.records import Cell, Record
from campaign.transfer.files.party.resistances import tags_for_resisting
from campaign.transfer.files.party.wages import read_wage
from rules.core import limits
from rules.core.abilities import Ability
from rules.core.tags import as_tags
from rules.intake.sheets import ImportedSheet
from rules.state.character import Character, MemberKind, Presence, Size, Trait

CellReader = Callable[[Any, str, Cell], None]

_MEASURES = {
    **dict.fromkeys(("max_hp", "hp"), amounts.count_of("hp")),
    "hunger": amounts.HALF_DAYS,
    "food_need": amounts.FOOD,
    "water_need": amounts.WATER,
    "coin_count": amounts.count_of("coin,cn"),
}
_HIT_POINTS = amounts.count_of("hp", "24 or 17/24")
_SCORE = re.compile(
    r"(?:[+−–-][0-9]+ ?\()?([0-9]+(?:[.,]0+)?)\)?(?: ?[(/\[]? ?[+−–-]? ?[0-9]+[)\]]?)?"
)


class RosterRow:
    """Each reader takes in one cell, or raises `Unreadable` and takes in nothing.

    An export leaves the cells that are `SAID_BY_SILENCE` empty to say "the usual", where another
    roster says nothing.
    """

    READERS: ClassVar[Mapping[str, CellReader]]
    SAID_BY_SILENCE: ClassVar[tuple[str, ...]] = (
        *("calling", "presence", "dead", "food_need", "water_need", "traits", "tags"),
    )
    MONEY: ClassVar[amounts.Measure] = amounts.MONEY

    def __init__(self, record: Record, *, is_an_export: bool) -> None:
        self.record, self.is_an_export = record, is_an_export
        self.facts: dict[str, Any] = {}
        self.remarks: list[str] = []
        self._coins = coins.Coins()

    def sheet(self) -> ImportedSheet:
        for key, cell in self.record.items():
            if read := self.READERS.get(key):
                with cell.reading(self.remarks):
                    read(self, key, cell)
        facts, blank = self.facts, Character(0, "")
        if facts.get("hp", 0) > facts.get("max_hp", limits.HIT_POINTS):
            self.remarks.append(f"{facts.pop('hp'):,} hit points are over the maximum.")
        if "purse" in facts:
            facts |= self._coins.but(count=facts.get("coin_count", self._coins.count)).as_facts()
        if self.is_an_export:
            facts = {name: getattr(blank, name) for name in self.SAID_BY_SILENCE} | facts
        guesses = {name: each for name, each in self.usual_for(facts).items() if name not in facts}
        return ImportedSheet(self.record["name"].text, facts, guesses, remarks=tuple(self.remarks))

    def figure(self, key: str, cell: Cell) -> None:
        self.facts[key] = within_bounds(key, round(cell.amount(_MEASURES[key])))

    def purse(self, key: str, cell: Cell) -> None:
        held = self._coins.plus(coins.in_cell(cell, self.MONEY))
        self.facts["purse"], self._coins = within_bounds("purse", held.copper), held

    def wage(self, key: str, cell: Cell) -> None:
        self.facts[key] = read_wage(cell, self.remarks, self.MONEY)

    def owed(self, key: str, cell: Cell) -> None:
        self.facts[key] = within_bounds(key, round(cell.amount(self.MONEY)))

    def choice(self, key: str, cell: Cell) -> None:
        self.facts[key] = cell.choice(Size) if key == "size" else cell.choice(MemberKind)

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
        """A figure with a sign, or a 0, is a modifier."""
        match = _SCORE.fullmatch(cell.text[: amounts.LONGEST])
        typed = match[1] if match else cell.text
        figure = int(cell.amount(amounts.count_of(example="14 or +2"), typed))
        if "mod" in cell.heading.casefold() or typed.startswith("+") or figure <= 0:
            figure = self.score_for(figure)
        self.facts[str(key)] = within_bounds(key, figure)

    @staticmethod
    def usual_for(facts: Mapping[str, Any]) -> dict[str, Any]:
        """What someone of that class and people usually has."""
        raise NotImplementedError

    def score_for(self, modifier: int) -> int:
        """For a roster that gives only modifiers. It adds a remark on which score that is."""
        raise NotImplementedError

    def darkvision(self, key: str, cell: Cell) -> None:
        self.add_traits([Trait.DARKVISION] if re.search("[1-9]", cell.text) or cell.is_yes else [])

    def add_traits(self, traits: list[Trait]) -> None:
        self.facts["traits"] = vocabulary.in_order([*self.facts.get("traits", ()), *traits])

    def tags(self, key: str, cell: Cell) -> None:
        tags = cell.tags if key == "own_tags" else tags_for_resisting([cell.text])
        self.facts["tags"] = as_tags((*self.facts.get("tags", ()), *tags))[: limits.TAGS]


IN_EVERY_GAME: dict[str, CellReader] = {
    **dict.fromkeys(_MEASURES, RosterRow.figure),
    **dict.fromkeys(("purse", "platinum", "ep", "sp", "cp"), RosterRow.purse),
    **dict.fromkeys(("size", "kind"), RosterRow.choice),
    **dict.fromkeys(Ability, RosterRow.score),
    **dict.fromkeys(("own_tags", "resistances"), RosterRow.tags),
    "darkvision": RosterRow.darkvision,
    "hit_points": RosterRow.hit_points,
    "notes": RosterRow.notes,
    "owed": RosterRow.owed,
    "status": RosterRow.status,
    "wage": RosterRow.wage,
}
