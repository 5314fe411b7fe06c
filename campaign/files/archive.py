"""The campaign file: a zip of `campaign.json` and the map's picture, so that damage shows.

Every later release must read what this writes. Add fields only with defaults, and raise VERSION
whenever anything stored gains a field or a kind, so that an older release refuses it.
"""

import zipfile
import zlib
from datetime import datetime
from io import BytesIO
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from campaign.files.text import MEGABYTE, Unreadable, require_size
from campaign.models.journal import SUMMARY_LENGTH, Change
from campaign.models.sharing import Sharing, Waiting
from campaign.models.world import Backdrop
from rules import limits
from rules.calendar import Calendar
from rules.caving.caves import Cave
from rules.caving.orders import Orders
from rules.events import AnyEvent
from rules.party import Party
from rules.plan import Plan
from rules.ruleset import Ruleset
from rules.value import Value
from rules.world.atlas import Atlas
from rules.world.tables import EncounterTable

FORMAT = "hardtack-campaign"
VERSION = 1
MOST_BYTES = 50 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE

_CONTENTS, _PICTURE = "campaign.json", "map.jpg"
_Number = Annotated[int, Meta(ge=1, lt=2**31)]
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
    summary: Annotated[str, Meta(max_length=SUMMARY_LENGTH)]
    is_step: bool
    inputs: dict[str, Any]
    faces: dict[str, int]
    changes: list[Change]
    undone_by: _Author
    logs: list[SavedLog]


class SavedDay(Value, frozen=True):
    number: _Number
    narration: str
    notes: str


class SavedMap(Value, frozen=True):
    atlas: Atlas
    ways_back: list[dict[str, Any]]
    backdrop: Backdrop | None


class _Label(Value, frozen=True):
    format: str = ""
    version: int = 0


class Archive(Value, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    name: Annotated[str, Meta(min_length=1, max_length=limits.NAME_LENGTH)]
    seed: Annotated[str, Meta(pattern=r"\A([0-9a-f]{2}){1,32}\Z")]
    ruleset: Ruleset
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
    entries: list[SavedEntry]


def damaged(cause: object) -> Unreadable:
    return Unreadable(f"That campaign file is damaged: {str(cause)[:200].rstrip('.')}.")


def pack(archive: Archive, picture: bytes) -> bytes:
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.writestr(_CONTENTS, msgspec.json.encode(archive))
        if picture:
            bundle.writestr(_PICTURE, picture, zipfile.ZIP_STORED)
    return file.getvalue()


def unpack(data: bytes) -> tuple[Archive, bytes]:
    require_size(len(data), MOST_BYTES)
    contents, picture = _unzipped(data)
    try:
        label = msgspec.json.decode(contents, type=_Label)
        if label.format != FORMAT:
            raise Unreadable("That is not a Hardtack campaign file.")
        if label.version > VERSION:
            raise Unreadable("That file is from a newer release of Hardtack. Upgrade this server.")
        return msgspec.json.decode(contents, type=Archive), picture
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(error) from None


def _unzipped(data: bytes) -> tuple[bytes, bytes]:
    if data.startswith((b"SQLite", b"PGDMP")):
        raise Unreadable("That is a backup of a whole server. Put it back with hardtack restore.")
    if not data.startswith(b"PK"):
        raise Unreadable("That is not a Hardtack campaign file, whose name ends in .hardtack.")
    try:
        with zipfile.ZipFile(BytesIO(data)) as bundle:
            if _CONTENTS not in bundle.namelist():
                raise Unreadable("That is not a Hardtack campaign file.")
            if sum(each.file_size for each in bundle.infolist()) > MOST_UNPACKED:
                raise Unreadable(
                    f"That unpacks to over {MOST_UNPACKED // MEGABYTE} MB, the most that is read."
                )
            return _member(bundle, _CONTENTS), _member(bundle, _PICTURE)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise damaged("it is cut short, or some of its bytes have changed") from None


def _member(bundle: zipfile.ZipFile, name: str) -> bytes:
    """No more is unpacked than the zip claims to hold."""
    if name not in bundle.namelist():
        return b""
    about = bundle.getinfo(name)
    if about.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise damaged("it has been zipped again in another way")
    with bundle.open(about) as member:
        return member.read(about.file_size + 1)
