"""New encounter tables: first they are read, and then each is given its place and time."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import TextField, tick
from campaign.web.previews import PreviewForm
from campaign.web.uploads import TextOrFileForm
from campaign.words.tables import dice_of
from campaign.world.actions import encounter_tables
from campaign.world.files.happenings import with_likely_happenings
from campaign.world.files.table_places import placed
from campaign.world.files.tables import UNNAMED, TablesReading, read_tables
from campaign.world.forms.table_fields import (
    TableDiceField,
    example_rows,
    hours_field,
    rows_field,
    where_fields,
)
from campaign.world.readers.encounter_tables import TableShown, rows_of, show_tables
from campaign.world.readers.table_places import TablePlaces, read_table_places
from rules.core import limits
from rules.core.units import counted
from rules.world.tables import EncounterTable

# Among all of a preview's tables.
_ROWS_SHOWN = 2000
_TICKS_SHOWN = 2000
_WHERE = ("terrains", "regions", "sites")
_CORRECTED = ("name", "dice", "hours", *_WHERE)


class TablesTextForm(TextOrFileForm):
    title = "Add encounter tables"

    text = rows_field(help_text="Plain lines, Markdown, CSV, a workbook, or a Foundry roll table.")

    def prepare(self) -> None:
        self.fields["text"].widget.attrs["placeholder"] = example_rows(self.game.system)

    def read(self, text: str) -> TablesReading:
        file_name = getattr(self.files.get("file"), "name", UNNAMED)
        reading = read_tables(text, untitled=PurePath(file_name).stem.replace("_", " "))
        tables = placed(reading.tables, self.game.tables, self.ruleset, self.game.caves)
        return TablesReading(list(map(with_likely_happenings, tables)), reading.warnings)


@dataclass(frozen=True)
class TablePreview:
    """Without `shown`, the table is to be left out."""

    fields: dict[str, forms.BoundField]
    table: EncounterTable
    shown: TableShown | None
    rows: list[tuple[str, str, str]]
    has_namesake: bool

    @property
    def in_a_row(self) -> list[forms.BoundField]:
        return [self.fields[name] for name in ("name", "dice", "hours")]

    @property
    def places(self) -> list[tuple[forms.BoundField, tuple[Any, ...]]]:
        """Each list of ticks, with those that are ticked."""
        names = (name for name in _WHERE if name in self.fields)
        return [(self.fields[name], getattr(self.table, name)) for name in names]

    @property
    def has_errors(self) -> bool:
        return any(field.errors for field in self.fields.values())


class TablesPreviewForm(PreviewForm[TablesReading]):
    title = "Check the tables"
    template = "world/tables/import.html"
    kind_of_reading = TablesReading

    def prepare(self) -> None:
        kept = {each.name.casefold(): each for each in reversed(self.game.tables)}
        self.places = read_table_places(self.game)
        self.namesakes: dict[int, EncounterTable] = {}
        for place, table in enumerate(self.reading.tables):
            namesake = kept.pop(table.name.casefold(), None)
            if namesake:
                self.namesakes[place] = namesake
            revised = namesake if namesake and _is_revision(table, namesake) else None
            fields = {
                "add": tick(f"Add {table.name}", initial=True),
                "replace": tick("Replace your table of this name", initial=bool(revised)),
                "name": TextField(label="Name", initial=table.name),
                "dice": TableDiceField(initial=dice_of(table.dice)),
                "hours": hours_field(initial=(revised or table).hours),
            }
            for name, field in where_fields(self._offered(revised or table)).items():
                field.initial = getattr(revised or table, name)
                fields[name] = field
            self.fields |= {f"{name}_{place}": field for name, field in fields.items()}

    def _offered(self, table: EncounterTable) -> TablePlaces:
        """Among very many tables, regions and sites, only those that it is guessed to have."""
        regions, sites = self.places.regions, self.places.sites
        if len(self.reading.tables) * (len(regions) + len(sites)) <= _TICKS_SHOWN:
            return self.places
        guessed = {key: name for key, name in regions.items() if key in table.regions}
        return TablePlaces(self.places.terrains, guessed, self.places.sites_of(table))

    def layout(self) -> list[Any]:
        return []

    def remarks(self) -> list[str]:
        return self.reading.warnings

    def clean(self) -> None:
        if not self.chosen:
            self.add_error(None, "Tick at least one table.")
        elif len(self._staying) + len(self.chosen) > limits.TABLES:
            room = limits.TABLES - len(self.game.tables)
            self.add_error(None, f"The campaign has room for {counted(room, 'more table')}.")

    @cached_property
    def chosen(self) -> dict[int, EncounterTable]:
        """The ticked tables by their place in the reading, with each correction that is valid."""
        data, chosen = self.cleaned_data, {}
        for place, table in enumerate(self.reading.tables):
            corrected = {e: data.get(f"{e}_{place}", getattr(table, e)) for e in _CORRECTED}
            namesake = self.namesakes.get(place)
            if namesake and data[f"replace_{place}"] and corrected["name"] == table.name:
                corrected["number"] = namesake.number
            if data[f"add_{place}"]:
                chosen[place] = table.but(**corrected)
        return chosen

    @property
    def _staying(self) -> list[EncounterTable]:
        replaced = {each.number for each in self.chosen.values()}
        return [each for each in self.game.tables if each.number not in replaced]

    def previews(self) -> list[TablePreview]:
        tables = self.reading.tables
        new = show_tables(list(self.chosen.values()), self.places, beside=self._staying)
        shown, most = dict(zip(self.chosen, new, strict=True)), _ROWS_SHOWN // len(tables)
        return [
            TablePreview(
                self._fields_of(place),
                self.chosen.get(place, table),
                shown.get(place),
                rows_of(table.rows[:most]),
                place in self.namesakes,
            )
            for place, table in enumerate(tables)
        ]

    def _fields_of(self, place: int) -> dict[str, forms.BoundField]:
        names = {name: f"{name}_{place}" for name in ("add", "replace", *_CORRECTED)}
        return {name: self[field] for name, field in names.items() if field in self.fields}

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(encounter_tables.save_tables, list(self.chosen.values()))

    def confirmation(self) -> str:
        return f"Imported {counted(len(self.chosen), 'table')}."


def _is_revision(table: EncounterTable, kept: EncounterTable) -> bool:
    """Whether half of the old results are still there, as two tables may share a name by chance."""
    texts = {row.text for row in table.rows}
    return 2 * sum(row.text in texts for row in kept.rows) >= len(kept.rows)
