"""A hex key: first it is read, and then its entries are fitted to the map."""

from functools import cached_property
from typing import Any

from campaign.journal.unjournaled import UnjournaledChange
from campaign.parsing.pages import read_as_one_page
from campaign.parsing.text import Unreadable
from campaign.web.fields import choice, tick
from campaign.web.previews import PreviewForm
from campaign.web.uploads import PastedField, TextOrFileForm, UploadField
from campaign.world.actions import maps
from campaign.world.files import map_words
from campaign.world.files.key.entries import KeyEntry
from campaign.world.files.key.names import is_a_secret
from campaign.world.files.key.numbering import Numbering, enlarged, grid_for, likely_numbering
from campaign.world.files.key.reading import (
    MOST_KEY_BYTES,
    MOST_KEY_TEXT,
    KeyReading,
    read_key,
    some_of,
)
from campaign.world.files.key.telling import is_text_mapper
from campaign.world.files.worldographer.document import is_worldographer
from campaign.world.forms.found_by import FoundByField
from campaign.world.forms.places import PROMINENCES, STOPPINGS
from campaign.world.readers.key_arrivals import Arrival, read_arrivals
from rules.core import limits
from rules.core.units import counted
from rules.state.hexes import Grid, Hex
from rules.world.atlas import Location, Prominence, Stopping

_ENTRIES_SHOWN = 150
_STRAYS_SHOWN = 50
_NUMBERINGS = {
    Numbering.AS_WRITTEN: "As they are written",
    Numbering.ONE_MORE: "From 00: its 0000 is the map’s 0101",
    Numbering.ONE_LESS: "From 01: its 0101 is the map’s 0000",
    Numbering.ROW_FIRST: "Row first: its 0304 is the map’s 0403",
}


def _is_best_hidden(entry: KeyEntry) -> bool:
    return not entry.name or is_a_secret(entry.name, entry.text)


class KeyTextForm(TextOrFileForm):
    title = "Import a key"

    text = PastedField(
        most=MOST_KEY_TEXT,
        rows=10,
        label="Paste the key",
        placeholder="0304 The Drowned Bell: A chapel stands in the marsh.",
        help_text="Plain lines, Markdown, or cells with a column of hexes.",
    )
    file = UploadField(most=MOST_KEY_BYTES, label="Or choose a file", required=False)

    def text_of(self, upload: bytes) -> str:
        if is_worldographer(upload):
            raise Unreadable(
                "That is a Worldographer map. Use Import a map, on the Map page, "
                "which takes its notes too."
            )
        return read_as_one_page(upload, MOST_KEY_TEXT)

    def read(self, text: str) -> KeyReading:
        if is_text_mapper(text):
            raise Unreadable(
                "That is a Text Mapper map. Use Import a map, on the Map page. "
                "If it is a key, write its entries like this: 0304 Old Wood: What is there."
            )
        return read_key(text)


class KeyPreviewForm(PreviewForm[KeyReading]):
    title = "Check the key"
    template = "world/key/import.html"
    kind_of_reading = KeyReading

    numbering = choice(
        Numbering,
        labels=_NUMBERINGS,
        label="The key numbers its hexes",
        initial=Numbering.AS_WRITTEN,
    )
    enlarging = tick("Enlarge the map for entries that are off it")
    updating = tick("Update the names and text of the locations that the map has", initial=True)
    prominence = choice(
        Prominence,
        labels=PROMINENCES,
        label="Players learn of a new place",
        initial=Prominence.PLAIN,
    )
    hiding = tick("Hide those that have no name, or that read like secrets", initial=True)
    stops_day = choice(
        Stopping, labels=STOPPINGS, label="A new place stops the day", initial=Stopping.FIRST
    )

    def prepare(self) -> None:
        self.fields["found_by"] = FoundByField(self.ruleset)
        if self.game.atlas:
            hexes = [each.hex for each in self.reading.entries]
            self.fields["numbering"].initial = likely_numbering(hexes, self.game.atlas.grid)

    def layout(self) -> list[Any]:
        offered = {
            "hiding": any(map(_is_best_hidden, self.reading.entries)),
            "enlarging": self.game.atlas,
            "updating": self.game.locations,
        }
        ticks = [name for name, applies in offered.items() if applies]
        return ["numbering", "prominence", "stops_day", *ticks, "found_by"]

    def remarks(self) -> list[str]:
        return self.reading.warnings

    def clean(self) -> None:
        had = len(self.game.locations)
        if not self.arrivals:
            self.add_error(None, "No entry is on the map. Enlarge it, or choose another numbering.")
        elif had + len(self.new) > limits.LOCATIONS:
            self.add_error(
                None,
                f"The map has room for {counted(limits.LOCATIONS - had, 'more location')}, and "
                f"{len(self.new):,} are new. Leave some out of the key, or delete some first.",
            )

    @cached_property
    def grid(self) -> Grid:
        if self.game.atlas is None:
            return grid_for(self._hexes)
        grid = self.game.atlas.grid
        return enlarged(grid, self._hexes) if self.cleaned_data["enlarging"] else grid

    @cached_property
    def arrivals(self) -> list[Arrival]:
        placed = zip(self.reading.entries, self._hexes, strict=True)
        entries = [self._location(entry, hex) for entry, hex in placed if hex in self.grid]
        return read_arrivals(self.game, entries)

    @property
    def size(self) -> str:
        return counted(len(self.reading.entries), "entry", "entries")

    @property
    def new(self) -> list[Arrival]:
        return [each for each in self.arrivals if each.old is None]

    @property
    def updated(self) -> list[Arrival]:
        return [each for each in self.arrivals if each.changes and self.cleaned_data["updating"]]

    @property
    def staying(self) -> int:
        return len(self.arrivals) - len(self.new) - len(self.updated)

    @property
    def off_the_map(self) -> str:
        hexes = [each for each in self._hexes if each not in self.grid]
        return f"{counted(len(hexes), 'entry', 'entries')}, in {some_of(hexes)}" if hexes else ""

    @property
    def is_renumbered(self) -> bool:
        return self._hexes != [each.hex for each in self.reading.entries]

    def shown(self) -> tuple[list[Arrival], int]:
        """The first that would change the map, and how many more there are."""
        changing = self.updated + self.new
        return changing[:_ENTRIES_SHOWN], len(changing[_ENTRIES_SHOWN:])

    def strays(self) -> tuple[list[str], int]:
        strays = self.reading.strays
        return list(map(str, strays[:_STRAYS_SHOWN])), len(strays[_STRAYS_SHOWN:])

    def action(self) -> UnjournaledChange:
        updating = self.cleaned_data["updating"]
        entries = [each.as_location(updating=updating) for each in self.arrivals]
        is_as_it_was = self.game.atlas and self.game.atlas.grid == self.grid
        return UnjournaledChange.of(
            maps.import_key, entries, grid=None if is_as_it_was else self.grid
        )

    def confirmation(self) -> str:
        added = f"Added {counted(len(self.new), 'location')}"
        return f"{added}, and updated {len(self.updated):,}." if self.updated else f"{added}."

    @cached_property
    def _hexes(self) -> list[Hex]:
        numbering = self.cleaned_data.get("numbering") or Numbering.AS_WRITTEN
        return [numbering.on_the_map(each.hex) for each in self.reading.entries]

    def _location(self, entry: KeyEntry, hex: Hex) -> Location:
        data = self.cleaned_data
        is_hidden = data["hiding"] and _is_best_hidden(entry)
        return Location(
            0,
            hex,
            entry.name,
            map_words.likely_sign(entry.name),
            Prominence.HIDDEN if is_hidden else data.get("prominence") or Prominence.PLAIN,
            secret=entry.text,
            stops_day=data.get("stops_day") or Stopping.NEVER,
            found_by=data.get("found_by"),
        )
