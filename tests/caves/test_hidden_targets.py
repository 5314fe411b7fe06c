import re

import pytest

from tests.caves.playing import go
from tests.rules.builders import ASH
from tests.table import text

TARGET = re.compile(r"-in-6|against \d|DC \d")


@pytest.mark.parametrize("hidden", [False, True])
def test_hidden_dcs_cover_a_stretchs_target(table, squeeze, hidden):
    player = table.seat(ASH)
    table.share(hides_dcs="on" if hidden else [])
    go(table, squeeze)
    for page in (
        player.get("play"),
        player.get("play_journal"),
        table.get("post_crossing", squeeze),
    ):
        assert "0 to 30 ft" in text(page)
        assert bool(TARGET.search(text(page))) is not hidden
    assert "3-in-6" in text(table.get("passage", squeeze), "#recent")


@pytest.mark.parametrize("hidden", [False, True])
def test_they_cover_it_when_a_player_is_asked_to_roll(table, squeeze, hidden):
    player = table.seat(ASH)
    table.share(hides_dcs="on" if hidden else [], own_dice=[ASH])
    go(table, squeeze)
    asked = player.sees("#wanted")
    assert "The next stretch: 1d6" in asked
    assert bool(TARGET.search(asked)) is not hidden
