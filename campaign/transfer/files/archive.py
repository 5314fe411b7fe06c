"""The campaign file: a zip of `campaign.json` and the map's pictures, so that damage shows.

Every later release must read what this writes, and an older one must refuse it: see `versions`.
"""

import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from io import BytesIO
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from campaign import versions
from campaign.models.decoded import plain
from campaign.models.journal import SUMMARY_LENGTH, Change
from campaign.models.posts import Coverage
from campaign.models.sharing import Sharing, Waiting
from campaign.models.undos import Taken
from campaign.models.world import Backdrop, MapChange
from campaign.parsing.text import MEGABYTE, Unreadable, require_size
from campaign.transfer.files.packed import Packed
from campaign.versions.to_2.texts import with_texts_apart
from rules.caving.caves import Cave
from rules.caving.orders import Orders
from rules.core import limits
from rules.core.calendar import Calendar
from rules.core.errors import Refused
from rules.core.value import Value
from rules.state.events import AnyEvent
from rules.state.party import Party
from rules.state.plan import Plan
from rules.systems.house_rules import HouseRules
from rules.world.atlas import Atlas
from rules.world.tables import EncounterTable

FORMAT = "hardtack-campaign"
MOST_BYTES = 50 * MEGABYTE
MOST_UNPACKED = 250 * MEGABYTE

_CONTENTS = "campaign.json"
# The picture that the map has, and one that taking a change back or redoing it would bring.
_PICTURES = ("map.jpg", "other-map.jpg")
_Number = Annotated[int, Meta(ge=1, lt=2**31)]
_Count = Annotated[int, Meta(ge=0, lt=2**31)]
_Summary = Annotated[str, Meta(max_length=SUMMARY_LENGTH)]
_Author = Annotated[str, Meta(max_length=150)]


class SavedLog(Value, frozen=True):
    day: _Number
    events: list[AnyEvent]
    revealed: list[int] = []


class SavedEntry(Value, frozen=True):
    number: _Number
    author: _Author
    by_player: bool
    made_at: Annotated[datetime, Meta(tz=True)]
    day: _Number
    summary: _Summary
    is_step: bool
    inputs: dict[str, Any]
    faces: dict[str, int]
    changes: list[Change]
    undone_by: _Author
    logs: Annotated[list[SavedLog], Meta(min_length=1)]
    run: _Number | None = None
    digests: dict[str, str] = {}


class SavedUndo(Value, frozen=True):
    summary: _Summary
    taken: Taken
    map_change: MapChange | None


class SavedDay(Value, frozen=True):
    number: _Number
    narration: str
    notes: str
    narrated_after: _Count | None = None
    withheld: bool = False
    untouched: bool = False


class SavedPost(Value, frozen=True):
    author: _Author
    made_at: Annotated[datetime, Meta(tz=True)]
    coverage: Coverage


class SavedMap(Value, frozen=True):
    """`texts` are those that its locations know by their digests."""

    atlas: Atlas
    ways_back: list[MapChange]
    backdrop: Backdrop | None
    forgotten_until: _Count = 0
    texts: list[Annotated[str, Meta(max_length=limits.SECRET_LENGTH)]] = []


class _Label(Value, frozen=True):
    format: str = ""
    version: int = 0


class Archive(Value, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = versions.VERSION
    name: Annotated[str, Meta(min_length=1, max_length=limits.NAME_LENGTH)]
    seed: Annotated[str, Meta(pattern=r"\A([0-9a-f]{2}){1,32}\Z")]
    ruleset: HouseRules
    plan: Plan
    calendar: Calendar | None
    caving_orders: Orders
    sharing: Sharing
    waiting: Waiting | None
    party: Party
    map: SavedMap | None
    caves: Annotated[list[Cave], Meta(max_length=limits.CAVES)]
    tables: Annotated[list[EncounterTable], Meta(max_length=limits.TABLES)]
    days: list[SavedDay]
    entries: Sequence[SavedEntry]
    undos: list[SavedUndo] = []
    posts: list[SavedPost] = []


def damaged(cause: object) -> Unreadable:
    return Unreadable(f"That campaign file is damaged: {str(cause)[:200].rstrip('.')}.")


def pack(archive: Archive, entries: Iterable[SavedEntry], pictures: Sequence[bytes]) -> bytes:
    """The entries come one at a time. It makes no file that could not be loaded again."""
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as bundle:
        with bundle.open(_CONTENTS, "w") as contents:
            contents.writelines(_in_pieces(archive, entries))
        for name, picture in zip(_PICTURES, pictures, strict=False):
            bundle.writestr(name, picture, zipfile.ZIP_STORED)
    if file.tell() > MOST_BYTES or _unpacked_size(bundle) > MOST_UNPACKED:
        raise Refused(
            "This campaign has outgrown the largest file that can be loaded again, so none is "
            "made. `hardtack backup` keeps it, with the rest of the server."
        )
    return file.getvalue()


def unpack(data: bytes) -> tuple[Archive, list[bytes]]:
    require_size(len(data), MOST_BYTES)
    contents, *pictures = _unzipped(data)
    try:
        label = msgspec.json.decode(contents, type=_Label)
        if label.format != FORMAT or label.version < 1:
            raise Unreadable("That is not a Hardtack campaign file.")
        if label.version > versions.VERSION:
            raise Unreadable("That file is from a newer release of Hardtack. Upgrade this server.")
        return _upgraded(contents, label.version), [each for each in pictures if each]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise damaged(error) from None


def _in_pieces(archive: Archive, entries: Iterable[SavedEntry]) -> Iterator[bytes]:
    rest = {name: part for name, part in plain(archive).items() if name != "entries"}
    yield msgspec.json.encode(rest).removesuffix(b"}") + b',"entries":['
    for place, entry in enumerate(entries):
        yield (b"," if place else b"") + msgspec.json.encode(entry)
    yield b"]}"


def _upgraded(contents: bytes, version: int) -> Archive:
    parts = msgspec.json.decode(contents, type=dict[str, msgspec.Raw])
    entries = msgspec.json.decode(parts.pop("entries"), type=list[msgspec.Raw])
    if version < versions.VERSION:
        upgraded = (versions.upgraded_entry(msgspec.json.decode(e), version) for e in entries)
        entries = [msgspec.Raw(msgspec.json.encode(each)) for each in upgraded]
    rest = {name: msgspec.json.decode(part) for name, part in parts.items()}
    rest = versions.upgraded_campaign(rest | {"entries": len(entries)}, version)
    rest = with_texts_apart(rest)
    rest |= {"version": versions.VERSION, "entries": []}
    return msgspec.convert(rest, Archive, str_keys=True).but(entries=Packed(SavedEntry, entries))


def _unpacked_size(bundle: zipfile.ZipFile) -> int:
    return sum(each.file_size for each in bundle.infolist())


def _unzipped(data: bytes) -> list[bytes]:
    if data.startswith((b"SQLite", b"PGDMP")):
        raise Unreadable("That is a backup of a whole server. Put it back with hardtack restore.")
    if not data.startswith(b"PK"):
        raise Unreadable("That is not a Hardtack campaign file, whose name ends in .hardtack.")
    try:
        with zipfile.ZipFile(BytesIO(data)) as bundle:
            if _CONTENTS not in bundle.namelist():
                raise Unreadable("That is not a Hardtack campaign file.")
            if _unpacked_size(bundle) > MOST_UNPACKED:
                raise Unreadable(
                    f"That unpacks to over {MOST_UNPACKED // MEGABYTE} MB, the most that is read."
                )
            return [_member(bundle, name) for name in (_CONTENTS, *_PICTURES)]
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise damaged("it is cut short, or some of its bytes have changed") from None


def _member(bundle: zipfile.ZipFile, name: str) -> bytes:
    """No more is unpacked than the zip claims to hold."""
    if name not in bundle.namelist():
        return b""
    about = bundle.getinfo(name)
    if about.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise damaged("it has been zipped again in another way")
    # In pieces: read in one go, it would be in memory twice.
    with bundle.open(about) as member, BytesIO() as unpacked:
        shutil.copyfileobj(member, unpacked)
        return unpacked.getvalue()
