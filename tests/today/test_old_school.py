import pytest

from campaign.campaigns.actions.campaigns import set_rules
from rules.core.units import MILE
from rules.state.events.evening import DayEnded
from rules.state.plan import Activity, Pursuit
from rules.state.today import Toil
from tests.factories import CampaignFactory, prepare, set_plan
from tests.rules.builders import ASH, BRYN, events_of
from tests.table import Table, select, text


@pytest.fixture
def table(gm):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True))
    table.revise(add="with a guide")
    return table


def test_a_forced_march_is_a_chip_that_sets_the_hours(table):
    table.revise(add="a forced march")
    assert table.game.plan.leg.hours == 12
    assert "tomorrow must be a day of rest" in table.outlook()
    table.post("save_plan", remove="a forced march", **table.plan())
    assert table.game.plan.leg.hours == 8


def test_rest_today_heals_and_keeps_the_plan_for_tomorrow(table):
    table.submit("hit_points", ASH, amount="-5")
    assert not select(table.get("dashboard"), "#step-rest")
    table.step(hours="12")
    assert "must rest after yesterday’s forced march" in table.outlook()
    assert select(table.get("dashboard"), "#step-rest")
    table.step("rest")
    assert "Rest gave Ash" in text(table.get("dashboard"), "#result")
    assert (table.party.day, table.game.plan.kind) == (3, "travel")
    table.undo()
    assert table.party.character(ASH).hp == 3
    assert "must rest" in table.outlook()


def test_the_gm_overrules_the_rest_in_a_click(table):
    table.step(hours="12")
    feet = table.party.feet
    table.post("save_plan", amend="remedy", **table.plan())
    table.step(hours="8")
    assert table.party.feet - feet == feet * 2 // 3 > MILE


def test_a_run_rests_unless_it_is_told_not_to(table):
    table.step("days", days="7")
    assert (table.party.day, table.party.today.toil.days) == (8, 0)
    table.undo()
    table.revise(takes_rest_days="")
    table.step("days", days="7")
    assert (table.party.day, table.party.today.toil.days) == (8, 7)
    assert "Weary" in text(table.get("dashboard"), "#members")


def test_a_player_rolls_their_own_healing(table):
    player = table.seat(ASH)
    table.submit("hit_points", ASH, amount="-5")
    table.share(own_dice=[ASH])
    table.step(kind="camp")
    (roll,) = player.rolls()
    assert "d3" in player.sees("#wanted")
    player.send(roll, faces="2")
    assert (table.party.day, table.party.character(ASH).hp) == (2, 5)


def test_only_someone_who_cannot_walk_is_asked_how_they_travel(table):
    table.submit("healing_rules", dies_at_zero="")
    table.submit("hit_points", BRYN, amount="0")
    asked = select(table.get("dashboard"), "#members select")
    assert [each.attributes["name"] for each in asked] == [f"role_{BRYN}"]


def test_the_forecast_has_one_column(table):
    figures = table.send(f"{table.url('run_batch')}?days=7")
    assert text(figures, "table:first-of-type > thead").startswith("As planned")
    assert "Weary" not in text(figures)
    assert "Weary" in text(table.send(f"{table.url('run_batch')}?days=7&presses_on=on"))


def test_camp_offers_hunting_in_place_of_foraging(table):
    offered = text(table.get("dashboard", open="camp"), "[name=all_activity]")
    assert ("Hunt" in offered, "Forage" in offered) == (True, False)


@pytest.mark.parametrize("choice", ["go_on", "camp_there"])
def test_a_day_of_rest_is_still_one_after_an_encounter(table, choice):
    table.submit("hit_points", ASH, amount="-5")
    table.submit("lead", 0, name="A barrow")
    table.step(hours="12")
    set_plan(
        table.campaign, activities={BRYN: Activity(Pursuit.EXPLORE, table.party.leads[0].number)}
    )
    teeming = table.game.ruleset.terrain("grassland").but(encounter_in_six=6)
    prepare(table.campaign, set_rules, day_checks=1, terrains=(teeming,))
    table.step("rest")
    assert table.party.today.encounter
    assert "This is a day of rest" in table.outlook()
    table.step(choice)
    if table.party.day == 2:
        table.step()
    (ended,) = (e for log in table.campaign.logs.filter(day=2) for e in events_of(log, DayEnded))
    assert (ended.kind, table.party.today.toil, table.party.leads[0].minutes) == ("camp", Toil(), 0)
    assert table.party.character(ASH).hp > 3
    assert table.game.plan.kind == "travel"


@pytest.mark.parametrize(
    ("emptied", "warning"),
    [
        (["water"], "short by 3 gallons of water. "),
        (["food"], "short by 3 rations of food, unless foraging finds it. "),
        (["food", "water"], "3 gallons of water, though foraging may find the food. "),
    ],
)
def test_foraging_is_no_hope_of_water(table, emptied, warning):
    for supply in emptied:
        table.submit(supply, amount="0")
    table.revise(terrain="desert")
    assert warning in table.outlook()


def test_the_chance_of_an_encounter_is_the_whole_days(table):
    table.submit("encounter_rules", day_checks="1")
    assert "17% encounter" in table.outlook()
    table.revise("night", encounters="suppressed")
    assert "8% encounter" in table.outlook()


def test_a_day_that_must_be_a_rest_has_no_odds_for_a_hunt(table):
    table.step(hours="12")
    table.revise("camp", **{f"activity_{ASH}": "hunt:"})
    assert "must rest" in table.outlook()
    assert "to meet game" not in table.outlook()
    table.revise(kind="camp")
    assert "17% to meet game" in table.outlook()


def test_a_player_is_told_that_a_hunt_waits_for_a_day_in_camp(table):
    player, waits = table.seat(ASH), "Hunt, which waits for a day in camp"
    assert "so it waits for a day in camp" in text(player.get("play_orders", ASH))
    player.submit("play_orders", ASH, activity="hunt:")
    assert waits in player.sees()
    assert waits in text(table.get("post_status"), "textarea")
    table.revise(kind="town")
    assert waits in player.sees()
    table.revise(kind="camp")
    assert ("Hunt" in player.sees(), waits in player.sees()) == (True, False)


def test_heat_can_be_left_out_of_the_need_for_water(table):
    assert "A hot day doubles" in text(table.get("reference"))
    table.submit("supply_rules", heat_doubles_water=[], changed="heat_doubles_water")
    assert not table.game.ruleset.heat_doubles_water
    assert "A hot day doubles" not in text(table.get("reference"))
