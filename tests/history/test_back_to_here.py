import pytest

from rules.core.units import MILE
from tests.history.model import everything, state, stories
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import soup, text


def test_everything_since_the_days_first_step_goes_and_is_listed_first(table):
    table.step()
    table.submit("hit_points", CORA, amount="-2")
    morning, told = state(table), stories(table)
    table.step()
    table.submit("hit_points", BRYN, amount="-15")
    table.post("kill", CORA)
    table.seat(ASH, name="Sam").submit("play_purse", ASH, amount="+500 gp")
    table.submit("catalog", ASH, item="Shovel")
    table.step()
    table.submit("correct", 2, note="It rained")
    table.submit("correct", 1, note="It snowed")
    question = table.back_to(2)
    listed = [each.get_text() for each in soup(question).select(".entries li")]
    assert (table.party.day, len(listed)) == (4, 8)
    assert listed[:3] == [
        "Resolve, day 2 by Morgan",
        "Bryn loses 15 hit points (24 → 9). by Morgan, on day 3",
        "Cora dies. by Morgan, on day 3",
    ]
    assert "by Sam" in listed[3]
    table.agreeing(question)
    assert (state(table), stories(table)) == (morning, told)


@pytest.mark.parametrize("change", ["pace", "map", "party"])
def test_the_days_of_a_run_that_stay_are_not_played_again(table, change):
    table.submit("grid", last="3030")
    table.post("place_party", hex="0528")
    table.step("days", days="4", known_way="on")
    told = stories(table)
    if change == "pace":
        table.submit("travel_rules", normal_feet_a_day="12")
    elif change == "map":
        table.post("stroke", tool="paint:swamp", hexes=" ".join(f"05{n}" for n in range(10, 29)))
    else:
        table.post("kill", CORA)
    table.agreeing(table.back_to(4))
    assert (table.party.day, table.party.feet, len(table.party.active)) == (4, 72 * MILE, 3)
    assert [stories(table)[day] for day in (1, 2, 3)] == [told[day] for day in (1, 2, 3)]


def test_the_days_of_a_run_are_listed_as_one(table):
    table.step("days", days="4")
    table.step("days", days="2")
    rows = [each.get_text() for each in soup(table.back_to(2)).select(".entries li")]
    assert rows == ["Go on, days 2–4 by Morgan", "Go on, days 5–6 by Morgan"]


def test_an_edit_made_while_the_question_is_open_is_asked_about(table):
    table.step()
    question = table.back_to(1)
    table.seat(BRYN).submit("play_hit_points", BRYN, amount="-4")
    assert "Bryn loses 4" in text(table.agreeing(question), ".entries")
    assert table.party.day == 2


def test_the_preparation_stays(table):
    table.step()
    table.post("preset", preset="2024")
    table.submit("grid")
    table.agreeing(table.submit("import_tables", text="Wolves"))
    table.submit("quick_passage")
    table.agreeing(table.back_to(1))
    game = table.game
    assert (game.party.day, game.ruleset.preset, len(game.tables), len(game.caves)) == (
        1,
        "2024",
        1,
        1,
    )
    assert game.atlas is not None


def test_orders_for_a_day_that_is_no_longer_next_are_not_marked_as_in(table):
    table.step("days", days="2")
    table.seat(ASH).submit("play_orders", ASH, role="tracker")
    before = everything(table)
    table.agreeing(table.back_to(2))
    assert "Orders are in" not in text(table.get("dashboard"))
    assert table.plan()["role_1"] == ["tracker"]
    table.redo()
    assert everything(table) == before
    assert "Orders are in from Ash" in text(table.get("dashboard"))


def test_orders_for_the_day_that_comes_back_are_still_in(table):
    table.seat(ASH).post("play_keep_orders", ASH)
    table.step()
    table.undo()
    assert "Orders are in from Ash" in text(table.get("dashboard"))


@pytest.fixture
def narrated(table):
    """A player, after a day that the GM has written up."""
    table.step()
    table.submit("write_up", 1, narration="Cora drowns.")
    return table.seat(ASH)


def is_told(player, table):
    places = (
        player.get("play"),
        player.get("play_journal"),
        player.get("play_journal", query="drowns"),
        table.get("post_days", 1),
    )
    (everywhere,) = {"Cora drowns." in text(each) for each in places}
    return everywhere


def test_the_narration_of_an_undone_day_is_hidden_until_the_gm_shows_it(table, narrated):
    question = table.back_to(1)
    assert "Players will not see your narration of day 1 until" in text(question)
    table.agreeing(question)
    assert not is_told(narrated, table)
    table.step()
    assert not is_told(narrated, table)
    assert "Cora drowns. Hidden from players" in text(table.get("journal"), "#day-1")
    table.post("show_narration", 1)
    assert is_told(narrated, table)


def test_redo_or_rewriting_brings_the_narration_back(table, narrated):
    table.undo()
    table.redo()
    assert is_told(narrated, table)
    table.undo()
    table.submit("write_up", 1, notes="Perhaps not.")
    assert not is_told(narrated, table)
    table.submit("write_up", 1, narration="Cora drowns. Almost.")
    assert is_told(narrated, table)


def test_narration_from_before_the_step_stays_when_it_is_undone(table):
    table.submit("write_up", 1, narration="Cora drowns.")
    table.step()
    table.undo()
    assert is_told(table.seat(ASH), table)
