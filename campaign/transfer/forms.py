"""Importing a party: first the files are read, and then the GM says who is who."""

from functools import cached_property
from typing import Any
from zlib import crc32

from django import forms

from campaign.journal.edits import Edit
from campaign.parsing.pages import Page, read_files
from campaign.parsing.text import Unreadable
from campaign.transfer.actions.edits import Import
from campaign.transfer.files.party import reading
from campaign.transfer.files.party.documents import Allowance
from campaign.transfer.files.party.reading import PartyReading, Source
from campaign.transfer.readers.arrivals import Preview
from campaign.transfer.readers.destinations import NOWHERE, Destinations
from campaign.transfer.readers.earlier_imports import read_imported_gear
from campaign.web.fields import tick
from campaign.web.previews import PreviewForm, SourceForm
from campaign.web.uploads import PastedField, UploadsField
from rules.core.errors import Refused
from rules.intake.arrivals import NEWCOMER, Arrival
from rules.intake.sheets import GearListing, ImportOptions
from rules.systems.system import Feature

_MOST_LINES_SHOWN = 800
_KEEPING = "Members keep their {}, wounds, purse and supplies"
_MAY_CHANGE_GAME = "Until this campaign has members, you can change its preset in Settings."


class PartyFilesForm(SourceForm):
    title = "Import characters and gear"
    template = "transfer/import.html"

    uploads = UploadsField(
        most=reading.MOST_BYTES,
        most_files=reading.MOST_FILES,
        label="Choose files, or drop them here",
        required=False,
        help_text="JSON from Foundry VTT or D&D Beyond, a workbook, CSV or Markdown. "
        "Up to 40 files of 10 MB each, with 15 MB of JSON and 1 MB of tables in all.",
    )
    text = PastedField(
        rows=5,
        label="Or paste a table, or a list of names or gear",
        placeholder="Name, Level, HP, Str, Dex…",
    )

    def clean(self) -> None:
        if self.errors:
            return
        uploads, pasted = self.cleaned_data["uploads"], self.cleaned_data["text"]
        if not uploads and not pasted:
            self.add_error("text", "Choose a file or paste a table.")
            return
        try:
            self.reading = reading.read_sources(_sources(uploads, pasted), {}, self.game.system)
        except Unreadable as refusal:
            self.add_error("uploads" if uploads else "text", str(refusal))


def _sources(uploads: list[tuple[str, bytes]], pasted: str) -> list[Source]:
    sources, allowance = [], Allowance()
    files = read_files([data for _, data in uploads])
    for name, _ in uploads:
        with reading.naming(name):
            sources.append(reading.as_source(name, next(files), allowance))
    if pasted:
        name = "The pasted text" if uploads else ""
        with reading.naming(name):
            sources.append(reading.as_source(name, [Page(pasted)], allowance))
    return sources


class ArrivalsForm(PreviewForm[PartyReading]):
    title = "Check the import"
    template = "transfer/import_check.html"
    kind_of_reading = PartyReading

    keeping = tick(
        _KEEPING.format("hunger"),
        help_text="Untick to take these from the file.",
        initial=True,
    )
    adding = tick("Add the list to what is there, as with loot, and do not recount")

    def prepare(self) -> None:
        if self.reading.game != self.game.system.key:
            raise Refused("The campaign has changed its game since. Start the import again.")
        if self.game.system.has(Feature.EXHAUSTION):
            self.fields["keeping"].label = _KEEPING.format("exhaustion, hunger")
        self.found = self.reading.corrected(self.data)
        self.destinations = Destinations(self.party, self.found.sheets, self.game.system)
        for key, guess in self.found.guesses.items():
            self.fields[key] = forms.ChoiceField(
                label=guess.label, choices=guess.options, initial=guess.answer
            )
        for place, sheet in enumerate(self.found.sheets):
            self.fields[f"to_{place}"] = forms.ChoiceField(
                label=f"What to do with {sheet.name or 'this gear'}",
                choices=self.destinations.choices(sheet),
                initial=self.destinations.likeliest(sheet),
            )
        if self.is_reshaped:
            kept = self.data.keys() & {"read", "token", *self.found.guesses}
            fresh = {name: field.initial for name, field in self.fields.items()}
            self.data = fresh | {name: self.data[name] for name in kept}

    @cached_property
    def shape(self) -> str:
        sheets = [(each.name, each.is_only_gear) for each in self.found.sheets]
        return str(crc32(repr(sheets).encode()))

    @cached_property
    def is_reshaped(self) -> bool:
        """A corrected guess has made other sheets than those that the choices were sent for."""
        return bool(self.data.get("shape", self.shape) != self.shape)

    def remarks(self) -> list[str]:
        warnings, game = self.found.warnings, self.game.system
        if not self.party.characters and any(e.is_foreign_to(game) for e in self.found.sheets):
            return [warnings[0], _MAY_CHANGE_GAME, *warnings[1:]]
        return warnings

    def layout(self) -> list[Any]:
        sheets = self.found.sheets
        may_update = not all(each.is_only_gear for each in sheets)
        has_a_list = any(each.listing is GearListing.COUNTED for each in sheets)
        offered = {
            "keeping": self.party.characters and may_update,
            "adding": (self.party.gear or self.party.characters or self.party.purse) and has_a_list,
        }
        return [*self.found.guesses, *(name for name, applies in offered.items() if applies)]

    @property
    def terms(self) -> ImportOptions:
        return ImportOptions(self.cleaned_data["keeping"], self.cleaned_data["adding"])

    @cached_property
    def _arrivals(self) -> dict[int, Arrival]:
        places = range(len(self.found.sheets))
        chosen = [self.cleaned_data.get(f"to_{place}", NOWHERE) for place in places]
        given = read_imported_gear(self.game.campaign.entries.standing().edits(Import))
        return {
            place: each.but(earlier=given.get(each.to or 0, {}))
            for place, each in self.destinations.arrivals(chosen).items()
        }

    def are_all_new(self) -> bool:
        """Then nobody has anything to keep."""
        self.is_valid()
        return all(each.to == NEWCOMER for each in self._arrivals.values())

    def previews(self) -> list[tuple[forms.BoundField, str, Preview | None]]:
        """For each sheet its choice, its name, and what will come of it, if anything."""
        self.is_valid()
        share = _MOST_LINES_SHOWN // (len(self._arrivals) or 1)
        shown = {n: Preview(self.game, e, self.terms, share) for n, e in self._arrivals.items()}
        return [
            (self[f"to_{place}"], sheet.name, shown.get(place))
            for place, sheet in enumerate(self.found.sheets)
        ]

    def action(self) -> Edit:
        return Import(list(self._arrivals.values()), self.terms)

    def confirmation(self) -> str:
        return super().confirmation() or "There was nothing to change."
