"""Rosters and gear lists: CSV, a pasted range or Markdown, with one table or several."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.parsing.text import Unreadable, quoted
from campaign.transfer.files.party import columns, gear_lists, headings, rosters, things
from campaign.transfer.files.party.records import Cell, Record, RecordTable
from campaign.transfer.files.party.things import Thing
from rules.core import limits
from rules.party.intake.sheets import GearListing, ImportedSheet

_STORES = ("party", "stores", "party stores", "the stores", "shared", "group", "all", "everyone")
_SUMS = re.compile(
    r"(?:grand |sub-?|party )?(?:totals?|average|avg|sum)(?: (?:weight|carried|value|cost))?:?"
    r"|(?:carrying |carry )?capacity:?|encumbrance:?|max(?:imum)? (?:load|weight):?",
    re.IGNORECASE,
)
_GROUPS = re.compile(
    r".*:|n?pcs|dead|retired|party|players|hirelings|animals|mounts|companions", re.IGNORECASE
)


@dataclass
class _Holder:
    name: str
    is_person: bool
    record: Record = field(default_factory=dict)
    things: list[Thing] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    listing: GearListing = GearListing.SOME

    def sheet(self) -> ImportedSheet:
        sheet = rosters.read_member(self.record) if self.record else ImportedSheet(self.name)
        own = gear_lists.things_of_a_member(self.record, self.remarks)
        gear, remarks = things.as_gear([*own, *self.things])
        return sheet.but(
            gear=gear,
            listing=self.listing,
            is_person=self.is_person,
            remarks=(*sheet.remarks, *self.remarks, *remarks),
        )


class _Gathering:
    """Tables that name the same character add up to one sheet."""

    def __init__(self) -> None:
        self.holders: dict[str, _Holder] = {}
        self.warnings: list[str] = []

    def holder(self, name: str, *, is_person: bool) -> _Holder:
        holder = self.holders.setdefault(name.casefold(), _Holder(name, is_person))
        if len(self.holders) > limits.CHARACTERS + 1:
            raise Unreadable(f"That names over {limits.CHARACTERS} members, the most there can be.")
        return holder

    def _entries(self, table: RecordTable, key: str) -> Iterator[Record]:
        for record in filter(None, table.records):
            cell = record.get(key)
            if cell and _SUMS.fullmatch(cell.text):
                self.warnings.append(f"Row {cell.row} is a total, and is left out.")
            elif cell and cell.text.startswith("~~"):
                self.warnings.append(f"Row {cell.row} is struck out, and is left out.")
            else:
                yield record

    def add_roster(self, table: RecordTable) -> None:
        rows: dict[str, int] = {}
        for record in self._entries(table, "name"):
            row = next(iter(record.values())).row
            if "name" not in record:
                self.warnings.append(f"Row {row} has no name, and is left out.")
            elif len(record) == 1 and _GROUPS.fullmatch(record["name"].text):
                self.warnings.append(f"Row {row} is a heading, and is left out.")
            else:
                name = record["name"].text
                if name.casefold() in rows and "item" not in record:
                    earlier = rows[name.casefold()]
                    raise Unreadable(f"Rows {earlier} and {row} both name {quoted(name)}.")
                rows[name.casefold()] = row
                own = {key: cell for key, cell in record.items() if key not in headings.OF_A_THING}
                holder = self.holder(name, is_person=True)
                holder.record, holder.is_person = holder.record | own, True

    def add_details(self, table: RecordTable) -> None:
        """A table without names is about the character that its heading names."""
        for record in table.records[:1]:
            if table.title.casefold() in self.holders or (len(table.keys) > 1 and table.title):
                holder = self.holder(table.title, is_person=True)
                named = {"name": Cell(table.title, 0, "Name")}
                holder.record = named | holder.record | record
            elif len(table.keys) > 1:
                raise Unreadable("That table has no column of names. Give it one, headed Name.")

    def add_gear(self, table: RecordTable) -> None:
        records = [each for each in self._entries(table, "item") if "item" in each]
        if len(records) > limits.GEAR_LINES:
            raise Unreadable(f"That has over {limits.GEAR_LINES:,} lines of gear.")
        by_stack = gear_lists.weighs_stacks(records)
        if by_stack is not None:
            meant = "the whole line" if by_stack else "one of each thing"
            self.warnings.append(f"“Weight” is taken to be that of {meant}.")
        label, has_details = table.title, any(len(each) > 1 for each in records)
        for record in records:
            text = record["item"].text
            if len(record) == 1 and (text.endswith(":") or (text.isupper() and has_details)):
                label = ": ".join(filter(None, (table.title, text.rstrip(":"))))
                continue
            cell = record.get("holder") or record.get("name")
            name = cell.text if cell else label[: limits.NAME_LENGTH]
            is_person = cell is not None and name.casefold() not in _STORES
            holder = self.holder(name, is_person=is_person)
            holder.listing = GearListing.COUNTED
            holder.things.append(
                gear_lists.read_thing(record, holder.remarks, by_stack=bool(by_stack))
            )


def read_sheets(tables: list[RecordTable]) -> tuple[list[ImportedSheet], list[str]]:
    gathering, unused = _Gathering(), dict[str, None]()
    for table in tables:
        gathering.warnings += columns.settle(table)
        unused.update(dict.fromkeys(table.unused))
        if "name" in table.keys:
            gathering.add_roster(table)
        elif not table.lists_gear:
            gathering.add_details(table)
        if table.lists_gear:
            gathering.add_gear(table)
    if unused:
        gathering.warnings.append(f"Columns left out: {things.some(unused)}.")
    sheets = [each.sheet() for each in gathering.holders.values()]
    return sheets, list(dict.fromkeys(gathering.warnings))
