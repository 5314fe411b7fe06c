"""All of a request on one screen, in one form, or in a post."""

import json

import pytest

from campaign.dice import words
from campaign.posts.markup import MARKUPS
from rules.core.abilities import PERCEPTION
from rules.core.checks import THE_PARTY, Check
from rules.core.dice import BonusDice, Purpose
from rules.state.own_dice import PendingRoll
from rules.state.plan import Activity, Pursuit
from rules.state.ruleset import Preset
from tests.dice.asking import answer, resolve, rolling, rolls, wanted
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import errors, select, text, values


@pytest.fixture
def table(gm):
    table = rolling(gm)
    resolve(table, terrain="forest")
    return table


def rollers(table):
    return {each.who for each in wanted(table).values()}


def ticket_of(table, who):
    return next(ticket for ticket, each in wanted(table).items() if each.who == who)


def test_one_tap_rolls_all_of_a_players_own_and_nobody_elses(table):
    ash = table.seat(ASH)
    button = select(ash.get("play"), "#roll-them-all")[0].attributes
    keys = "\n".join([json.loads(button["hx-vals"])["keys"], ticket_of(table, BRYN)])
    before = [each for each in wanted(table).values() if each.who != ASH]
    ash.send(button["hx-post"], keys=keys)
    assert list(wanted(table).values()) == before
    assert len(select(ash.get("play"), "#made-rolls li")) == 3


def test_a_player_types_some_and_has_the_rest_rolled(table):
    ash = table.seat(ASH)
    typed = {f"total_{ticket_of(table, who)}": " +22 " for who in (ASH, BRYN)}
    ash.submit("play_all_rolls", rest="", **typed)
    assert rollers(table) == {BRYN, CORA}
    table.submit("all_rolls", rest="")
    assert rolls(table).count("typed") == 1
    assert "17† + 5 = 22" in rolls(table)


def test_one_bad_answer_takes_none_and_loses_nothing(table):
    before, bad = wanted(table), f"faces_{ticket_of(table, BRYN)}"
    reply = answer(table, lambda roll: 4, **{bad: "21"})
    assert errors(reply) == {bad: "A d20 shows 1 to 20."}
    assert values(reply)[f"faces_{ticket_of(table, ASH)}"] == ["4"]
    assert wanted(table) == before


def test_an_empty_form_says_what_it_wants(table):
    assert "at least one of these rolls" in text(table.submit("all_rolls"))


def test_a_form_left_open_does_not_roll_again_what_a_player_has_rolled(table):
    drawn, ticket = values(table.get("all_rolls")), ticket_of(table, ASH)
    ash = table.seat(ASH)
    ash.send(ash.rolls()[0], faces="17")
    table.post("all_rolls", **drawn | {f"faces_{ticket}": "2", "rest": ""})
    assert ("17 (typed)" in rolls(table), "2 (typed)" in rolls(table)) == (True, False)


def test_today_has_a_line_for_each_character(table):
    summaries = select(table.get("dashboard"), "#wanted summary")
    assert [" ".join(each.text().split()) for each in summaries] == [
        "Ash: 3 rolls, and 3 more if needed",
        "Bryn: 3 rolls, and 2 more if needed",
        "Cora: 2 rolls",
    ]


def test_a_list_of_rolls_names_its_roller_once(table):
    assert text(table.get("dashboard"), "#wanted").count("Ash") == 1
    assert table.seat(ASH).sees("#wanted").count("Ash") == 1


@pytest.mark.parametrize("markup", MARKUPS)
def test_the_post_has_what_is_still_wanted_with_its_formulas(table, markup):
    answer(table, lambda roll: 19 if roll.who == ASH else None)
    post = text(table.get("post_dice", markup=markup), "textarea").replace("\\", "")
    assert "To forage: Survival check, DC 10. Roll 1d20 + 2." in post
    assert "Only if foraging succeeds. Food found: 1d6." in post
    assert ("Ash" in post, "Cora" in post) == (False, True)


@pytest.mark.parametrize(
    ("hours", "preset", "spares"),
    [
        (8, Preset.EXPEDITION, {"2nd, 3rd and 4th": "1d20 + 5 for each"}),
        (10, Preset.EXPEDITION, {"2nd, 3rd and 4th": "1d20 + 5 twice for each"}),
        (10, Preset.OF_2024, {"2nd and 3rd": "1d20 + 5 for each", "4th": "1d20 + 3"}),
    ],
)
def test_the_post_says_a_spare_roll_once_and_the_form_keeps_its_order(gm, hours, preset, spares):
    table = rolling(gm, preset=preset)
    resolve(table, terrain="forest", hours=hours)
    post = text(table.get("post_dice"), "textarea")
    assert post.count("To navigate") == 1 + len(spares)
    for turns, formula in spares.items():
        assert f"To navigate, {turns} time: Survival check, DC 15. Roll {formula}." in post
    rows = [each.text() for each in select(table.get("all_rolls"), ".grid-dice")]
    assert all("To navigate" in each for each in rows[:4])


def test_the_post_says_the_plan_that_its_dice_were_asked_for(table):
    table.revise(pace="fast")
    post = text(table.get("post_dice"), "textarea")
    assert "The plan: travel north at a normal pace, for 10 hours." in post


def test_an_old_school_search_says_what_its_die_is_for(gm):
    table = rolling(gm, old_school=True)
    table.submit("grid")
    table.post("place_party", hex="0510")
    resolve(table, hours=4, activities={ASH: Activity(Pursuit.SEARCH)})
    assert "To search the hex: 1d6, and the lower the likelier a find." in table.seat(ASH).sees()


def test_with_no_step_waiting_there_is_no_post(table):
    table.post("call_off")
    table.get("post_dice")
    assert "No step is waiting for dice" in table.notices()


def test_a_roll_made_twice_takes_the_two_faces_that_its_formula_asks_for():
    check = Check(THE_PARTY, Purpose.CALLED, PERCEPTION, 0, 10)
    keys = ("1/check #1/called/1/0/d20", "1/check #1/called/1/10/d4")
    roll = PendingRoll(1, Purpose.CALLED, 20, keys, check, bonus_dice=(BonusDice(1, 4),)).twice()
    assert words.formula(roll) == "1d20, twice"
    assert words.order_of_dice(roll) == "Then the d4, which is rolled if left out."
    assert list(roll.as_faces([7, 15]).values()) == [7, 15]
    assert list(roll.as_faces([7, 15, 3]).values()) == [7, 15, 3]
