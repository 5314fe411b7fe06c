"""Dice and tables on demand."""

from tests.rules.builders import ASH
from tests.table import errors, select, text, values
from tests.transfer.test_archives import loaded
from tests.world.test_import_previews import add


def roll(table, /, **typed):
    return table.submit("roll_on_demand", **{"again": "", "dice": "3d6+2"} | typed)


def dice_of(table, entry):
    buttons = select(table.get("dashboard"), f"button.die[hx-get*='/{entry.number}/die/']")
    return [each.attributes["hx-get"] for each in buttons]


def summary(table):
    return table.standing[-1].summary


def test_the_dialog_stays_open_with_the_result_and_the_same_dice(table):
    reply = roll(table, dice="2d6 x 10", about="Gold", secret=[])
    assert text(reply, ".added") == summary(table)
    assert summary(table).startswith("The GM rolls 2d6 × 10 (Gold): ")
    assert (values(reply)["dice"], "secret" in values(reply)) == (["2d6 × 10"], False)
    assert "The GM rolled 2d6 × 10 (Gold)" in table.seat(ASH).sees()


def test_bad_dice_are_pointed_out_and_nothing_is_rolled(table):
    before = table.standing
    assert (list(errors(roll(table, dice="lots"))), table.standing) == (["dice"], before)


def test_each_roll_has_its_own_dice_and_one_that_is_undone_comes_again(table):
    for _ in range(2):
        roll(table, dice="10d1000")
    first, second = (each.summary for each in table.standing[-2:])
    table.undo()
    roll(table, dice="10d1000")
    assert summary(table) == second != first
    table.undo(table.standing[-2])
    roll(table, dice="10d1000")
    assert summary(table) not in (first, second)


def test_a_secret_roll_is_shown_later(table):
    roll(table, about="Trap")
    player = table.seat(ASH)
    assert "Trap" not in player.sees()
    secret = select(table.get("reveal", 1), "[name=revealed]")[-1].attributes["value"]
    table.submit("reveal", 1, revealed=[secret])
    assert "3d6 + 2 (Trap)" in player.sees()


def test_a_tables_die_is_changed_even_after_later_steps(table):
    add(table, "Omens\n1 A crow\n2 1d4 owls")
    roll(table, table=table.game.tables[0].number, dice="not read")
    entry = table.standing[-1]
    table.step("day")
    for face, result in ((1, "A crow"), (2, "owls")):
        table.send(dice_of(table, entry)[0], face=face)
        assert f"{result}." in table.story(1)
    assert (len(dice_of(table, entry)), "A crow" in table.story(1)) == (2, False)
    table.submit("encounter_table", table.game.tables[0].number, text="1 A raven\n2 Bats")
    question = table.send(dice_of(table, entry)[0], face=1)
    assert "tables have changed" in text(question)
    table.agreeing(question)
    assert "A raven" in table.story(1)


def test_it_leaves_the_latest_step_open_to_change_and_to_undo(table):
    table.submit("call_check", who=[ASH], dc="10", damage="3")
    step = table.standing[-1]
    roll(table)
    rolled = summary(table)
    for face in (1, 20):
        assert table.send(dice_of(table, step)[0], face=face).status_code == 204
        assert summary(table) == rolled
    table.undo(step)
    assert (summary(table), step in table.standing) == (rolled, False)


def test_it_comes_while_an_encounter_and_a_players_die_wait_and_disturbs_neither(table):
    table.step("travel", encounters="forced", encounter_hour="2")
    table.share(own_dice=[ASH])
    table.submit("call_check", who=[ASH])
    before = table.party, table.game.campaign.waiting
    assert None not in (before[0].today.encounter, before[1])
    roll(table)
    table.send(dice_of(table, table.standing[-1])[0], face=6)
    assert "3d6" in summary(table)
    table.undo()
    assert (table.party, table.game.campaign.waiting) == before


def test_a_rolls_die_can_be_changed_on_another_server(table):
    roll(table, dice="1d4 x 10 - 50")
    theirs = loaded(table.get("campaign_file").content)
    for face in (1, 2):
        theirs.send(dice_of(theirs, theirs.standing[-1])[0], face=face)
    assert summary(theirs) == "In secret, the GM rolls 1d4 × 10 − 50: −30."
