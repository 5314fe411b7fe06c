"""An encounter table that the campaign has."""

from typing import Any

import msgspec
from django import forms
from django.core.exceptions import ValidationError

from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import TextField, as_a_fields_error
from campaign.web.form_layout import columns, row
from campaign.web.forms import ActionForm
from campaign.words.tables import as_text
from campaign.world.actions import encounter_tables
from campaign.world.files.tables import read_tables
from campaign.world.forms.table_fields import example_rows, hours_field, rows_field, where_fields
from campaign.world.readers.encounter_tables import read_table
from campaign.world.readers.table_places import read_table_places
from rules.world.tables import EncounterTable

_MOST_REMARKS = 5


class TableForm(ActionForm):
    text = rows_field(
        help_text="The first heading gives the dice. End a row with (event) if it is no creature."
    )
    name = TextField()
    hours = hours_field()
    remarks_shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def prepare(self) -> None:
        self.table = read_table(self.game, self.number)
        self.title = f"Edit {self.table.name}"
        self.fields["text"].widget.attrs["placeholder"] = example_rows(self.game.system)
        self.where = where_fields(read_table_places(self.game))
        self.fields |= self.where
        self.initial = msgspec.structs.asdict(self.table) | {"text": as_text(self.table)}

    def layout(self) -> list[Any]:
        return ["text", row("name", "hours"), *map(columns, self.where)]

    def clean_text(self) -> EncounterTable:
        text = self.cleaned_data["text"]
        if text.splitlines() == self.initial["text"].splitlines():
            return self.table
        with as_a_fields_error():
            reading = read_tables(text)
        if len(reading.tables) > 1:
            raise ValidationError(
                f"That is {len(reading.tables)} tables. Add the others by themselves."
            )
        self._require_shown(" ".join(reading.warnings[:_MOST_REMARKS]))
        return reading.tables[0]

    def _require_shown(self, remarks: str) -> None:
        """There is no preview here, so remarks hold the form back once."""
        if remarks and remarks != self.data.get("remarks_shown"):
            self.draw_again_with("remarks_shown", remarks)
            raise ValidationError(f"{remarks} Save again if that is right.")

    def action(self) -> UnjournaledChange:
        chosen = {name: self.cleaned_data[name] for name in ("name", "hours", *self.where)}
        table = self.cleaned_data["text"].but(number=self.number, **chosen)
        return UnjournaledChange.of(encounter_tables.save_tables, [table])


class DeleteTableForm(ActionForm):
    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(encounter_tables.delete_table, self.number)
