"""Campaigns that a release saved and then played for ten days, with the party that each came to."""

from pathlib import Path

import pytest

from tests.released.reading import comparable, losses, read_json
from tests.transfer.test_archives import loaded
from tests.versions.test_version_1 import as_json

SAVED = sorted((Path(__file__).parents[1] / "released").glob("*-played-on/*.hardtack"))


@pytest.mark.django_db
@pytest.mark.parametrize("file", SAVED, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_the_same_clicks_come_to_the_same_party(file):
    table, then = loaded(file.read_bytes()), read_json(file.with_suffix(".json").read_text())
    first_day = table.party.day
    for step in then["steps"]:
        table.step(step)
    assert table.party.day == first_day + 10
    assert losses(comparable(then["party"]), comparable(as_json(table.party))) == []
