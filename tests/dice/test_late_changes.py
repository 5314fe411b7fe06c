"""A reply that changes its orders along with its dice."""

import pytest

from rules.core.dice import Purpose
from tests.dice.asking import answer, rolling, rolls, wanted
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import text


@pytest.fixture
def table(gm):
    """Ash navigates with advantage, for the slow pace."""
    table = rolling(gm)
    table.step(terrain="forest", pace="slow")
    return table


def changed(table):
    return text(table.get("dashboard"), "#changed-since")


def count_it(table):
    return table.post("count_changes", day_and_step=table.game.day_and_step)


def navigation(table):
    return next(ticket for ticket, e in wanted(table).items() if e.purpose is Purpose.NAVIGATE)


def test_a_late_order_can_count_and_the_dice_that_are_in_stay(table):
    answer(table, lambda roll: 19 if roll.who == ASH else None)
    assert not changed(table)
    assert text(table.get("all_rolls"), ".roller") == "Bryn"
    table.seat(CORA).submit("play_orders", CORA, activity="forage:")
    assert "Changed since you asked: Cora’s activity in camp." in changed(table)
    count_it(table)
    assert not changed(table)
    assert {each.who for each in wanted(table).values()} == {BRYN, CORA}
    answer(table, lambda roll: 18)
    assert "Ash navigates in hour 1: 19 (typed)" in rolls(table)
    assert "Cora forages" in rolls(table)
    played = table.party
    table.undo()
    table.redo()
    assert table.party == played


@pytest.mark.parametrize(
    ("typed", "change", "is_asked_again"),
    [
        ({"total": "24"}, {"pace": "fast"}, True),
        ({"total": "24"}, {"direction": "east"}, False),
        ({"faces": "19 18"}, {"pace": "fast"}, False),
    ],
)
def test_a_total_is_asked_for_again_if_its_advantage_has_gone(table, typed, change, is_asked_again):
    table.revise(hours="9")
    count_it(table)
    first = navigation(table)
    table.send(f"{table.url('roll')}?key={first}", **typed)
    table.revise(**change)
    assert "the plan" in changed(table)
    count_it(table)
    assert (first in wanted(table)) == is_asked_again


def test_a_plan_that_needs_no_dice_goes_ahead_and_a_second_click_does_nothing(table):
    table.revise(kind="camp")
    count_it(table)
    count_it(table)
    assert (table.party.day, table.party.feet) == (2, 0)
    assert "No step of the plan is waiting" in table.notices()


def test_a_run_says_that_a_change_would_count_from_its_first_day(gm):
    table = rolling(gm)
    table.step("days", terrain="forest")
    table.revise(direction="east")
    assert "from day" not in changed(table)
    answer(table, lambda roll: 19)
    assert "It would count from day 1" in changed(table)
    count_it(table)
    while wanted(table):
        answer(table, lambda roll: 19)
    assert "24 miles east" in table.story(1)
