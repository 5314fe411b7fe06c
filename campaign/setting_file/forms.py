"""Loading a setting file: first it is read, and then the GM chooses among its parts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.setting_file import actions
from campaign.setting_file.files.loading import load, read_document
from campaign.setting_file.files.nodes import Node, UnknownName
from campaign.setting_file.files.parts import Outcome, Part
from campaign.setting_file.readers import read_setting
from campaign.web.fields import tick
from campaign.web.form_layout import Text
from campaign.web.previews import PreviewForm
from campaign.web.uploads import PastedField, TextOrFileForm
from rules.core.errors import Refused
from rules.core.units import counted
from rules.core.value import Value


class SettingReading(Value, frozen=True):
    """The file, and its parts as the GM was shown them."""

    text: str
    parts: tuple[Part, ...]


class SettingTextForm(TextOrFileForm):
    title = "Load a setting"

    text = PastedField(rows=6, label="Paste a setting", placeholder="hardtack setting: 1")

    def layout(self) -> list[Any]:
        note = "One that was downloaded from a campaign’s Settings, or written by hand."
        return [Text(note, "quiet mb-3"), *super().layout()]

    def read(self, text: str) -> SettingReading:
        return SettingReading(text, tuple(load(read_document(text), read_setting(self.game)).parts))


@dataclass(frozen=True)
class PartsShown:
    """Those of one section of the file."""

    title: str
    to_choose: list[tuple[Part, forms.BoundField]]
    same: list[str]
    barred: list[Part]


class SettingPreviewForm(PreviewForm[SettingReading]):
    """What would replace the GM's own work waits to be ticked."""

    title = "Check the setting"
    template = "setting_file/preview.html"
    kind_of_reading = SettingReading

    def prepare(self) -> None:
        self.parts = dict(enumerate(self.reading.parts))
        self.offered = {n: e for n, e in self.parts.items() if e.outcome.is_a_choice}
        self.has_barred = any(e.outcome is Outcome.BARRED for e in self.parts.values())
        self.replacing = [n for n, e in self.parts.items() if e.outcome is Outcome.REPLACES]
        for place, part in self.offered.items():
            self.fields[f"take_{place}"] = tick(part.name, initial=place not in self.replacing)

    def layout(self) -> list[Any]:
        return []

    @cached_property
    def document(self) -> Node:
        return read_document(self.reading.text)

    @property
    def taken(self) -> list[int]:
        return [place for place in self.offered if self[f"take_{place}"].data]

    @property
    def left_out(self) -> set[int]:
        return self.offered.keys() - self.taken

    @cached_property
    def obstacle(self) -> str:
        """Why what is ticked cannot be loaded, if it cannot."""
        try:
            loaded = load(self.document, read_setting(self.game), self.left_out)
            loaded.require_sound()
        except UnknownName as fault:
            before = (each for each in self.reading.parts if each.line <= fault.line)
            part = max(before, key=lambda each: each.line)
            return f"“{part.name}” needs “{fault.name}”. Tick both, or neither."
        except Refused as refusal:
            return str(refusal)
        for part in (loaded.parts[place] for place in self.taken):
            if part.outcome is Outcome.BARRED:
                way_out = (
                    "Untick it." if self.party.characters else "Tick the preset, or untick it."
                )
                return f"“{part.name}” cannot be loaded. {part.about} {way_out}"
        return ""

    def sections(self) -> list[PartsShown]:
        shown: dict[str, PartsShown] = {}
        for place, part in self.parts.items():
            section = shown.setdefault(part.section, PartsShown(part.section, [], [], []))
            if place in self.offered:
                section.to_choose.append((part, self[f"take_{place}"]))
            elif part.outcome is Outcome.BARRED:
                section.barred.append(part)
            else:
                section.same.append(part.name)
        return list(shown.values())

    def action(self) -> UnjournaledChange:
        if self.obstacle:
            raise Refused(self.obstacle)
        if not self.taken:
            raise Refused("Nothing is ticked, so there is nothing to import.")
        chosen = (self.document, self.left_out, self.replacing)
        return UnjournaledChange.of(actions.load_setting, *chosen)

    def confirmation(self) -> str:
        return f"Imported {counted(len(self.taken), 'part')} of the setting."
