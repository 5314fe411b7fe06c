from campaign.journal.writing import new_token
from tests.history.model import everything
from tests.rules.builders import ASH, BRYN
from tests.table import soup, text
from tests.transfer.test_archives import loaded


def redo_button(table):
    return soup(table.get("dashboard")).select_one(".redo").get("title", "")


def test_redo_puts_back_the_latest_undo_first(table):
    table.step("days", days="2")
    table.submit("hit_points", BRYN, amount="-5")
    before = everything(table)
    assert redo_button(table) == ""
    table.undo()
    table.undo()
    assert redo_button(table) == "Redo: go on, days 1–2"
    table.redo()
    assert "Redone: go on, days 1–2." in table.notices()
    assert (table.party.day, table.party.character(BRYN).hp) == (3, 24)
    table.redo()
    assert (everything(table), redo_button(table)) == (before, "")


def test_redo_plays_nothing_again(table):
    table.step()
    feet = table.party.feet
    table.undo()
    table.submit("terrain", 2, difficult="on")
    table.redo()
    assert table.party.feet == feet


def test_something_new_ends_it_and_a_change_outside_the_journal_does_not(table):
    table.step()
    table.undo()
    table.revise(direction="west")
    table.submit("write_up", 1, notes="Hm.")
    undo = table.campaign.undos.get().pk
    table.seat(ASH).submit("play_hit_points", ASH, amount="-1")
    assert redo_button(table) == ""
    table.post("redo", undo)
    assert (table.party.day, "can no longer be redone" in table.notices()) == (1, True)


def test_a_second_tab_does_not_redo_the_next_thing(table):
    table.step()
    table.step()
    table.undo()
    table.undo()
    undo = table.campaign.undos.last().pk
    table.post("redo", undo)
    table.post("redo", undo)
    assert table.party.day == 2


def test_tomorrows_plan_comes_back_with_the_orders_given_meanwhile(table):
    table.step()
    table.revise(direction="west")
    table.undo()
    assert table.plan()["direction"] == ["north"]
    table.seat(ASH).submit("play_orders", ASH, role="tracker")
    table.redo()
    assert (table.plan()["direction"], table.plan()["role_1"]) == (["west"], ["tracker"])


def test_a_step_that_was_called_off_waits_again_with_its_typed_dice(table):
    table.step()
    table.share(own_dice=[ASH, BRYN])
    table.submit("call_check", who=[ASH, BRYN])
    ash, bryn = table.seat(ASH), table.seat(BRYN)
    ash.send(ash.rolls()[0], faces="17")
    table.undo()
    assert "The step that waits for dice is called off." in table.notices()
    table.redo()
    assert ash.rolls() == []
    bryn.send(bryn.rolls()[0], faces="2")
    assert "17 (typed)" in text(table.get("journal"), ".rolls")


def test_a_step_is_not_redone_over_one_that_waits(table):
    table.step()
    table.undo()
    table.share(own_dice=[ASH])
    table.step()
    table.redo()
    assert "Call it off to redo." in table.notices()
    table.post("call_off")
    table.redo()
    assert table.party.day == 2


def test_what_can_be_redone_travels_in_the_campaign_file(table):
    table.step("days", days="3")
    before = everything(table)
    table.agreeing(table.back_to(2))
    theirs = loaded(table.get("campaign_file").content)
    theirs.redo()
    assert everything(theirs) == before


def test_any_kind_of_click_counts_once(table):
    token = new_token()
    for _ in range(2):
        table.submit("cave", 0, name="The Maw", token=token)
    assert len(table.game.caves) == 1


def test_ticks_sent_from_one_drawing_of_a_form_all_count(table):
    token = new_token()
    table.share(own_dice=[ASH], token=token)
    table.share(own_dice=[ASH, BRYN], token=token)
    assert table.game.campaign.sharing.own_dice == (ASH, BRYN)
