import pytest

from tests.rules.builders import ASH
from tests.table import text


@pytest.mark.parametrize(
    ("route", "place", "beneath"),
    [
        ("dashboard", "Today", ""),
        ("gear", "Party", "Gear"),
        ("caves", "World", "Caves"),
        ("forecast", "World", "Forecast"),
        ("settings", "Rules", "Settings"),
    ],
)
def test_a_page_marks_its_place_in_the_menu_and_itself_beneath(table, route, place, beneath):
    page = table.get(route)
    assert text(page, ".masthead nav [aria-current]") == place
    assert text(page, "main nav [aria-current]") == beneath


def test_undo_names_a_whole_day_by_its_number_and_anything_else_in_full(table):
    table.step()
    assert text(table.get("party"), "#undo") == "Undo day 1"
    table.submit("hit_points", ASH, amount="-3")
    assert text(table.get("party"), "#undo").startswith("Undo: Ash loses 3 hit points")
