import pytest

from tests.caves.playing import caves


@pytest.fixture
def squeeze(table):
    table.submit("quick_passage", kind="squeeze", feet="30 ft", dark=[])
    return caves(table)[0].passages[0].number


@pytest.fixture
def cave(table):
    table.submit("cave", 0, name="Wind Hole")
    number = caves(table)[0].number
    table.submit("add_passage", number, kind="grave", end="Porch")
    table.submit("add_passage", number, kind="grave", start=" porch", end="Gallery")
    return caves(table)[0]
