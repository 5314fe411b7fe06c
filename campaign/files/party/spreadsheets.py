"""Rosters and gear lists: CSV, a pasted range or Markdown, with one table or several."""

from dataclasses import dataclass, field

from campaign.files.party import gear_lists, headings, rosters, things
from campaign.files.party.records import Cell, Record, Table
from campaign.files.party.things import Thing
from campaign.files.text import Unreadable, quoted
from rules import limits
from rules.intake import Sheet

_STORES = ("party", "stores", "party stores", "the stores", "shared", "group", "all", "everyone")


@dataclass
class _Holder:
    name: str
    is_person: bool
    record: Record = field(default_factory=dict)
    things: list[Thing] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    stocktake: bool = False

    def sheet(self) -> Sheet:
        sheet = rosters.read_member(self.record) if self.record else Sheet(self.name)
        own = gear_lists.things_of_a_member(self.record, self.remarks)
        gear, remarks = things.as_gear([*own, *self.things])
        return sheet.but(
            gear=gear,
            stocktake=self.stocktake,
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

    def add_roster(self, table: Table) -> None:
        rows: dict[str, int] = {}
        for record in filter(None, table.records):
            row = next(iter(record.values())).row
            if "name" not in record:
                self.warnings.append(f"Row {row} has no name, and is left out.")
            elif gear_lists.is_total(record["name"]) or record["name"].text.casefold() == "average":
                self.warnings.append(f"Row {row} is a total, and is left out.")
            else:
                name = record["name"].text
                if name.casefold() in rows and "item" not in record:
                    earlier = rows[name.casefold()]
                    raise Unreadable(f"Rows {earlier} and {row} both name {quoted(name)}.")
                rows[name.casefold()] = row
                own = {key: cell for key, cell in record.items() if key not in headings.OF_A_THING}
                holder = self.holder(name, is_person=True)
                holder.record, holder.is_person = holder.record | own, True

    def add_details(self, table: Table) -> None:
        """A table without names is about the character that its heading names."""
        for record in table.records[:1]:
            if table.title.casefold() in self.holders or (len(table.keys) > 1 and table.title):
                holder = self.holder(table.title, is_person=True)
                named = {"name": Cell(table.title, 0, "Name")}
                holder.record = named | holder.record | record
            elif len(table.keys) > 1:
                raise Unreadable("That table has no column of names. Give it one, headed Name.")

    def add_gear(self, table: Table) -> None:
        records = [e for e in table.records if "item" in e and not gear_lists.is_total(e["item"])]
        if len(records) > limits.GEAR_LINES:
            raise Unreadable(f"That has over {limits.GEAR_LINES:,} lines of gear.")
        by_stack = gear_lists.weighs_stacks(records)
        if by_stack is not None:
            meant = "the whole line" if by_stack else "one of each thing"
            self.warnings.append(f"“Weight” is taken to be that of {meant}.")
        for record in records:
            cell = record.get("holder") or record.get("name")
            name = cell.text if cell else table.title
            is_person = cell is not None and name.casefold() not in _STORES
            holder = self.holder(name, is_person=is_person)
            holder.stocktake = True
            holder.things.append(
                gear_lists.read_thing(record, holder.remarks, by_stack=bool(by_stack))
            )


def read_sheets(tables: list[Table]) -> tuple[list[Sheet], list[str]]:
    gathering, unused = _Gathering(), dict[str, None]()
    for table in tables:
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
