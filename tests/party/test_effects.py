import pytest

from campaign.words import faces_in
from tests.rules.builders import ASH
from tests.table import errors, text


def rolls(table):
    return text(table.get("journal"), ".rolls")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("+1d4", "+1d4"), ("D6", "+1d6"), ("− 2d4 + 1", "−2d4+1"), ("-2", "−2"), ("3", "+3")],
)
def test_a_bonus_is_a_number_or_dice(table, typed, shown):
    table.submit("add_effect", ASH, name="Omen", bonus=typed)
    assert text(table.get("party"), ".effect span") == f"Omen: {shown} on checks"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1d4+1d6", "one kind of dice"),
        ("5d4", "1 to 4 dice"),
        ("0d4", "1 to 4 dice"),
        ("d0", "d12 or d20"),
        ("d4+31", "Enter -30 to 30."),
    ],
)
def test_dice_that_an_effect_cannot_have_are_refused(table, typed, message):
    assert message in errors(table.submit("add_effect", ASH, name="Omen", bonus=typed))["bonus"]


def test_an_effects_die_can_be_changed(table):
    table.submit("add_effect", ASH, name="Guidance", bonus="1d4")
    table.step("travel")
    entry, key = table.standing[-1], "1/hour 1/navigate/1/3/d4"
    face = faces_in(entry.logs.get().events)[key].value % 4 + 1
    address = f"{table.url('change_die', entry.number)}?key={key}"
    table.agreeing(table.send(address, key=key, face=face))
    assert f"+ {face} (typed) (Guidance, 1d4)" in rolls(table)
