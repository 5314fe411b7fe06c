"""Encounter tables."""

import re
from pathlib import PurePath
from typing import Any

import msgspec

from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing.text import Unreadable
from campaign.web.fields import TextField, choice, ticks
from campaign.web.form_layout import columns, row
from campaign.web.forms import ActionForm
from campaign.web.uploads import PastedField, TextOrFileForm
from campaign.words.tables import as_text
from campaign.world.actions import encounter_tables
from campaign.world.files.table_columns import UNNAMED
from campaign.world.files.tables import read_tables
from rules.core import limits
from rules.core.units import counted
from rules.state.party import find
from rules.world.tables import ANYWHERE, EncounterTable, TimeOfDay, led_to

_EXAMPLE = "1-3 2d6 raptors (Stealth +4, passive 13)\n4-5 A lost porter\n6 Quicksand"


class TableForm(TextOrFileForm):
    """`number` is 0 for new tables, of which the text may hold several."""

    text = PastedField(
        rows=9,
        label="Type or paste the rows",
        placeholder=_EXAMPLE,
        help_text="Markdown, CSV or plain lines, with ranges or weights.",
    )
    name = TextField(required=False, placeholder="from its title")
    hours = choice(TimeOfDay, label="When")

    def prepare(self) -> None:
        self.title = "Add encounter tables"
        places = [(each.key, each.name) for each in self.game.ruleset.terrains]
        places.append((ANYWHERE, "Anywhere else"))
        self.fields["terrains"] = ticks(places, str, label="Where", required=False)
        if self.number:
            table = find(self.game.tables, self.number, "That table is no longer there.")
            self.title = f"Edit {table.name}"
            self.initial = msgspec.structs.asdict(table) | {"text": as_text(table)}

    def layout(self) -> list[Any]:
        return ["text", "file", row("name", "hours"), columns("terrains")]

    def read(self, text: str) -> None:
        reading = read_tables(text)
        upload = self.files.get("file")
        title = PurePath(getattr(upload, "name", UNNAMED)).stem[: limits.NAME_LENGTH]
        self.tables = [e.but(name=title) if e.name == UNNAMED else e for e in reading.tables]
        if self.number and len(self.tables) > 1:
            raise Unreadable(f"That is {len(self.tables)} tables. Add the others by themselves.")
        self.warnings = reading.warnings
        self.notice = "" if self.number else f"Added {counted(len(self.tables), 'table')}."

    def action(self) -> UnjournaledChange:
        """The form's choices go to the one table or, of several, to those that lead to others."""
        data, tables = self.cleaned_data, self.tables
        by_name = {each.name.casefold(): each for each in tables}
        leads = [(each, led_to(row, by_name)) for each in tables for row in each.rows]
        reached = [target for _, target in leads if target]
        main = [each for each, target in leads if target and each not in reached] or tables[:1]
        chosen = {"terrains": tuple(data["terrains"]), "hours": data["hours"]}

        def placed(table: EncounterTable) -> EncounterTable:
            guessed = table if self.number or table in reached else self._by_its_name(table)
            if table not in main:
                return guessed
            table = table.but(**chosen) if data["terrains"] or self.number else guessed
            return table.but(number=self.number, name=data["name"] or self._name(table))

        return UnjournaledChange.of(encounter_tables.save_tables, [placed(each) for each in tables])

    def _name(self, table: EncounterTable) -> str:
        return self.initial.get("name", table.name) if self.number else table.name

    def _by_its_name(self, table: EncounterTable) -> EncounterTable:
        """Such as "Forest encounters by night". "Dense jungle" does not also name jungle."""
        title = (
            f"{self.cleaned_data['name'] if len(self.tables) == 1 else ''} {table.name}".casefold()
        )
        keys = []
        for terrain in sorted(self.game.ruleset.terrains, key=lambda each: -len(each.name)):
            stem = terrain.name.casefold().partition(" or ")[0].removesuffix("s")
            title, found = re.subn(rf"\b{re.escape(stem)}s?\b", "", title)
            if found:
                keys.append(terrain.key)
        named = [
            each
            for each in (TimeOfDay.DAY, TimeOfDay.NIGHT)
            if re.search(rf"\b{each}(time)?\b", title)
        ]
        hours = named[0] if len(named) == 1 else self.cleaned_data["hours"]
        return table.but(terrains=tuple(keys), hours=hours)


class DeleteTableForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(encounter_tables.delete_table, self.number)
