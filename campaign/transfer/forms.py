"""Importing a party: first the files are read, and then the GM says who is who."""

from functools import cached_property
from typing import Any

import msgspec
from django import forms
from django.core import signing

from campaign.journal.edits import Edit
from campaign.parsing.text import Unreadable, read_text
from campaign.transfer.actions.edits import Import
from campaign.transfer.files.party import reading
from campaign.transfer.files.party.names import is_alike, is_named_in
from campaign.transfer.files.party.reading import PartyReading
from campaign.transfer.readers.arrivals import Preview
from campaign.web.fields import tick
from campaign.web.forms import ActionForm
from campaign.web.uploads import PastedField, UploadsField
from rules.core.errors import Refused
from rules.party.intake.arrivals import NEWCOMER, Arrival
from rules.party.intake.sheets import GearListing, ImportedSheet, ImportOptions

_STORES, _NOWHERE = "stores", "nowhere"


class PartyFilesForm(ActionForm):
    title = "Import characters and gear"
    button = "Preview"

    uploads = UploadsField(
        most=reading.MOST_BYTES,
        most_files=reading.MOST_FILES,
        label="Choose files, or drop them here",
        required=False,
        help_text="JSON from Foundry VTT or D&D Beyond, up to 10 MB; CSV or Markdown, up to 1 MB.",
    )
    text = PastedField(
        rows=5, label="Or paste a table, or only names", placeholder="Name, Level, HP, Str, Dex…"
    )

    def clean(self) -> None:
        if self.errors:
            return
        uploads, pasted = self.cleaned_data["uploads"], self.cleaned_data["text"]
        if not uploads and not pasted:
            self.add_error("text", "Choose a file or paste a table.")
        readings = []
        for name, data in uploads:
            try:
                readings.append(reading.read_party(read_text(data)))
            except Unreadable as refusal:
                self.add_error("uploads", f"{name}: {refusal}")
        if pasted:
            try:
                readings.append(reading.read_pasted(pasted))
            except Unreadable as refusal:
                self.add_error("text", str(refusal))
        try:
            self.read = signing.dumps(
                msgspec.to_builtins(reading.joined(readings), str_keys=True),
                salt=__name__,
                compress=True,
            )
        except Unreadable as refusal:
            self.add_error(None, str(refusal))


class ArrivalsForm(ActionForm):
    """It carries what was read, signed, so that nothing is stored until the import."""

    title = "Check the import"
    button = "Import"

    read = forms.CharField(widget=forms.HiddenInput)
    keeping = tick(
        "Members keep their exhaustion, hunger, wounds, purse and supplies",
        help_text="Untick to take these from the file.",
    )
    adding = tick("Add the list to what is there, as with loot, and do not recount")

    @cached_property
    def reading(self) -> PartyReading:
        try:
            plain = signing.loads(self.data.get("read", ""), salt=__name__)
        except signing.BadSignature:
            raise Refused("That preview is damaged. Choose the files again.") from None
        return msgspec.convert(plain, PartyReading)

    def prepare(self) -> None:
        self.data = self.data.copy()  # type: ignore[attr-defined]
        for place, sheet in enumerate(self.reading.sheets):
            verb = "Update" if sheet.facts else "Give to"
            choices = [(str(NEWCOMER), "Add as a new member")] if sheet.is_person else []
            if not sheet.facts:
                choices.append((_STORES, "Put in the party’s stores"))
            choices += [(str(each.number), f"{verb} {each.name}") for each in self.party.roster]
            self.fields[f"to_{place}"] = forms.ChoiceField(
                label=f"What to do with {sheet.name or 'this gear'}",
                choices=[*choices, (_NOWHERE, "Leave out")],
            )
            self.data.setdefault(f"to_{place}", self._likeliest(sheet))

    def _likeliest(self, sheet: ImportedSheet) -> str:
        """A member of that name or, failing that, the only one whose name is like it."""
        roster, sheets = self.party.roster, self.reading.sheets
        taken = {each.name.casefold() for each in sheets}
        if sheet.is_only_gear:
            alike = [each for each in roster if is_named_in(each.name, sheet.name)]
        else:
            free = (each for each in roster if each.name.casefold() not in taken)
            alike = [each for each in free if is_alike(each.name, sheet.name)]
        alike = [each for each in roster if each.name.casefold() == sheet.name.casefold()] or alike
        if len(alike) == 1:
            return str(alike[0].number)
        has_people = roster or any(each.facts for each in sheets)
        return (
            str(NEWCOMER)
            if sheet.is_person and not (sheet.is_only_gear and has_people)
            else _STORES
        )

    def layout(self) -> list[Any]:
        sheets = self.reading.sheets
        may_update = not all(each.is_only_gear for each in sheets)
        has_a_list = any(each.listing is GearListing.COUNTED for each in sheets)
        offered = {
            "keeping": self.party.roster and may_update,
            "adding": self.party.gear and has_a_list,
        }
        return [name for name, applies in offered.items() if applies]

    @property
    def terms(self) -> ImportOptions:
        return ImportOptions(self.cleaned_data["keeping"], self.cleaned_data["adding"])

    def _arrival(self, place: int) -> Arrival | None:
        to = self.cleaned_data.get(f"to_{place}", _NOWHERE)
        sheet = self.reading.sheets[place]
        return None if to == _NOWHERE else Arrival(sheet, None if to == _STORES else int(to))

    def previews(self) -> list[tuple[forms.BoundField, Preview]]:
        self.is_valid()
        return [
            (self[f"to_{place}"], Preview(self.game, sheet, self._arrival(place), self.terms))
            for place, sheet in enumerate(self.reading.sheets)
        ]

    def action(self) -> Edit:
        arrivals = list(filter(None, map(self._arrival, range(len(self.reading.sheets)))))
        return Import(arrivals, self.terms)
