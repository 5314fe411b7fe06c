"""Rosters and gear lists: CSV, a pasted range or Markdown, with one table or several."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from campaign.parsing.text import Unreadable, quoted, some
from campaign.transfer.files.party import columns, dialects, gear_lists, headings, things
from campaign.transfer.files.party.coins import Coins, read_coins
from campaign.transfer.files.party.dialects import Dialect
from campaign.transfer.files.party.guesses import Guess, Guesses, Question
from campaign.transfer.files.party.headcounts import names_in
from campaign.transfer.files.party.records import Cell, Record, RecordTable
from campaign.transfer.files.party.things import Thing
from rules.core import limits
from rules.intake.sheets import GearListing, ImportedSheet
from rules.systems.system import GameSystem

_STORES = ("party", "stores", "party stores", "the stores", "shared", "group", "all", "everyone")
_SUMS = re.compile(
    r"(?:grand |sub-?|party )?(?:totals?|average|avg|sum)(?: (?:weight|carried|value|cost))?:?"
    r"|(?:carrying |carry )?capacity:?|encumbrance:?|max(?:imum)? (?:load|weight):?",
    re.IGNORECASE,
)
_GROUPS = re.compile(
    r".*:|n?pcs|dead|retired|party|players|hirelings|animals|mounts|companions", re.IGNORECASE
)
_BY_STACK = Question("“Weight” is taken to be", "that of the whole line", "that of one thing")
_MOST_REMARKS = 20


@dataclass
class _Holder:
    name: str
    is_person: bool
    dialect: Dialect
    record: Record = field(default_factory=dict)
    record_is_an_export: bool = False
    things: list[Thing] = field(default_factory=list)
    coins: Coins = field(default_factory=Coins)
    remarks: list[str] = field(default_factory=list)
    listing: GearListing = GearListing.SOME
    is_exact: bool = False
    counted_on: int | None = None

    def add(self, record: Record, *, by_stack: bool = False) -> None:
        money = self.dialect.row.MONEY
        if (coins := read_coins(record, self.remarks, money)) is None:
            thing = gear_lists.read_thing(record, self.remarks, money, by_stack=by_stack)
            self.things.append(thing.but(catalog=self.dialect.game.catalog))
            self.counted_on = self.counted_on or gear_lists.day_of_count(record, self.remarks)
        else:
            self.coins = self.coins.plus(coins)

    def sheet(self) -> ImportedSheet:
        sheet = ImportedSheet(self.name)
        if self.record:
            sheet = self.dialect.row(self.record, is_an_export=self.record_is_an_export).sheet()
        gear, on_gear = things.as_gear(self.things)
        on_cells = list(dict.fromkeys((*sheet.remarks, *self.remarks)))
        if (more := len(on_cells) - _MOST_REMARKS) > 1:
            on_cells[_MOST_REMARKS:] = [f"There are {more:,} more such cells."]
        return sheet.but(
            gear=gear,
            game=self.dialect.game.key,
            coins=min(self.coins.copper, limits.COPPER) or None,
            coin_count=min(self.coins.count, limits.COPPER) if self.coins.copper else None,
            listing=self.listing,
            is_exact=self.is_exact,
            counted_on=self.counted_on,
            is_person=self.is_person,
            remarks=(*on_cells, *on_gear),
        )


class Gathering:
    """Tables that name the same character add up to one sheet. `game` is the campaign's."""

    _dialect: Dialect

    def __init__(self, guesses: Guesses, file: str, game: GameSystem | None) -> None:
        self._guesses, self._file, self._game = guesses, file, game
        self._holders: dict[str, _Holder] = {}
        self._lines = 0
        self.warnings: list[str] = []

    def read(self, tables: list[RecordTable]) -> list[ImportedSheet]:
        self._dialect = dialects.dialect_of(tables, self._game, partial(self.ask, ""))
        for table in tables:
            dialects.fit(table, self._dialect, partial(self.ask, table.title))
            columns.settle(table, partial(self.ask, table.title))
            if "name" in table.keys:
                self._add_roster(table)
            elif not table.lists_gear:
                self._add_details(table)
            if table.lists_gear:
                self._add_gear(table)
            place = (
                f"{table.title[: limits.NAME_LENGTH]}: " if table.title and len(tables) > 1 else ""
            )
            self.warnings += (place + each for each in table.warnings)
        for holder in self._holders.values():
            for record in gear_lists.gear_of_a_member(holder.record, holder.remarks):
                self._count_lines(1)
                holder.add(record)
        if unused := [heading for table in tables for heading in table.unused]:
            self.warnings.append(f"Columns left out: {some(unused)}.")
        return [each.sheet() for each in self._holders.values()]

    def ask(self, title: str, question: Question, guess: bool) -> bool:
        where = ", ".join(filter(None, (self._file, title[: limits.NAME_LENGTH])))
        return self._guesses.settle(Guess(question, where, guess))

    def _count_lines(self, more: int) -> None:
        self._lines += more
        things.require_few_lines(self._lines)

    def _holder(self, name: str, *, is_person: bool) -> _Holder:
        holder = self._holders.setdefault(name.casefold(), _Holder(name, is_person, self._dialect))
        if len(self._holders) > limits.CHARACTERS + 1:
            raise Unreadable(f"That names over {limits.CHARACTERS} members, the most there can be.")
        return holder

    def _entries(self, table: RecordTable, key: str) -> Iterator[Record]:
        for record in filter(None, table.records):
            cell = record.get(key)
            if cell is None:
                if not table.lists_gear or (key == "item" and "quantity" in record):
                    table.leave_out(next(iter(record.values())).row, f"has no {key}")
            elif _SUMS.fullmatch(cell.text) and not table.is_an_export:
                table.leave_out(cell.row, "is a total")
            elif cell.text.startswith("~~") and not table.is_an_export:
                table.leave_out(cell.row, "is struck out")
            else:
                yield record

    def _add_roster(self, table: RecordTable) -> None:
        seen = set[str]()
        for record in self._one_to_a_record(table):
            cell = record["name"]
            if len(record) == 1 and _GROUPS.fullmatch(cell.text):
                table.leave_out(cell.row, "is a heading")
            elif len(cell.text) > limits.NAME_LENGTH:
                table.leave_out(cell.row, f"has a name of over {limits.NAME_LENGTH} letters")
            else:
                if cell.text.casefold() in seen and not table.lists_gear:
                    cell = self._numbered(cell, seen)
                seen.add(cell.text.casefold())
                own = {key: each for key, each in record.items() if key not in headings.OF_A_THING}
                holder = self._holder(cell.text, is_person=True)
                holder.record |= own | {"name": cell}
                holder.is_person, holder.record_is_an_export = True, table.is_an_export

    def _one_to_a_record(self, table: RecordTable) -> Iterator[Record]:
        for record in self._entries(table, "name"):
            cell = record["name"]
            is_as_typed = table.is_an_export or table.lists_gear
            for name in [cell.text] if is_as_typed else names_in(cell.text):
                yield record | {"name": cell.but(text=name)}

    def _numbered(self, name: Cell, taken: set[str]) -> Cell:
        names = (f"{name.text[: limits.NAME_LENGTH - 3]} {number}" for number in count(2))
        numbered = next(each for each in names if each.casefold() not in taken)
        self.warnings.append(
            f"Row {name.row} names {quoted(name.text)} again, so they are {quoted(numbered)}."
        )
        return name.but(text=numbered)

    def _add_details(self, table: RecordTable) -> None:
        """A table without names is about the character that its heading names."""
        for record in table.records[:1]:
            name = table.title[: limits.NAME_LENGTH]
            if name and (name.casefold() in self._holders or len(table.keys) > 1):
                holder = self._holder(name, is_person=True)
                holder.record = {"name": Cell(name, 0, "Name")} | holder.record | record
                holder.is_person = True
            elif len(table.keys) > 1:
                self.warnings.append("A table with no column headed Name is left out.")

    def _add_gear(self, table: RecordTable) -> None:
        records = list(self._entries(table, "item"))
        self._count_lines(len(records) - any("coins" in each for each in records))
        guess = gear_lists.weighs_stacks(records, self._dialect.game.catalog)
        by_stack = guess is not None and self.ask(table.title, _BY_STACK, guess)
        label, has_details = table.title, any(len(each) > 1 for each in records)
        for record in records:
            text = record["item"].text
            if len(record) == 1 and (text.endswith(":") or (text.isupper() and has_details)):
                label = ": ".join(filter(None, (table.title, text.rstrip(":"))))
                continue
            cell = record.get("holder") or record.get("name")
            name = (cell.text if cell else label)[: limits.NAME_LENGTH]
            is_person = cell is not None and (table.is_an_export or name.casefold() not in _STORES)
            holder = self._holder(name, is_person=is_person)
            holder.listing, holder.is_exact = GearListing.COUNTED, table.is_an_export
            holder.add(record, by_stack=by_stack)
