import re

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
    assert text(table.get("member_conditions", ASH), ".effect span") == f"Omen: {shown} on checks"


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


@pytest.fixture
def baned(table):
    """Ash's player, asked to navigate with advantage at + 5 − 1d4."""
    table.share(own_dice=[ASH])
    table.submit("add_effect", ASH, name="Bane", bonus="-1d4", edge="1")
    table.step("travel", hours="1")
    return table.seat(ASH)


def test_a_player_rolls_an_effects_dice_with_their_d20s(table, baned):
    (address,) = baned.rolls()
    assert "2d20 (keep the higher) − 1d4 + 5" in text(baned.client.get(address))
    assert errors(baned.send(address, faces="7 15 5")) == {"faces": "A d4 shows 1 to 4."}
    baned.send(address, faces="7 15 3")
    assert "− 3 (typed) (Bane, 1d4) = 17 against" in rolls(table)


@pytest.mark.parametrize("total", [5, 22, 24])
def test_a_typed_total_has_the_effects_dice_in_it(table, baned, total):
    (address,) = baned.rolls()
    assert "between 2 and 24" in errors(baned.send(address, total="25"))["total"]
    baned.send(address, total=total)
    assert f"(Bane, 1d4) = {total} against" in rolls(table)


def test_an_effect_that_begins_after_a_players_roll_has_its_dice_rolled_for_them(table):
    table.share(own_dice=[ASH])
    ash = table.seat(ASH)
    table.step("travel", hours="9", terrain="forest")
    ash.send(ash.rolls()[0], faces="20")
    table.submit("add_effect", ASH, name="Guidance", bonus="1d4")
    ash.send(ash.rolls()[0], faces="10")
    assert re.search(r"20 \(typed\) \+ 5 \+ [1-4] \(Guidance, 1d4\)", rolls(table))
