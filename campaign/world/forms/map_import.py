"""A Text Mapper file: first it is read, and then its words are given their meanings."""

from functools import cached_property
from typing import Any

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing.text import Unreadable
from campaign.web.fields import tick
from campaign.web.form_layout import row
from campaign.web.previews import PreviewForm
from campaign.web.uploads import PastedField, TextOrFileForm
from campaign.world.actions import maps
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.files import map_words
from campaign.world.files.hexmaps import HexMap, read_map
from campaign.world.files.key.telling import is_key
from campaign.world.readers.maps import MapView
from rules.core import limits
from rules.state.party import Party
from rules.world.atlas import Atlas, LocationSymbol


class MapTextForm(TextOrFileForm):
    title = "Import from Text Mapper"

    text = PastedField(rows=8, label="Paste the map’s text", placeholder='0101 forest "Old Wood"')

    def read(self, text: str) -> HexMap:
        if is_key(text):
            raise Unreadable("That is a hex key. Use Import a key, on the Key page.")
        return read_map(text)


class MapPreviewForm(PreviewForm[HexMap]):
    title = "What do its words mean?"
    template = "world/map/import.html"
    kind_of_reading = HexMap

    salting = tick("Water that touches the sea is sea too", initial=True)
    keeping = tick("Keep the locations that the map has now, with their notes", initial=True)
    keeping_party = tick("It is the same land: keep the party’s place, and what it has seen")

    def prepare(self) -> None:
        self.ruleset = self.ruleset.with_waters()
        choices = [
            ("", "Nothing"),
            ("A terrain", [(each.key, each.name) for each in self.ruleset.terrains]),
            ("A location", [(map_words.PLACE + sign, sign.label) for sign in LocationSymbol]),
        ]
        counts = self.reading.words
        self.words = {f"word_{n}": word for n, word in enumerate(counts)}
        for name, word in self.words.items():
            self.fields[name] = forms.ChoiceField(
                label=f"{word} ({counts[word]:,})",
                choices=choices,
                required=False,
                initial=map_words.guess(word, self.ruleset),
            )

    def layout(self) -> list[Any]:
        offered = {
            "salting": map_words.OPEN_WATER in self.words.values(),
            "keeping": self.game.atlas and self.game.atlas.locations,
            "keeping_party": self.is_played,
        }
        ticks = [name for name, applies in offered.items() if applies]
        return [row(*self.words, css_class="day-roles"), *ticks]

    def remarks(self) -> list[str]:
        return self.reading.warnings

    @property
    def is_played(self) -> bool:
        return bool(self.game.atlas and (self.party.position or self.party.fog.rows))

    @property
    def strands_the_party(self) -> bool:
        positions = (self.party.position, self.party.true_position)
        return any(each and each.hex not in self.reading.grid for each in positions)

    @property
    def atlas(self) -> Atlas:
        return self._whole_atlas.but(locations=self._whole_atlas.locations[: limits.LOCATIONS])

    @property
    def locations_left_out(self) -> int:
        return len(self._whole_atlas.locations) - len(self.atlas.locations)

    @cached_property
    def _whole_atlas(self) -> Atlas:
        meanings = {word: self.cleaned_data.get(name, "") for name, word in self.words.items()}
        return self.reading.as_atlas(meanings, salting=self.cleaned_data["salting"])

    def view(self) -> MapView:
        sheet = MapDrawing(self.atlas, Party(), self.ruleset)
        return MapView(sheet, sheet.box)

    def action(self) -> UnjournaledChange:
        return UnjournaledChange.of(
            maps.import_map,
            self.atlas,
            keeping_locations=self.cleaned_data["keeping"],
            keeping_party=self.cleaned_data["keeping_party"],
        )

    def confirmation(self) -> str:
        return "The map is imported."
