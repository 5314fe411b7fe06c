"""Another program's map: first it is read, and then its words are given their meanings."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms

from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing.text import Unreadable
from campaign.web.fields import tick
from campaign.web.form_layout import Text, row
from campaign.web.previews import PreviewForm
from campaign.web.uploads import PastedField, TextOrFileForm, UploadField
from campaign.world.actions import maps
from campaign.world.drawing.shapes import MapDrawing
from campaign.world.files import map_words
from campaign.world.files.hexmaps import HexMap
from campaign.world.files.key.telling import is_key
from campaign.world.files.text_mapper import read_map
from campaign.world.files.worldographer.document import MOST_BYTES, is_worldographer
from campaign.world.files.worldographer.reading import read_worldographer
from campaign.world.readers.maps import MapView
from rules.core import limits
from rules.state.currents import Currents
from rules.state.party import Party
from rules.world import key
from rules.world.atlas import Atlas, Location, LocationSymbol, Prominence, Stopping

_SIGNS = [(map_words.PLACE + sign, sign.label) for sign in LocationSymbol]


class MapTextForm(TextOrFileForm):
    title = "Import a map"

    text = PastedField(
        rows=8, label="Paste a map from Text Mapper", placeholder='0101 forest "Old Wood"'
    )
    file = UploadField(
        most=MOST_BYTES,
        label="Or choose a file, from Worldographer (.wxx) or Text Mapper",
        required=False,
    )

    def read(self, text: str) -> HexMap:
        if is_key(text):
            raise Unreadable(
                "That is a hex key. Use Import a key, on the Key page. "
                "A Text Mapper line reads like: 0101 forest"
            )
        return read_map(text)

    def clean(self) -> None:
        upload = self.cleaned_data.get("file", b"")
        if self.errors or self.cleaned_data["text"] or not is_worldographer(upload):
            super().clean()
            return
        try:
            self.reading = read_worldographer(upload)
        except Unreadable as refusal:
            self.add_error("file", str(refusal))


class MapPreviewForm(PreviewForm[HexMap]):
    title = "What do its words mean?"
    template = "world/map/import.html"
    kind_of_reading = HexMap

    salting = tick("Water that touches the sea is sea too", initial=True)
    freshening = tick("Sea that has land all around it is a lake")
    flowing = tick("Rivers flow to the sea, or else to their lowest end", initial=True)
    keeping = tick("Keep the locations that the map has now, with their notes", initial=True)
    rewriting = tick("Where a location has private text in both, take the file’s")
    stopping = tick("New places with notes stop the day at the party’s first visit", initial=True)
    keeping_party = tick("It is the same land: keep the party’s place, and what it has seen")

    def prepare(self) -> None:
        self.ruleset = self.ruleset.with_waters()
        terrains = [(each.key, each.name) for each in self.ruleset.terrains]
        self.guesses = self.reading.meanings(self.ruleset)
        self.words = self._ask(
            "word",
            self.reading.words,
            self.guesses,
            [("", "Nothing"), ("A terrain", terrains), ("A location", _SIGNS)],
        )
        self.kinds = self._ask(
            "kind", self.reading.kinds, self.reading.signs, [("", "Not a location"), *_SIGNS]
        )

    def _ask(
        self, prefix: str, counts: Counter[str], guesses: Mapping[str, str], choices: list[Any]
    ) -> dict[str, str]:
        """Adds a field for each word that is guessed at, and returns the words by field."""
        words = {f"{prefix}_{n}": word for n, word in enumerate(guesses)}
        for name, word in words.items():
            self.fields[name] = forms.ChoiceField(
                label=f"{word} ({counts[word]:,})",
                choices=choices,
                required=False,
                initial=guesses[word],
            )
        return words

    def layout(self) -> list[Any]:
        offered = {
            "salting": map_words.OPEN_WATER in self.words.values(),
            "freshening": self.reading.inland_sea(self.reading.terrains(self.guesses)),
            "flowing": self.reading.currents != Currents(),
            "keeping": self.game.locations,
            "rewriting": self._has_texts_in_both,
            "stopping": any(each.text for each in self.reading.places),
            "keeping_party": self.is_played,
        }
        ticks = [name for name, applies in offered.items() if applies]
        words = row(*self.words, css_class="even level")
        if not self.kinds:
            return [words, *ticks]
        kinds = row(*self.kinds, css_class="even level")
        heading = Text("Features, labels and notes", "fw-bold mt-2")
        return [Text("Terrain", "fw-bold"), words, heading, kinds, *ticks]

    def remarks(self) -> list[str]:
        return self.reading.warnings

    @property
    def is_played(self) -> bool:
        return bool(self.game.atlas and (self.party.position or self.party.fog.rows))

    @property
    def strands_the_party(self) -> bool:
        positions = (self.party.position, self.party.true_position)
        return any(each and each.hex not in self.reading.grid for each in positions)

    @cached_property
    def atlas(self) -> Atlas:
        """With as many new locations as there is room for, beside those that are kept."""
        room = limits.LOCATIONS - len(self.kept_locations)
        locations = []
        for entry, old in self._matched:
            if old is None and (room := room - 1) < 0:
                continue
            keeps_its_text = old and old.secret_digest and not self.cleaned_data["rewriting"]
            if keeps_its_text:
                entry = entry.but(secret="")
            elif old is None and entry.secret and self.cleaned_data["stopping"]:
                entry = entry.but(stops_day=Stopping.FIRST)
            locations.append(entry)
        return self._whole_atlas.but(locations=tuple(locations))

    @property
    def locations_left_out(self) -> int:
        return len(self._whole_atlas.locations) - len(self.atlas.locations)

    @property
    def hidden_locations(self) -> int:
        return sum(each.prominence is Prominence.HIDDEN for each in self.atlas.locations)

    @property
    def kept_locations(self) -> tuple[Location, ...]:
        return self.game.locations if self.cleaned_data["keeping"] else ()

    @property
    def locations_in_both(self) -> int:
        return sum(old is not None for _, old in self._matched)

    @property
    def kept_off_the_map(self) -> int:
        return sum(each.hex not in self.reading.grid for each in self.kept_locations)

    @property
    def _has_texts_in_both(self) -> bool:
        entries = [each for each in self.reading.locations({}) if each.secret]
        return any(old and old.secret_digest for old in key.matches(self.game.locations, entries))

    @cached_property
    def _matched(self) -> list[tuple[Location, Location | None]]:
        entries = self._whole_atlas.locations
        return list(zip(entries, key.matches(self.kept_locations, entries), strict=True))

    @cached_property
    def _whole_atlas(self) -> Atlas:
        answers = self.cleaned_data
        atlas = self.reading.as_atlas(
            {word: answers.get(name, "") for name, word in self.words.items()},
            {kind: answers.get(name, "") for name, kind in self.kinds.items()},
            salting=answers["salting"],
            freshening=answers["freshening"],
        )
        return atlas if answers["flowing"] else atlas.but(currents=Currents())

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
