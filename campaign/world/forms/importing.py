"""A Text Mapper file: first it is read, and then its words are given their meanings."""

from functools import cached_property
from typing import Any

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.web.fields import tick
from campaign.web.form_layout import row
from campaign.web.forms import ActionForm
from campaign.web.uploads import PastedField, TextOrFileForm
from campaign.world.actions import maps
from campaign.world.files import map_words
from campaign.world.files.hexmaps import HexMap, read_map
from rules.world.atlas import Atlas, LocationSymbol


class MapTextForm(TextOrFileForm):
    title = "Import from Text Mapper"
    button = "Preview"

    text = PastedField(rows=8, label="Paste the map’s text", placeholder='0101 forest "Old Wood"')

    def layout(self) -> list[Any]:
        return ["text", "file"]

    def read(self, text: str) -> None:
        read_map(text)
        self.source = text


class MapWordsForm(ActionForm):
    """It carries the file's text, so that nothing is stored until the import."""

    title = "What do its words mean?"
    button = "Import"

    source = forms.CharField(widget=forms.HiddenInput)
    keeping = tick("Keep the locations that the map has now, with their notes")

    @cached_property
    def hexmap(self) -> HexMap:
        return read_map(self.data.get("source", ""))

    def prepare(self) -> None:
        ruleset = self.game.ruleset.with_waters()
        choices = [
            ("", "Nothing"),
            ("A terrain", [(each.key, each.name) for each in ruleset.terrains]),
            ("A location", [(map_words.PLACE + sign, sign.label) for sign in LocationSymbol]),
        ]
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.words = {f"word_{n}": word for n, word in enumerate(self.hexmap.words)}
        for (name, word), count in zip(self.words.items(), self.hexmap.words.values(), strict=True):
            self.fields[name] = forms.ChoiceField(
                label=f"{word} ({count:,})", choices=choices, required=False
            )
            self.data.setdefault(name, map_words.guess(word, ruleset))

    def layout(self) -> list[Any]:
        has_locations = bool(self.game.atlas and self.game.atlas.locations)
        words = row(*self.words, css_class="day-roles")
        return [words, "keeping"] if has_locations else [words]

    def atlas(self) -> Atlas:
        meanings = {word: self.cleaned_data.get(name, "") for name, word in self.words.items()}
        return self.hexmap.as_atlas(meanings)

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(
            maps.import_map, self.atlas(), keeping_locations=self.cleaned_data["keeping"]
        )
