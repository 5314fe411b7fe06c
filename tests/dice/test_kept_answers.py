"""Answers outlast whatever stops the day."""

import pytest

from rules.core.dice import Die, Purpose
from rules.state.choices import Direction
from rules.state.custom_rules import CustomRule, StopTheDay, When
from rules.state.plan import Activity, Pursuit
from rules.state.slots import Slots
from tests.custom.writing import give
from tests.dice.asking import answer, resolve, rolling, rolls, waits, wanted
from tests.history.test_changing_dice import change_die
from tests.party.test_who_goes import leave
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import text
from tests.transfer.test_archives import loaded

FORAGING = {CORA: Activity(Pursuit.FORAGE)}
IN_CAMP, ON_THE_MARCH = "17 (typed)", "18 (typed)"


def faces(roll):
    return {"camp": 17, "hour 9": 18, "hour 10": 18}.get(roll.place, 19)


@pytest.fixture
def met(gm):
    table = rolling(gm)
    resolve(table, met_in_hour=3, activities=FORAGING)
    answer(table, faces)
    assert table.party.today.encounter
    return table


def is_finished_with_the_answers(table):
    told = rolls(table)
    return (table.party.day, told.count(ON_THE_MARCH), told.count(IN_CAMP)) == (2, 6, 1)


def test_going_on_from_an_encounter_does_not_ask_again(met):
    assert 18 not in met.standing[-1].faces.values()
    met.step("ignore")
    assert is_finished_with_the_answers(met)


@pytest.mark.parametrize("secret", [True, False])
def test_nor_does_going_on_from_a_rule_that_stopped_the_day(gm, secret):
    table = rolling(gm)
    give(table, CustomRule(90, "Omen", When.DAWN, secret=secret, on_failure=(StopTheDay(),)))
    resolve(table, activities=FORAGING)
    answer(table, faces)
    assert table.party.today.halt
    table.step()
    assert is_finished_with_the_answers(table)


def test_nor_does_going_on_from_a_hidden_location_and_a_search_is_foreseen(gm):
    table = rolling(gm)
    table.submit("grid")
    table.post("place_party", hex="0501")
    table.submit("location", 0, name="Lair", hex="0502", prominence="hidden", stops_day="every")
    resolve(table, direction=Direction.SOUTH, activities={CORA: Activity(Pursuit.SEARCH)})
    answer(table, faces)
    assert table.party.today.stopped_at
    table.step()
    assert is_finished_with_the_answers(table)


def test_a_check_meanwhile_neither_uses_nor_loses_them(met):
    met.submit("call_check", who=[ASH])
    answer(met, lambda roll: 5)
    met.undo()
    met.submit("call_check", who=[ASH])
    met.post("call_off")
    met.submit("call_check", who=[ASH])
    answer(met, lambda roll: 5)
    met.step("ignore")
    assert is_finished_with_the_answers(met)


def test_camping_there_drops_the_march_and_keeps_the_camp(met):
    met.step("camp_there")
    met.step()
    assert (met.party.day, ON_THE_MARCH in rolls(met), IN_CAMP in rolls(met)) == (2, False, True)


def test_they_come_back_with_an_undo_and_a_redo(met):
    met.step("ignore")
    met.undo()
    met.undo()
    met.redo()
    met.step("ignore")
    assert is_finished_with_the_answers(met)


def test_they_go_with_the_step_that_they_were_given_for(met):
    first = met.standing[-1].inputs
    met.undo()
    met.step()
    assert met.game.campaign.waiting.step["plan"]["leg"] == first["plan"]["leg"]
    assert len(wanted(met)) == 13


def test_they_are_in_the_campaign_file(met):
    table = loaded(met.get("campaign_file").content)
    table.step("ignore")
    assert is_finished_with_the_answers(table)


def test_a_player_who_has_seen_their_roll_cannot_change_the_order_for_it(met):
    met.post("show_encounter", day_and_step=met.game.day_and_step)
    cora = met.seat(CORA)
    cora.submit("play_orders", CORA, activity="cook:")
    met.step("ignore")
    assert is_finished_with_the_answers(met)
    assert met.game.plan.activities[CORA].pursuit is Pursuit.COOK


def test_but_the_gm_can(met):
    met.seat(CORA).submit("play_orders", CORA, activity="cook:")
    met.revise("camp", activity_3="mend_gear:")
    met.step("ignore")
    assert (met.party.day, IN_CAMP in rolls(met)) == (2, False)


def test_a_changed_die_comes_to_the_spare_answers(gm):
    table = rolling(gm)
    resolve(table, terrain="forest", hours=8)
    answer(table, lambda roll: 16 if roll.only_if and roll.purpose is Purpose.NAVIGATE else 19)
    assert "16 (typed)" not in rolls(table)
    assert change_die(table, "navigate", face="1").status_code == 204
    assert rolls(table).count("16 (typed)") == 1


@pytest.fixture
def traveled(gm):
    table = rolling(gm)
    table.revise("camp", activity_3="forage:")
    table.step("travel", hours="10")
    assert waits(table, faces) == 1
    assert (table.party.day, table.party.today.hours, IN_CAMP in rolls(table)) == (1, 10, False)
    return table


@pytest.mark.parametrize("steps", [[], ["camp"]])
def test_a_leg_by_itself_asks_for_the_evening_too(traveled, steps):
    for each in steps:
        traveled.step(each)
    traveled.step()
    assert is_finished_with_the_answers(traveled)


def test_the_evenings_answers_outlast_a_changed_die_of_the_leg(traveled):
    assert change_die(traveled, "march", face="20").status_code == 204
    traveled.step()
    assert (traveled.party.day, IN_CAMP in rolls(traveled)) == (2, True)


def test_after_a_leg_only_a_new_order_for_camp_is_asked_for(traveled):
    traveled.seat(ASH).submit("play_orders", ASH, activity="forage:")
    traveled.step()
    assert {(each.who, each.place) for each in wanted(traveled).values()} == {(ASH, "camp")}


def test_the_plan_names_the_orders_in_it_that_came_too_late_for_today(traveled):
    def too_late():
        return text(traveled.get("dashboard"), "#too-late")

    traveled.seat(ASH).submit("play_orders", ASH, activity="cook:", food="half")
    assert not too_late()
    traveled.seat(CORA).submit("play_orders", CORA, activity="cook:", role="tracker")
    assert too_late().endswith("tomorrow: Cora’s role and Cora’s activity in camp.")
    traveled.step()
    traveled.post("call_off")
    traveled.revise("camp", activity_3="mend_gear:")
    assert not too_late()


def test_a_leg_asks_once_though_the_evening_would_be_refused_for_want_of_supplies(gm):
    table = rolling(gm)
    for line in table.party.gear:
        table.post("remove_gear", line.number)
    table.step("travel", hours="10")
    assert (waits(table, faces), table.party.today.hours) == (1, 10)


def test_a_leg_that_ends_leaves_nothing_for_the_next(gm):
    table = rolling(gm)
    table.step("travel", terrain="forest", hours="2", role_2="sentry")
    answer(table, lambda roll: 19)
    table.step("travel", terrain="forest", navigation_dc="20")
    assert len(wanted(table)) > 1


def test_a_crossing_meanwhile_leaves_no_spare_answers_for_the_next(gm):
    table = rolling(gm)
    give(table, CustomRule(90, "Omen", When.DAWN, secret=True, on_failure=(StopTheDay(),)))
    resolve(table)
    answer(table, faces)
    passage = table.submit("quick_passage", kind="squeeze")["HX-Redirect"]
    table.send(f"{passage}go/", extent="member", day_and_step=table.plan()["day_and_step"])
    answer(table, lambda roll: 6)
    assert table.party.today.halt
    left = table.game.campaign.sharing.kept[-1].left
    assert {key.split("/")[2] for key in left} == {"navigate", "forage", "food", "water", "march"}


def test_answers_for_one_passage_are_not_those_for_another():
    def slot(place):
        return Slots().of(Die(1, place, Purpose.CAVE, 6, ASH)).key

    assert slot("passage 4 stretch 1") == slot("passage 4 stretch 2") != slot("passage 5 stretch 1")


@pytest.mark.parametrize(("is_shown", "asked"), [(True, {(CORA, "camp")}), (False, set())])
def test_at_a_stop_that_they_know_of_a_player_can_choose_what_they_have_not_rolled_for(
    gm, is_shown, asked
):
    table = rolling(gm)
    resolve(table, met_in_hour=3)
    answer(table, faces)
    if is_shown:
        table.post("show_encounter", day_and_step=table.game.day_and_step)
    table.seat(CORA).submit("play_orders", CORA, activity="forage:")
    table.step("ignore")
    assert {(each.who, each.place) for each in wanted(table).values()} == asked


def test_at_a_stop_the_orders_say_which_changes_count_today(met):
    def told(number):
        return text(met.seat(number).get("play_orders", number))

    assert "counts once they are done" in told(ASH)
    met.post("show_encounter", day_and_step=met.game.day_and_step)
    assert "still counts today, except to your role, which is for tomorrow." in told(ASH)
    assert "except to your role or what you do in camp, which is" in told(CORA)
    ash = met.seat(ASH)
    ash.submit("play_orders", ASH, role="tracker", food="half")
    assert "for later" not in ash.sees()
    assert "The rest of today keeps these earlier orders (Role: Navigator)." in ash.sees()


def test_votes_stay_spent_at_a_stop_that_players_do_not_know_of(gm):
    table = rolling(gm)
    ash = table.seat(ASH)
    ash.submit("play_orders", ASH, pace="fast")
    resolve(table, met_in_hour=3)
    answer(table, faces)
    assert "Your vote" not in ash.sees()
    assert "Your vote for tomorrow" in text(ash.get("play_orders", ASH))


def test_a_day_that_comes_to_those_who_wait_is_asked_for_whole(gm):
    table = rolling(gm)
    table.submit("grid")
    table.post("place_party", hex="0502")
    leave(table, BRYN)
    table.post("place_party", hex="0501")
    resolve(table, direction=Direction.SOUTH, known_way=True)
    answer(table, faces)
    assert table.party.today.halt.is_a_meeting
    table.step()
    assert (table.party.day, rolls(table).count(ON_THE_MARCH)) == (2, 4)
