"""Features, labels and notes, as places. One whose name players could not see is hidden."""

from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from campaign.parsing.cells import tidy
from campaign.parsing.text import Unreadable, quoted
from campaign.world.files import map_words
from campaign.world.files.hexmaps import MOST_WORDS, HexMap, Place
from campaign.world.files.worldographer import names
from campaign.world.files.worldographer.layout import Layout, is_within_reach, point_of
from campaign.world.files.worldographer.notes import read_texts
from rules.core import limits
from rules.core.units import counted
from rules.state.hexes import Hex
from rules.world.atlas import LocationSymbol

MOST_THINGS = 20_000


@dataclass
class _Thing:
    hex: Hex
    kind: str
    meaning: str
    name: str
    is_hidden: bool
    texts: list[str] = field(default_factory=list)


def add_places(hexmap: HexMap, root: Element, layout: Layout) -> None:
    features, labels, notes = (root.findall(f"{e}s/{e}") for e in ("feature", "label", "note"))
    if len(features) + len(labels) + len(notes) > MOST_THINGS:
        raise Unreadable(
            f"That map has over {MOST_THINGS:,} features, labels and notes, the most that are read."
        )
    reader = _Reader(layout)
    for feature in features:
        reader.add_feature(feature)
    for label in labels:
        reader.add_label(label)
    for note, text in zip(notes, read_texts(notes), strict=True):
        reader.add_note(note, text)
    for thing in reader.things:
        _add_place(hexmap, thing)
    if len(hexmap.signs) > MOST_WORDS:
        raise Unreadable(f"That map has over {MOST_WORDS} kinds of feature, the most there can be.")
    if reader.left_out:
        what = counted(reader.left_out, "feature, label or note", "features, labels or notes")
        hexmap.warnings.append(f"Left out: {what} off the map, or on another of its levels.")


def _add_place(hexmap: HexMap, thing: _Thing) -> None:
    """A feature with no name is offered, but is not guessed to be a location."""
    kind = thing.kind if thing.name else f"{thing.kind}, with no name"
    name = (thing.name or names.everyday_name(thing.kind))[: limits.NAME_LENGTH]
    text = "\n\n".join(filter(None, thing.texts))
    if len(text) > limits.SECRET_LENGTH:
        hexmap.warnings.append(
            f"The note on {quoted(name)}, in hex {thing.hex}, is cut "
            f"to {limits.SECRET_LENGTH:,} characters."
        )
        text = text[: limits.SECRET_LENGTH - 1] + "…"
    hexmap.signs[kind] = thing.meaning if thing.name else ""
    hexmap.places.append(Place(thing.hex, kind, name, thing.is_hidden, text))


class _Reader:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.things: list[_Thing] = []
        self.left_out = 0
        self._by_uuid: dict[str | None, _Thing] = {}
        self._by_name: dict[tuple[Hex, str], _Thing] = {}
        self._unnamed: dict[Hex, list[_Thing]] = defaultdict(list)

    def add_feature(self, feature: Element) -> None:
        kind, label = names.short_name(feature.get("type", "")) or "Feature", feature.find("label")
        name, is_hidden = "", self.layout.is_secret(feature)
        if label is not None and (name := _text_of(label)):
            is_hidden |= self.layout.is_secret(label)
        if names.is_decoration(kind) and not name:
            return
        if hex := self._hex_of(feature):
            meaning = "" if names.is_decoration(kind) else names.feature_meaning(kind)
            thing = self._add(_Thing(hex, kind, meaning, name, is_hidden))
            if uuid := feature.get("uuid"):
                self._by_uuid[uuid] = thing

    def add_label(self, label: Element) -> None:
        """It names a feature that has no name, in its own hex or else the only one beside it."""
        if not ((name := _text_of(label)) and (hex := self._hex_of(label))):
            return
        style, is_hidden = names.short_name(label.get("style", "")), self.layout.is_secret(label)
        meaning = names.label_meaning(style)
        near = [self._unnamed[each] for each in self.layout.grid.neighbors(hex)]
        unnamed = self._unnamed[hex] or (max(near, key=len) if sum(map(len, near)) == 1 else [])
        if meaning and unnamed:
            self._name(unnamed.pop(), name, is_hidden=is_hidden)
        elif (hex, name.casefold()) not in self._by_name:
            has_style = style not in ("", "null", "No Preset Style")
            self._add(
                _Thing(hex, f"{style} label" if has_style else "Label", meaning, name, is_hidden)
            )

    def add_note(self, note: Element, text: str) -> None:
        """It goes with its parent, which may have been moved since the note was pinned."""
        title = tidy(note.get("title", ""))
        if not (title or text):
            return
        thing = self._by_uuid.get(note.get("parent")) or self._thing_under(note, title)
        if thing is None:
            return
        if not thing.name:
            self._name(thing, title or names.everyday_name(thing.kind), is_hidden=bool(title))
        thing.texts.append(_under_its_title(text, title, thing.name))

    def _thing_under(self, note: Element, title: str) -> _Thing | None:
        if (hex := self._hex_of(note)) is None:
            return None
        site = map_words.PLACE + LocationSymbol.SITE
        namesake = self._by_name.get((hex, title.casefold()))
        return namesake or self._add(_Thing(hex, "Note", site, title or "Note", is_hidden=True))

    def _add(self, thing: _Thing) -> _Thing:
        self.things.append(thing)
        if thing.name:
            self._by_name[thing.hex, thing.name.casefold()] = thing
        else:
            self._unnamed[thing.hex].append(thing)
        return thing

    def _name(self, thing: _Thing, name: str, *, is_hidden: bool) -> None:
        thing.name, thing.is_hidden = name, thing.is_hidden or is_hidden
        self._by_name[thing.hex, name.casefold()] = thing

    def _hex_of(self, element: Element) -> Hex | None:
        """None, and it is counted, for what is not on this map."""
        location = _location_of(element)
        point = point_of(location)
        is_elsewhere = self.layout.is_on_another_level(location.get("viewLevel"))
        hex = self.layout.hex_at(point) if is_within_reach(point) and not is_elsewhere else None
        if hex and hex in self.layout.grid:
            return hex
        self.left_out += 1
        return None


def _location_of(element: Element) -> Element:
    """An older note has only a key, such as WORLD,150.0,450.0."""
    parts = zip(("viewLevel", "x", "y"), element.get("key", "").split(",", 2), strict=False)
    return next(element.iterfind("location"), Element("location", dict(parts)))


def _text_of(label: Element) -> str:
    return tidy(" ".join(label.itertext()))


def _under_its_title(text: str, title: str, name: str) -> str:
    """The text, headed by the title unless that only repeats the place's name."""
    first, _, rest = text.partition("\n")
    if first.casefold() == name.casefold():
        first, text = "", rest.strip()
    is_said = title.casefold() == name.casefold() or first.casefold().startswith(title.casefold())
    return text if is_said else f"{title}\n\n{text}".strip()
