"""What the stored campaigns hold, read with none of today's code."""

import io
import json
import zipfile
from pathlib import Path

import pytest

RELEASES = {e.parent.name: e.parent for e in sorted(Path(__file__).parent.glob("*/*.sqlite3.xz"))}
# A release's own campaign is a random run of every kind of action, so going through it is long.
EACH_RELEASE = [
    name if name.endswith("midway") else pytest.param(name, marks=pytest.mark.long)
    for name in RELEASES
]


def file_of(release):
    return (RELEASES[release] / "campaign.hardtack").read_bytes()


def read_json(stored):
    """With today's name for the one field that has been renamed."""

    def renamed(fields):
        if isinstance(fields.get("position"), int):
            fields["roster_order"] = fields.pop("position")
        return fields

    return json.loads(stored, object_hook=renamed)


def contents(file):
    bundle = zipfile.ZipFile(io.BytesIO(file))
    return read_json(bundle.read("campaign.json")) | {"map.jpg": bundle.read("map.jpg")}


def losses(then, now, place=""):
    """A later release may have added fields, and may have changed or dropped none."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in losses(then[key], now.get(key), f"{place}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [each for pair in zip(then, now, strict=True) for each in losses(*pair, place)]
    return [] if then == now else [place]


def comparable(party):
    """A layer's margin and the next free number are no part of the game."""
    layers = {name: sorted(_marks(party[name])) for name in ("fog", "trail")}
    return party | layers | {"next_number": 0}


def _marks(layer):
    for row, marks in layer["rows"].items():
        yield from ((row, n, mark) for n, mark in enumerate(marks, layer["left"]) if mark != "0")
