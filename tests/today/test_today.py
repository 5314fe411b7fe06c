from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.core import limits
from rules.core.units import MILE
from tests.factories import CampaignFactory
from tests.rules.builders import ASH, BRYN, CORA
from tests.table import Table, select, text, values


def outlook(table, **typed):
    return text(table.revise(**typed), "#outlook")


def test_a_new_party_starts_with_suggested_roles_and_they_carry_over(table):
    def roles():
        return [table.plan()[f"role_{number}"][0] for number in (ASH, BRYN, CORA)]

    assert roles() == ["navigator", "forager", "sentry"]
    table.step(role_2="cartographer")
    assert roles() == ["navigator", "cartographer", "sentry"]
    table.post("save_plan", amend="roles", **table.plan())
    assert roles() == ["navigator", "forager", "sentry"]


def test_the_plan_shows_its_consequences_and_changes_no_game_state(table):
    before = table.party
    shown = outlook(table, terrain="dense_jungle", hours="9")
    for figure in ("13½ miles", "45% to get lost", "65% to find food", "8 passive Perception"):
        assert figure in shown
    assert "Chance to fail hour 9: Ash 50%, Bryn 50%, Cora 50%" in shown
    assert table.party == before
    assert table.plan()["hours"] == ["9"]


def test_the_plan_warns_of_tonights_shortfall(table):
    table.submit("water", amount="2")
    assert "Tonight falls short by 1 gallon of water" in outlook(table)
    assert "Water ½ day" in text(table.get("dashboard"), "#supplies")


def test_a_refused_leg_offers_the_way_out(table):
    assert "Nobody is navigating. Make Ash (+5) the navigator" in outlook(table, role_1="sentry")
    table.post("save_plan", amend="remedy", **table.plan())
    assert table.plan()["role_1"] == ["navigator"]


def test_one_click_resolves_a_day(table):
    table.step()
    assert (table.party.day, table.party.feet) == (2, 24 * MILE)
    assert "24 miles north" in table.story(1)


def test_a_day_can_be_played_step_by_step(table):
    table.step("travel", hours="3", direction="east")
    table.step("travel", terrain="swamp", known_way="on")
    table.step("camp", activity_3="cook:")
    assert (table.party.day, table.party.today.hours, table.party.feet) == (1, 8, 16.5 * MILE)
    table.step(food_2="half")
    assert (table.party.day, table.party.character(BRYN).hunger) == (2, 1)
    assert table.story(1).count("Cora spends 1 hour cooking") == 1


def test_a_form_sent_twice_makes_one_day(table):
    drawn = table.plan(step="day", token="once")
    table.post("take_step", **drawn)
    table.post("take_step", **drawn)
    assert table.party.day == 2
    assert "already done" in table.notices()


@pytest.mark.django_db(transaction=True)
def test_clicks_at_the_same_moment_make_one_day(gm, campaign):
    def click(table, drawn):
        table.post("take_step", **drawn)
        connection.close()

    tables = [Table(gm, campaign) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(click, tables, [each.plan(step="day") for each in tables]))
    assert tables[0].party.day == 2


def test_a_stale_tab_changes_nothing_but_an_edit_elsewhere_does_not_make_it_stale(table):
    stale, edited_around = table.plan(step="day", hours="2"), table.plan(step="day")
    table.submit("hit_points", ASH, amount="-1")
    table.post("take_step", **edited_around)
    table.post("take_step", **stale)
    assert "The game has moved on" in table.notices()
    assert (table.party.day, table.plan()["hours"]) == (2, ["8"])


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"hours": "all day"}, "hours", "Enter a whole number, such as 8."),
        ({"hours": "25"}, "hours", "Enter 1 to 24."),
        ({"days": "61"}, "days", f"Enter 1 to {limits.DAYS_IN_A_RUN}."),
    ],
)
def test_bad_input_gets_a_message_at_its_field_and_is_kept(table, typed, field, message):
    before = table.party
    reply = table.step("days", direction="west", **typed)
    assert text(reply, "#outlook").endswith(message)
    assert [each.attributes["name"] for each in select(reply, "[aria-invalid]")] == [field]
    assert [values(reply)[name] for name in (field, "direction")] == [[typed[field]], ["west"]]
    assert table.party == before


def test_an_encounter_waits_for_the_gm(table):
    table.step("day", encounters="forced", encounter_hour="3")
    table.submit("threat", name="Three raptors", stealth="+30")
    assert "Three raptors, at hour 3" in text(table.get("dashboard"), ".encounter")
    assert "passive Perception" in text(table.get("dashboard"), ".encounter .rolls")
    table.submit("hit_points", BRYN, amount="-9")
    assert (table.party.day, table.party.character(BRYN).hp) == (1, 15)
    table.step("go_on")
    assert (table.party.day, table.party.feet) == (2, 24 * MILE)
    assert "The party is surprised" in table.story(1)


def test_a_run_of_days_says_why_it_stopped(table):
    table.submit("food", amount="2 days")
    table.step("days", days="7", role_2="sentry")
    assert table.party.day == 4
    assert "3 of 7 days" in table.story(3)


def test_a_lead_is_noted_and_explored_from_camp(table):
    table.submit("lead", 0, name="Smoke beyond the ridge")
    lead = table.party.leads[0].number
    table.revise(kind="camp")
    table.step("day", "camp", activity_1=f"explore:{lead}", minutes_1="2½")
    assert "Ash spends 2 hours 30 minutes exploring Smoke beyond the ridge" in table.story(1)
    assert table.party.feet == 0


def test_a_called_check_shows_its_odds_first(table):
    typed = values(table.get("call_check")) | {"kind": "Survival check", "who": [ASH]}
    assert text(table.post("check_odds", **typed)) == "Chance to succeed: Ash 55%"
    table.post("call_check", **typed | {"dc": "40", "damage": "4"})
    assert table.party.character(ASH).hp == 6


@pytest.mark.parametrize("way_out", ["stock_up", "stop_tracking"])
def test_a_party_with_no_supplies_is_asked_what_to_do(gm, way_out):
    table = Table(gm, CampaignFactory(gm=gm, stocked=False))
    assert "Stock up Leave supplies untracked" in outlook(table)
    table.step()
    assert table.party.day == 1
    table.post(way_out)
    table.step("days", days="7")
    assert (table.party.day, [each.exhaustion for each in table.party.active]) == (8, [0, 0, 0])


@pytest.mark.parametrize(
    ("page", "most"), [("dashboard", 13), ("journal", 16), ("party", 10), ("gear", 10)]
)
def test_a_page_takes_as_many_queries_however_much_there_is(table, page, most):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            table.get(page)
        return len(captured)

    table.step()
    few = queries()
    for number in range(6):
        table.submit("add_member", name=f"Porter {number}")
        table.step(kind="town")
        table.submit("write_up", number + 1, narration="Rain.")
    table.submit("catalog", 0, item="Explorer’s pack", holder=-1)
    table.step(kind="town")
    assert queries() == few <= most


def test_campaigns_keep_to_themselves(table):
    neighbor = CampaignFactory()
    table.step()
    assert Table(neighbor.gms.get(), neighbor).party.day == 1


def test_what_carries_over_to_the_next_night_shows_in_its_line(table):
    table.step("day", "night", provided="on", fresh_water="on")
    assert "The meal is provided. By fresh water." in text(table.get("dashboard"), "#night")


def test_the_plan_names_who_slows_the_party_and_who_could_die(table):
    table.submit("exhaustion", BRYN, amount="4")
    table.submit("water", amount="0")
    shown = outlook(table, role_3="carried")
    assert "Distance is halved: Bryn is exhausted, and Cora is carried." in shown
    assert shown.index("Tonight could kill Bryn.") < shown.index("falls short")


def test_an_encounter_that_kills_everyone_can_still_be_ended(table):
    table.step(encounters="forced", encounter_hour="3")
    for each in table.party.active:
        table.post("kill", each.number)
    page = table.get("dashboard")
    assert text(page, ".choices") == "Go on Ignore it"
    table.post("take_step", step="go_on", **values(page, ".choices"))
    assert (table.party.today.encounter, table.party.today.hours) == (None, 3)


def test_a_second_encounter_can_be_forced_while_the_first_waits(table):
    table.step("day", encounters="forced", encounter_hour="2")
    table.step("go_on", encounters="forced", encounter_hour="3")
    assert table.party.today.encounter.hour == 5


def test_days_can_be_skipped_once_everyone_has_died_on_the_way(table):
    table.step("travel")
    for number in (ASH, BRYN, CORA):
        table.submit("kill", number)
    table.submit("skip_days", days="2")
    assert (table.party.day, table.party.today.hours) == (3, 0)


def test_without_supplies_nobody_is_asked_about_shares_or_water(table):
    player = table.seat(ASH)
    table.submit("water", amount="1")
    assert "Fill water" in text(table.get("dashboard"))
    table.post("stop_tracking")
    assert "Fill water" not in text(table.get("dashboard"))
    assert "Food" not in player.sees(".orders-given") + text(player.get("play_orders", ASH))
    player.submit("play_orders", ASH, role="tracker")
    assert table.game.plan.leg.roles[ASH] == "tracker"


def test_a_new_campaign_begins_with_its_party_and_no_result(gm):
    page = Table(gm, CampaignFactory(gm=gm, members=(), stocked=False)).get("dashboard")
    assert "Add the first member" in text(page, "#today")
    assert not select(page, "#result:not([hidden])")
