"""A party that is split, and what it leaves in a cave."""

import json

import pytest

from rules.core.errors import Refused
from rules.day.forecast.journey import Journey
from rules.state.custom_rules import CustomRule, StopTheDay, When
from rules.state.places import OUTSIDE
from tests.caves.playing import caves, go
from tests.custom.writing import give
from tests.rules.builders import ASH, BRYN, CORA, RULES, line_of
from tests.table import errors, soup, text, values


def outlook(table, **query):
    return text(table.get("dashboard", **query), "#outlook")


def answer(table, label):
    buttons = soup(table.get("dashboard")).select("#outlook button")
    (button,) = (each for each in buttons if each.text == label)
    table.send(button["hx-post"], **json.loads(button["hx-vals"]))


@pytest.fixture
def porch(table, cave):
    """A grave, with Ash beyond it."""
    go(table, cave.passages[0].number)
    return cave.passages[0].number


def test_the_party_can_stay_as_it_is_on_a_travel_day_with_no_leg(table, porch):
    answer(table, "Stay as they are tonight")
    page = table.get("dashboard")
    assert text(page, "#step-main") == "Finish the day"
    assert "What becomes" not in text(page, "#outlook")
    table.step()
    assert (table.party.day, table.party.feet) == (2, 0)
    assert table.party.character(ASH).spot != OUTSIDE


def test_nobody_is_in_the_saddle_while_some_are_underground(table, porch):
    table.submit("add_conveyance", item="Riding horse", quantity="3")
    seat = table.seat(ASH)

    def seatings():
        is_carried = "carrying Ash" in text(table.get("gear"), "#loads")
        in_plan = soup(table.get("dashboard")).select("#seats")
        return [is_carried, bool(in_plan), "mounted" in seat.sees()]

    assert not any(seatings())
    answer(table, "Bring them all out")
    assert all(seatings())


@pytest.mark.parametrize("fate", ["stay", "leave"])
def test_an_answer_from_a_stale_page_is_refused(table, porch, fate):
    answer(table, "Bring them all out")
    before = table.party
    table.post("settle_left_behind", fate=fate, about="people")
    assert table.party == before
    assert "Things have changed since that was asked" in table.notices()


def test_a_forecast_waits_for_people_but_not_for_rope(table, porch):
    def journey():
        return Journey.planned(table.party, table.game.plan, RULES, None, 3)

    table.submit("catalog", BRYN, item="Rope, hempen (50 ft)", quantity="2")
    table.post("rig", porch)
    with pytest.raises(Refused, match="until everyone is outside"):
        journey()
    answer(table, "Bring them all out")
    assert not any(line.lies for line in journey().party.gear)


def test_the_gm_says_where_the_water_is_only_while_the_party_is_split(table, cave, porch):
    answer(table, "Stay as they are tonight")
    table.step("day", "night", fresh_water="on", water_at=cave.chambers[1].number)
    assert "Ash eats 1 lb and drinks their fill of fresh water" in table.story(1)
    assert "Bryn and Cora eat 2 lb and drink 2 gal" in table.story(1)
    answer(table, "Bring them all out")
    assert not {"water_at", "fresh_water"} & set(table.plan("night"))


def test_camp_time_leaves_out_the_hours_in_the_cave(table, cave, porch):
    table.post("goes", CORA)
    table.submit("wait", cave.number, minutes="246")
    assert "11 hours 49 minutes camp time for Ash and Bryn" in outlook(table)


@pytest.mark.parametrize(("label", "rigged"), [("Take it up", False), ("Leave it rigged", True)])
def test_a_rigged_rope_is_asked_about_once(table, porch, label, rigged):
    table.submit("catalog", BRYN, item="Rope, hempen (50 ft)", quantity="2")
    table.post("rig", porch)
    answer(table, "Bring them all out")
    table.step()
    assert "Rope is still rigged underground (2 coils)" in outlook(table)
    answer(table, label)
    assert bool(line_of(table.party, "Rope, hempen (50 ft)").lies) is rigged
    table.step("travel")
    assert table.party.today.legs == 1


@pytest.fixture
def pack_at_the_mouth(table, cave):
    table.submit("catalog", ASH, item="Backpack")
    table.post("approach", ASH, gait="half_speed", helpers=0, feet_first=False, pack="left")
    go(table, cave.passages[0].number)
    answer(table, "Leave them behind")


def test_the_pack_of_someone_left_behind_is_asked_about(table, pack_at_the_mouth):
    assert "Ash left a pack behind" in outlook(table)
    answer(table, "Fetch the packs")
    assert line_of(table.party, "Backpack").lies is None


def test_what_is_left_outside_is_listed_once_and_under_no_cave(table, pack_at_the_mouth, squeeze):
    answer(table, "Give the packs up")
    page = table.get("caves")
    assert text(page, "main").count("Backpack") == text(page, "#left-lying").count("Backpack") == 1
    assert "Backpack" not in text(
        table.get("passage", caves(table)[1].passages[0].number), "#surroundings"
    )


def test_the_ends_of_a_passage_stay_while_someone_is_inside(table):
    table.submit("quick_passage", kind="grave", feet="300")
    passage = caves(table)[0].passages[0]
    go(table, passage.number, "stretch")
    reply = table.submit("edit_passage", passage.number, start="The far side", end="Outside")
    assert "Someone is inside" in errors(reply)["start"]
    assert caves(table)[0].passages == (passage,)


def test_dragging_someone_out_starts_with_them_and_the_way_they_came(table, cave, porch):
    inner = cave.passages[1].number
    table.submit("edit_passage", inner, feet="300")
    go(table, inner, "stretch")
    table.submit("hit_points", ASH, amount="0")
    (drag,) = soup(table.get("passage", inner)).select(".moves button")
    form = values(table.client.get(drag["hx-get"]))
    assert (form["who"], form["chamber"]) == ([str(ASH)], [str(cave.chambers[1].number)])


def test_no_torch_is_lit_underwater(table):
    table.submit("quick_passage", kind="grave", feet="300", impediment="underwater")
    sump = caves(table)[0].passages[0].number
    table.submit("catalog", ASH, item="Torch")
    assert soup(table.get("passage", sump)).select(f"#torch-{ASH}")
    go(table, sump, "stretch")
    assert not soup(table.get("passage", sump)).select(f"#torch-{ASH}")
    table.post("kindle", ASH, use="torch")
    assert "Ash is underwater" in table.notices()


@pytest.mark.parametrize(("feet", "lasts"), [("600", True), ("2400", False)])
def test_a_torch_that_will_not_last_a_single_roll_is_pointed_out(table, feet, lasts):
    table.submit("quick_passage", kind="squeeze", feet=feet, single_roll="on", dark="on")
    table.submit("catalog", ASH, item="Torch")
    table.post("kindle", ASH, use="torch")
    row = text(table.get("passage", caves(table)[0].passages[0].number), f"#caver-{ASH}")
    assert ("darkness" in row, "will not last" in row) == (not lasts, not lasts)


def test_those_who_go_equally_over_their_camp_time_share_a_warning(table, cave, porch):
    table.submit("wait", cave.number, minutes="1015")
    assert "Ash, Bryn and Cora go 1 hour over their camp time." in outlook(table)


def test_a_passages_last_line_is_about_caving(table, porch):
    table.submit("catalog", BRYN, item="Barrel")
    assert text(table.get("passage", porch), ".latest").startswith("Ash gets through")


@pytest.mark.parametrize("left_behind", [False, True])
def test_whoever_undo_puts_in_a_deleted_cave_can_be_brought_out(table, cave, porch, left_behind):
    if left_behind:
        answer(table, "Leave them behind")
    table.submit("place", cave.number, who=[ASH], chamber=0)
    table.post("delete_cave", cave.number)
    table.undo()
    assert "deleted: Ash" in text(table.get("caves"), "#stranded")
    table.submit("place", 0)
    assert table.party.character(ASH).spot == OUTSIDE
    assert not soup(table.get("caves")).select("#stranded")


def test_someone_apart_is_asked_for_no_watch_and_keeps_their_usual_one(table, cave):
    table.revise("night", watch_1="2")
    go(table, cave.passages[0].number)
    shown = table.plan("night")
    assert ("watch_1" in shown, "watch_2" in shown) == (False, True)
    table.post("save_plan", **shown)
    assert table.game.plan.evening.watches == {ASH: 2}


def test_skipping_days_says_where_to_answer(table, porch):
    assert "Answer that under the plan" in text(table.submit("skip_days"))


def test_a_player_underground_is_told_that_they_cannot_forage(table, porch):
    for number, is_told in ((ASH, True), (BRYN, False)):
        player = table.seat(number)
        player.submit("play_orders", number, activity="forage:")
        assert ("cannot be done underground" in text(player.get("play"))) == is_told


def test_what_a_rule_makes_of_a_wait_is_told_where_the_gm_waited(table, cave, porch):
    give(table, CustomRule(1, "Bats", When.TURN, on_failure=(StopTheDay("They wake"),)))
    table.submit("wait", cave.number, minutes="20")
    assert "Bats, in turn 2: They wake." in text(table.get("caves"), ".latest")
