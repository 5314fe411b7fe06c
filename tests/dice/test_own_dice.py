import json

import pytest

from rules.core.units import MILE
from tests.factories import CampaignFactory
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import Player, Table, errors, soup, text, values


@pytest.fixture
def ash(table):
    table.share(own_dice=[ASH, BRYN, CORA])
    return table.seat(ASH)


def asked(table):
    """Each roll with its roller's name, which the page gives only at the head of a list."""
    rows = []
    for own in soup(table.get("dashboard")).select("#wanted ul"):
        name = (own.select_one("b") or own.find_previous("b")).extract().text[:-1]
        rows += [f"{name}. {row.text.strip()}" for row in own.select("li > span:first-child")]
    return rows


def roll_the_rest(table):
    button = soup(table.get("dashboard")).select_one("#roll-the-rest")
    return table.send(button["hx-post"], **json.loads(button["hx-vals"]))


def rolls(table):
    return text(table.get("journal"), ".rolls")


def test_a_step_applies_nothing_until_its_rolls_are_in(table, ash):
    before = table.party
    table.submit("exhaustion", CORA, amount="3")
    table.step("travel", hours="9")
    assert (table.party.feet, table.party.today) == (0, before.today)
    assert (
        asked(table)[-1]
        == "Cora. Against the march in hour 9: Constitution save, DC 11, with disadvantage."
    )
    roll_the_rest(table)
    assert (asked(table), table.party.today.hours) == ([], 9)


def test_tapped_dice_are_the_campaigns_own(gm, table, ash):
    unasked = Table(gm, CampaignFactory(gm=gm))
    unasked.step(hours="10")
    table.step(hours="10")
    while asked(table):
        roll_the_rest(table)
    assert rolls(table) == rolls(unasked)


@pytest.mark.parametrize("typed", [{"faces": "4 17"}, {"faces": "[4, 17]"}, {"faces": "4 and 17"}])
def test_typed_faces_are_used_and_marked(table, ash, typed):
    table.submit("call_check", who=[ASH], edge="1")
    ash.send(ash.rolls()[0], **typed)
    assert "4 (typed) and 17 (typed) + 3 = 20" in rolls(table)


@pytest.mark.parametrize(("edge", "formula"), [(0, "1d20 + 3"), (-1, "2d20 (keep the lower) + 3")])
def test_a_forums_total_has_the_bonus_in_it_and_invents_no_other_die(table, ash, edge, formula):
    table.submit("call_check", who=[ASH], edge=edge, occasion="the rotten bridge")
    assert "The rotten bridge. Perception check" in ash.sees("#wanted")
    assert formula in text(ash.client.get(ash.rolls()[0]))
    ash.send(ash.rolls()[0], total="14")
    assert "check: 11† + 3 = 14" in rolls(table)


def test_the_mark_of_a_typed_total_is_explained_once(table, ash):
    table.submit("call_check", who=[ASH])
    ash.send(ash.rolls()[0], faces="9")
    assert "typed total" not in rolls(table)
    for total in ("14", "15"):
        table.submit("call_check", who=[ASH])
        ash.send(ash.rolls()[0], total=total)
    for told in (rolls(table), text(table.get("post_days", 1), "textarea")):
        assert (told.count("† + 3"), told.count("† Worked back from a typed total.")) == (2, 1)


def test_the_mark_is_explained_in_the_dialogs_that_show_its_die(table, ash):
    table.share(hides_dcs=True)
    table.submit("call_check", who=[ASH], dc="12")
    ash.send(ash.rolls()[0], total="14")
    die = soup(table.get("journal")).select_one("button.die")["hx-get"]
    for told in (text(table.client.get(die)), text(table.get("reveal", 1))):
        assert (told.count("11† + 3"), told.count("† Worked back from a typed total.")) == (1, 1)


def test_a_total_for_a_bonus_that_has_since_changed_is_asked_for_again(table, ash):
    table.submit("call_check", who=[ASH])
    (address,) = ash.rolls()
    drawn = values(ash.client.get(address))
    table.submit("edit_member", ASH, wisdom="20")
    refusal = ash.send(address, **drawn | {"total": "14"})
    assert errors(refusal) == {"total": "This roll is now 1d20 + 5. Type the total for that."}
    ash.send(address, **values(refusal) | {"total": "16"})
    assert "11† + 5 = 16" in rolls(table)


def test_a_total_of_hit_dice_is_their_sum(table, ash):
    table.submit("hit_points", BRYN, amount="1")
    table.submit("short_rest", dice_2="3")
    bryn = table.seat(BRYN)
    bryn.send(bryn.rolls()[0], total="17")
    assert table.party.character(BRYN).hp == 18


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"faces": "21"}, {"faces": "A d20 shows 1 to 20."}),
        ({"faces": "0"}, {"faces": "A d20 shows 1 to 20."}),
        ({"faces": "3 4"}, {"faces": "This roll has 1 die."}),
        ({"faces": "nat 20"}, {"faces": "Type each die’s face, such as 7 or 7 15."}),
        ({"total": "24"}, {"total": "This roll comes to between 4 and 23."}),
        ({}, {"faces": "Type either the faces or the total."}),
    ],
)
def test_a_roll_that_the_die_cannot_make_is_refused(table, ash, typed, message):
    table.submit("call_check", who=[ASH])
    assert errors(ash.send(ash.rolls()[0], **typed)) == message
    assert len(ash.rolls()) == 1


def test_a_player_rolls_once_and_only_for_their_own(table, ash):
    table.submit("call_check", who=[ASH, BRYN])
    (mine,), bryn = ash.rolls(), table.seat(BRYN)
    ash.send(ash.url("play_roll") + "?" + bryn.rolls()[0].partition("?")[2], faces="1")
    ash.send(mine, total="5")
    ash.send(mine, faces="20")
    bryn.send(bryn.rolls()[0], faces="19")
    assert "2† + 3" in rolls(table)
    assert "19 (typed) + 2" in rolls(table)


def test_a_second_click_on_roll_for_everyone_leaves_the_next_rolls_alone(table, ash):
    table.step("days", days="2", role_2="sentry")
    button = soup(table.get("dashboard")).select_one("#roll-the-rest")
    for _ in range(2):
        table.send(button["hx-post"], **json.loads(button["hx-vals"]))
    assert asked(table)


def test_a_waiting_step_is_stored_and_keeps_orders_given_meanwhile(table, ash):
    table.step(role_2="sentry")
    ash.submit("play_orders", ASH, role="tracker")
    later = Player(ash.held)
    later.send(later.rolls()[0], faces="20")
    assert (table.party.day, table.party.feet) == (2, 24 * MILE)
    assert table.plan()["role_1"] == ["tracker"]


@pytest.mark.parametrize("undone", [False, True])
def test_a_typed_total_stands_though_the_bonus_changed_while_the_step_waited(table, ash, undone):
    table.submit("add_effect", ASH, name="Blessed", bonus="+2")
    table.submit("call_check", who=[ASH])
    table.undo() if undone else table.submit("add_effect", ASH, name="Blessed", bonus="+4")
    assert f"1d20 + {3 if undone else 7}" in text(ash.client.get(ash.rolls()[0]))
    ash.send(ash.rolls()[0], total="14")
    assert "= 14 against DC 15" in rolls(table)


def test_no_other_step_is_taken_until_it_is_called_off(table, ash):
    table.step()
    assert "waiting for dice" in text(table.submit("skip_days"))
    table.post("call_off")
    table.submit("skip_days")
    assert (table.party.day, ash.rolls()) == (2, [])


def test_undoing_the_step_before_it_calls_it_off(table, ash):
    table.submit("skip_days")
    table.step()
    table.undo()
    assert asked(table) == []


def test_what_is_planned_or_ordered_during_a_wait_is_for_the_next_day(table, ash):
    table.step(role_2="sentry")
    table.revise(direction="west")
    ash.post("play_keep_orders", ASH)
    ash.send(ash.rolls()[0], faces="20")
    assert "24 miles north" in table.story(1)
    assert table.plan()["direction"] == ["west"]
    assert "Orders are in from Ash" in text(table.get("dashboard"))


def test_a_stretch_is_asked_for_with_its_bonus_and_its_passage_in_view(table, ash):
    table.submit("edit_member", ASH, dexterity="16")
    passage = table.submit("quick_passage", kind="squeeze")["HX-Redirect"]
    table.send(f"{passage}go/", extent="member", day_and_step=table.plan()["day_and_step"])
    assert "The next stretch: 1d6 + 3 against 5." in ash.sees("#wanted")
    assert "The 60 ft squeeze" in ash.sees("#crossing")
    ash.send(ash.rolls()[0], total="8")
    assert "5† + 3 = 8" in rolls(table)


def test_only_the_gm_is_told_why_a_waiting_step_cannot_go_on(table, ash):
    table.submit("short_rest", dice_1="1")
    ash.submit("play_hit_dice", ASH, amount="0")
    assert "Tell the GM" in text(ash.send(ash.rolls()[0], tap="on"))
    assert not soup(table.get("dashboard")).select("#roll-the-rest")
    assert "Ash has 0 hit dice left" in text(table.submit("all_rolls", rest=""))


def test_a_dialog_left_open_does_not_answer_another_check(table, ash):
    table.submit("call_check", who=[ASH], occasion="the bridge")
    (address,) = ash.rolls()
    drawn, rest = (
        values(ash.client.get(address)),
        soup(table.get("dashboard")).find(id="roll-the-rest"),
    )
    table.post("call_off")
    table.submit("call_check", who=[ASH], occasion="the cliff")
    ash.send(address, **drawn | {"total": "14"})
    table.send(rest["hx-post"], **json.loads(rest["hx-vals"]))
    assert "no longer wanted" in ash.sees("#notices")
    assert asked(table) == ["Ash. The cliff. Perception check, DC 15."]


def test_in_a_run_each_request_names_its_day(table, ash):
    table.step("days", days="2", role_2="sentry")
    for day in (1, 2):
        assert f"Ash. Day {day}. To navigate in hour 1" in ash.sees("#wanted")
        assert f"Day {day}. To navigate" in text(ash.client.get(ash.rolls()[0]))
        ash.send(ash.rolls()[0], faces="20")


def test_a_tapped_roll_stays_on_its_players_page_until_the_next_step(table, ash):
    table.post("curtain", drawn="on")
    table.submit("call_check", who=[ASH, BRYN])
    ash.send(ash.rolls()[0], tap="on")
    rolled = ash.sees("#notices").removesuffix(".")
    assert f"{rolled} on 1d20 + 3. Perception check" in text(table.get("dashboard"), "#made-rolls")
    roll_the_rest(table)
    assert rolled in ash.sees("#made-rolls summary")
    assert f"check: {rolled.split()[-1]} + 3" in rolls(table)
    assert "Bryn" not in ash.sees("#made-rolls")
    table.submit("skip_days")
    assert not ash.sees("#made-rolls")


def test_the_rolls_of_an_undone_step_are_no_longer_shown(table, ash):
    table.submit("call_check", who=[ASH])
    ash.send(ash.rolls()[0], total="14")
    assert "Ash rolled a total of 14" in ash.sees("#made-rolls")
    table.undo()
    assert not ash.sees("#made-rolls")


def test_only_a_characters_last_five_rolls_are_kept(table, ash):
    table.step("days", days="7", role_2="sentry")
    for face in range(11, 18):
        ash.send(ash.rolls()[0], faces=face)
    assert [each.faces for each in table.game.campaign.sharing.rolled] == [
        (n,) for n in range(13, 18)
    ]


def test_orders_changed_during_a_wait_say_that_they_are_for_later(table, ash):
    table.step(role_2="sentry")
    assert "counts once they are done" in text(ash.get("play_orders", ASH))
    ash.submit("play_orders", ASH, role="tracker", food="half")
    assert "given for later" in ash.sees()
    assert "keeps your earlier orders (Role: Navigator; Food: Full)" in ash.sees()
    ash.send(ash.rolls()[0], faces="20")
    assert ("Orders given" in ash.sees(), "later" in ash.sees()) == (True, False)


def test_orders_given_while_a_check_waits_are_for_today(table, ash):
    table.submit("call_check", who=[ASH])
    ash.submit("play_orders", ASH, food="half")
    assert "later" not in ash.sees()
    roll_the_rest(table)
    table.share(own_dice=[])
    table.step()
    assert "Orders are in" not in text(table.get("dashboard"))
