"""Importing a party: first the files are read, and then the GM says who is who."""

import re
from functools import cached_property
from typing import Any

import msgspec
from django import forms
from django.core import signing

from campaign.actions.edits import Edit
from campaign.files.party import reading
from campaign.files.party.reading import Reading
from campaign.files.text import Unreadable, read_text
from campaign.forms.base import ActionForm
from campaign.forms.fields import tick
from campaign.forms.uploads import PastedField, UploadsField
from campaign.readers.arrivals import Preview
from rules import intake
from rules.character import Character
from rules.errors import Refused
from rules.intake import NEWCOMER, Arrival, Sheet

_STORES, _NOWHERE = "stores", "nowhere"


class PartyFilesForm(ActionForm):
    title = "Import characters and gear"
    button = "Preview"

    uploads = UploadsField(
        most=reading.MOST_BYTES,
        most_files=reading.MOST_FILES,
        label="Choose files, or drop them here",
        required=False,
        help_text="Foundry VTT actors, D&D Beyond JSON, CSV or Markdown, up to 10 MB each.",
    )
    text = PastedField(rows=5, label="Or paste a table", placeholder="Name, Level, HP, Str, Dex…")

    def clean(self) -> None:
        if self.errors:
            return
        uploads, pasted = self.cleaned_data["uploads"], self.cleaned_data["text"]
        if not uploads and not pasted:
            self.add_error("text", "Choose a file or paste a table.")
        readings = []
        for name, data in (*uploads, *[("", pasted)] * bool(pasted)):
            try:
                readings.append(reading.read_party(read_text(data) if name else pasted))
            except Unreadable as refusal:
                self.add_error(
                    "uploads" if name else "text", f"{name}: " * bool(name) + str(refusal)
                )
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
        help_text="Untick to take all of these from the file, and its gear in place of theirs.",
    )

    @cached_property
    def reading(self) -> Reading:
        try:
            plain = signing.loads(self.data.get("read", ""), salt=__name__)
        except signing.BadSignature:
            raise Refused("That preview is damaged. Choose the files again.") from None
        return msgspec.convert(plain, Reading)

    def prepare(self) -> None:
        self.data = self.data.copy()  # type: ignore[attr-defined]
        for place, sheet in enumerate(self.reading.sheets):
            verb = "Update" if sheet.facts else "Give to"
            choices = [(str(NEWCOMER), "Add as a new member")] * sheet.is_person
            choices += [(_STORES, "Put in the party’s stores")] * (not sheet.facts)
            choices += [(str(each.number), f"{verb} {each.name}") for each in self.party.roster]
            self.fields[f"to_{place}"] = forms.ChoiceField(
                label=f"What to do with {sheet.name or 'this gear'}",
                choices=[*choices, (_NOWHERE, "Leave out")],
            )
            self.data.setdefault(f"to_{place}", self._likeliest(sheet))

    def _likeliest(self, sheet: Sheet) -> str:
        """A member of that name or, failing that, the only one who has its first word."""
        roster, taken = self.party.roster, {each.name.casefold() for each in self.reading.sheets}
        alike = [each for each in roster if each.name.casefold() == sheet.name.casefold()] or [
            each for each in roster if each.name.casefold() not in taken and _is_alike(each, sheet)
        ]
        if len(alike) == 1:
            return str(alike[0].number)
        return str(NEWCOMER) if sheet.is_person else _STORES

    def layout(self) -> list[Any]:
        return ["keeping"] * bool(self.party.roster or self.party.gear)

    def _arrival(self, place: int) -> Arrival | None:
        to = self.cleaned_data.get(f"to_{place}", _NOWHERE)
        sheet = self.reading.sheets[place]
        return None if to == _NOWHERE else Arrival(sheet, None if to == _STORES else int(to))

    def previews(self) -> list[tuple[forms.BoundField, Preview]]:
        self.is_valid()
        keeping = self.cleaned_data["keeping"]
        return [
            (self[f"to_{place}"], Preview(self.game, sheet, self._arrival(place), keeping))
            for place, sheet in enumerate(self.reading.sheets)
        ]

    def action(self) -> Edit:
        arrivals = list(filter(None, map(self._arrival, range(len(self.reading.sheets)))))
        keeping = self.cleaned_data["keeping"]
        return Edit.of(intake.take_in, arrivals, self.ruleset, keeping=keeping)


def _is_alike(member: Character, sheet: Sheet) -> bool:
    """Ash is like "Ash Thornwood", "Ash (Elf Ranger)" and "Ash’s gear", but Guard 1 not Guard 2."""
    ours, theirs = (re.findall(r"\w+", each.name.casefold()) for each in (member, sheet))
    shared = min(len(ours), len(theirs))
    is_possessive = theirs[1:2] == ["s"] and ours[:1] == theirs[:1]
    is_numbered = any(word.isdigit() for word in (*ours[shared:], *theirs[shared:]))
    return is_possessive or (shared > 0 and ours[:shared] == theirs[:shared] and not is_numbered)
