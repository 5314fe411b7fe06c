import json

import pytest

from rules.state.places import Spot
from tests.party.arranging import set_party
from tests.rules.builders import ASH, BRYN, CORA, changed, line_of
from tests.table import errors, select, values


@pytest.fixture
def ash(table):
    return table.seat(ASH)


def rations(table, holder=ASH):
    return line_of(table.party, "Rations", holder)


def press_in_dialog(player, line, label):
    buttons = select(player.get("play_gear", line.number), "footer button")
    (given,) = (each.attributes for each in buttons if each.text() == label)
    return player.send(
        given["hx-post"], **{given["name"]: given["value"]} if "name" in given else {}
    )


def ways_back(player):
    return [each.attributes for each in select(player.get("play"), "[id^=put-back]")]


def put_back(player, button):
    return player.send(button["hx-post"], **json.loads(button["hx-vals"]))


def test_a_player_keeps_food_private_and_shares_it_again(table, ash):
    press_in_dialog(ash, rations(table), "Keep private")
    assert rations(table).private
    assert "Rations private" in ash.sees(f"#gear-{ASH}")
    press_in_dialog(ash, rations(table), "Share with others")
    assert not rations(table).private
    assert table.standing[-1].summary == "Rations (Ash) is no longer private."


def test_a_player_takes_from_the_stores_and_from_nobody_else(table, ash):
    table.submit("catalog", 0, item="Torch", quantity="5")
    torches = line_of(table.party, "Torch").number
    ash.submit("play_take_from_stores", ASH, line=torches, quantity="2")
    assert [line_of(table.party, "Torch", each).quantity for each in (ASH, None)] == [2, 3]
    refusal = ash.submit("play_take_from_stores", ASH, line=rations(table, BRYN).number)
    assert errors(refusal) == {"line": "That is no longer in the stores."}


def test_the_stores_are_out_of_reach_underground(table, ash):
    opened = values(ash.get("play_take_from_stores", ASH))
    set_party(table.campaign, changed(table.party, ASH, spot=Spot(90, 91)))
    before = table.party
    ash.post("play_take_from_stores", ASH, **opened)
    assert "The stores are out of Ash’s reach." in ash.sees("#notices")
    assert table.party == before


def test_what_a_player_removes_can_be_put_back_as_it_was(table, ash):
    before = table.party
    press_in_dialog(ash, rations(table), "Remove")
    (button,), (in_another_tab,) = ways_back(ash), ways_back(ash)
    put_back(ash, button)
    assert (table.party, ways_back(ash)) == (before, [])
    table.submit("hand_over", rations(table).number, taker=BRYN)
    put_back(ash, in_another_tab)
    assert [line.name for line in table.party.held_by(ASH)] == ["Waterskin"]


def test_the_way_back_lasts_through_the_next_day(table, ash):
    press_in_dialog(ash, rations(table), "Remove")
    table.submit("skip_days", days="1")
    assert ways_back(ash)
    table.submit("skip_days", days="1")
    assert not ways_back(ash)


def test_a_player_puts_back_only_what_they_removed_themselves(table, ash):
    ashs, bryns = rations(table), rations(table, BRYN)
    table.post("remove_gear", ashs.number)
    press_in_dialog(table.seat(BRYN), bryns, "Remove")
    before = table.party
    for line in (ashs, bryns):
        ash.post("play_put_back", ASH, line=line.number)
    assert (table.party, ways_back(ash)) == (before, [])


def test_both_players_hear_of_a_hand_over_until_it_is_undone(table, ash):
    bryn, cora = table.seat(BRYN), table.seat(CORA)
    ash.submit("play_hand_over", rations(table).number, quantity="4")
    told = "Rations × 4: from Ash to Bryn."
    assert told in ash.sees("#notices")
    assert [told in each.sees("#hand-overs") for each in (ash, bryn, cora)] == [True, True, False]
    table.undo()
    assert not bryn.sees("#hand-overs")


def test_a_player_hears_of_coins_from_the_gm(table, ash):
    table.submit("purse", 0, amount="3 gp")
    table.submit("share_coins", 0)
    assert "1 gp each from the party’s purse to Ash, Bryn and Cora." in ash.sees("#hand-overs")


def test_in_town_a_player_pays_unless_they_say_otherwise(table, ash):
    table.submit("purse", ASH, amount="5 gp")
    ash.submit("play_take_gear", ASH, name="Bedroll")
    table.revise(kind="town")
    ash.submit("play_take_gear", ASH, name="Bedroll")
    assert table.party.character(ASH).purse == 400
    assert "Bedroll for Ash, paid for with 1 gp." in ash.sees("#notices")
    too_dear = ash.submit("play_take_gear", ASH, name="Bedroll", quantity="5")
    assert errors(too_dear) == {"name": "That costs 5 gp, and you have 4 gp."}


def test_putting_back_goes_with_its_removal_and_outlasts_a_changed_die(table, ash):
    table.step("travel", terrain="forest")
    step, before = table.standing[-1], rations(table)
    press_in_dialog(ash, before, "Remove")
    removal = table.standing[-1]
    put_back(ash, *ways_back(ash))
    die = f"{table.url('change_die', step.number)}?key=1/hour 1/navigate/{ASH}/0/d20"
    miles = set()
    for face in (1, 20):
        table.agreeing(table.send(die, face=face))
        miles.add(table.party.feet)
        assert (rations(table), ways_back(ash)) == (before, [])
    assert len(miles) == 2
    table.agreeing(table.undo(removal))
    assert (table.standing[-1], rations(table)) == (step, before)
