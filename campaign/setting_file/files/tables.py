from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from campaign.parsing.text import quoted
from campaign.setting_file.files.climates import Regions
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.sections import Section, Setting
from campaign.setting_file.files.shapes import (
    NAME,
    YES_OR_NO,
    Record,
    Rows,
    Several,
    Typed,
    count,
    folded,
    one_of,
    without,
)
from campaign.setting_file.files.terrains import Terrains
from campaign.web.fields import TextField
from campaign.words.tables import dice_of, faults
from campaign.world.files import ranges
from campaign.world.forms.table_fields import TableDiceField
from campaign.world.readers.table_places import BESIDE_TERRAINS
from rules.core import limits
from rules.core.units import listed
from rules.world.tables import EncounterTable, TableRow, TimeOfDay

_RESULT = Typed(TextField(max_length=limits.RESULT_LENGTH))
# A pasted table's figures have two digits.
_FIGURE = count(-99, 99, required=False)
_NAMES = Several(NAME, limits.CAVES)
_FIGURES = Record(
    TableRow(0, 0, ""),
    {
        "stealth": ("stealth", _FIGURE),
        "passive perception": ("perception", _FIGURE),
        "event": ("is_happening", YES_OR_NO),
    },
)


def _dice(sides: Sequence[int]) -> str:
    """In their order, as each die has its own key. A field reads no count over 9."""
    runs = (list(run) for _, run in groupby(sides))
    return " + ".join(dice_of(run[n : n + 9]) for run in runs for n in range(0, len(run), 9))


class _Row:
    """Its first key is its numbers: "1-3: 2d6 raptors"."""

    def read(self, node: Node) -> TableRow:
        numbers = next(iter(node.content), "") if isinstance(node.content, dict) else ""
        span = ranges.read_span(numbers)
        if span is None or span[0] == ranges.OPEN_BELOW or span[1] == ranges.OPEN_ABOVE:
            found = f", not {quoted(numbers)}" if numbers else ""
            raise node.fault(f"A row starts with its numbers, as in “1-3: Wolves”{found}.")
        row: TableRow = _FIGURES.read(without(node, numbers))
        return row.but(low=span[0], high=span[1], text=_RESULT.read(node.entries[numbers]))

    def write(self, row: TableRow) -> dict[str, Any]:
        numbers = f"{row.low}-{row.high}" if row.high > row.low else str(row.low)
        return {numbers: _RESULT.write(row.text)} | _FIGURES.write(row)


@dataclass(frozen=True)
class _Sites:
    """By name. One that the campaign lacks is passed over, as a file cannot bring it."""

    names: Mapping[int, str]

    def read(self, node: Node) -> tuple[int, ...]:
        wanted = set(map(folded, _NAMES.read(node)))
        return tuple(n for n, name in self.names.items() if folded(name) in wanted)

    def write(self, sites: Sequence[int]) -> list[str]:
        return sorted({NAME.write(self.names[n]) for n in sites})

    def lacking(self, node: Node) -> list[str]:
        known = set(map(folded, self.names.values()))
        return [name for name in _NAMES.read(node) if folded(name) not in known]


class Tables(Section):
    key, most = "tables", limits.TABLES
    has_namesakes = True

    @cached_property
    def _record(self) -> Record:
        places = Terrains(self.setting).by_name(
            **{k: v.lower() for k, v in BESIDE_TERRAINS.items()}
        )
        keys: dict[str, Any] = {
            "name": ("name", NAME),
            "dice": ("dice", Typed(TableDiceField(), _dice)),
            "where": ("terrains", Several(places)),
            "region": ("regions", Several(Regions(self.setting).by_name(), limits.REGIONS)),
            "site": ("sites", _Sites(self.setting.sites)),
            "when": ("hours", one_of(TimeOfDay)),
            "rows": ("rows", Rows(_Row(), limits.TABLE_ROWS)),
        }
        return Record(EncounterTable(0, "", (), ()), keys, needed=("name", "dice", "rows"))

    def kept(self) -> Sequence[EncounterTable]:
        return self.setting.tables

    def read(self, node: Node) -> Any:
        return self._record.read(node)

    def write(self, table: EncounterTable) -> dict[str, Any]:
        """Without places that have been deleted. With its last region go its terrains there."""
        known = {*BESIDE_TERRAINS, *(each.key for each in Terrains(self.setting).offered())}
        regions = tuple(filter(self.setting.ruleset.region, table.regions))
        is_nowhere = table.regions and not regions
        terrains = () if is_nowhere else tuple(e for e in table.terrains if e in known)
        sites = tuple(n for n in table.sites if n in self.setting.sites)
        return self._record.write(table.but(terrains=terrains, regions=regions, sites=sites))

    def put(self, table: EncounterTable, replaced: EncounterTable | None) -> Setting:
        """A new one has no number yet."""
        if replaced is None:
            return replace(self.setting, tables=(*self.kept(), table))
        table = table.but(number=replaced.number)
        tables = tuple(table if each is replaced else each for each in self.kept())
        return replace(self.setting, tables=tables)

    def remark(self, table: EncounterTable, node: Node) -> str:
        remarks = list(faults(table))
        if (sites := node.entries.get("site")) and (
            lacking := _Sites(self.setting.sites).lacking(sites)
        ):
            remarks.append(f"The campaign has no site named {listed(map(quoted, lacking), 'or')}.")
        return " ".join(remarks)
