import re
from copy import deepcopy

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.journal.executor import perform
from campaign.models import Campaign, User
from rules.state.choices import Role
from rules.state.plan import Share
from tests.factories import CampaignFactory, GMFactory
from tests.fixed import PASSWORD
from tests.rules.builders import ASH, BRYN, CORA, line_of
from tests.table import Player, Table, soup, text, values


def stored(table):
    return Campaign.objects.get(pk=table.campaign.pk)


def test_a_link_leaves_the_address_bar_and_survives_a_preview(table):
    seat = table.seat(ASH).held
    for visitor in (Client(), Client()):
        page = visitor.get(seat.link, follow=True)
        assert seat.secret not in page.request["PATH_INFO"]
        assert "10/10 hit points" in text(page)


def test_replacing_a_link_shuts_out_everyone_who_used_it(table):
    player = table.seat(ASH)
    table.post("replace_link", player.held.pk)
    assert player.get("play")["HX-Redirect"] == reverse("shut_out")
    assert player.client.get(table.url("poll"))["HX-Redirect"] == reverse("shut_out")
    assert Client().get(player.held.link).status_code == 404
    assert "Ash" in Player(table.campaign.seats.get()).sees()


def test_one_browser_can_be_in_several_campaigns(table):
    other = GMFactory()
    here, there = table.seat(ASH), Table(other, CampaignFactory(gm=other)).seat(BRYN)
    here.client.get(there.held.link)
    listed = soup(here.client.get(reverse("home"), follow=True)).select(".campaigns a")
    assert [here.client.get(link["href"]).status_code for link in listed] == [200, 200]


def test_the_sharing_page_says_when_links_work_only_on_this_machine(table, settings):
    seat = table.seat(ASH).held
    assert "listens only on this machine" in text(table.get("players"))
    settings.PUBLIC_URL = "https://hardtack.example"
    page = table.get("players")
    assert "listens only" not in text(page)
    assert soup(page).select_one(".address input")["value"] == settings.PUBLIC_URL + seat.link
    assert soup(page).select_one("main img")["src"].startswith("data:image/svg+xml")


def invitation(table, **kind):
    return re.search(r"/invitation/[\w-]+/", table.post("invite", **kind).content.decode())[0]


@pytest.mark.parametrize(("kind", "gms"), [({"co_gm": "on"}, 2), ({}, 1)])
def test_an_invitation_makes_one_account_and_survives_a_preview(table, kind, gms):
    address = invitation(table, **kind)
    assert Client().get(address).status_code == 200
    for name, status in (("Robin", 302), ("Latecomer", 404)):
        typed = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        assert Client().post(address, typed).status_code == status
    assert (User.objects.count(), table.campaign.gms.count()) == (2, gms)


def test_a_gm_accepts_with_their_own_account_and_can_be_removed(table):
    guest = GMFactory()
    theirs = Table(guest, table.campaign)
    theirs.client.post(invitation(table, co_gm="on"))
    way_back_in = invitation(theirs, co_gm="on")
    table.post("remove_gm", guest.pk)
    assert theirs.client.post(way_back_in).status_code == 404
    assert theirs.get("dashboard").status_code == 404


def test_a_poll_asks_for_a_fresh_page_only_after_a_change(table):
    player = table.seat(ASH)
    shown = {"revision": stored(table).revision}
    for client in (table.client, player.client):
        assert "HX-Trigger" not in client.get(table.url("poll"), shown)
    player.submit("play_hit_points", ASH, amount="-1")
    for client in (table.client, player.client):
        assert "changed-elsewhere" in client.get(table.url("poll"), shown)["HX-Trigger"]


def test_a_player_sees_their_state_in_words_and_the_partys_water(table):
    table.submit("edit_member", ASH, exhaustion="2", hunger="1")
    page = table.seat(ASH).sees()
    for words in (
        "Exhaustion 2: disadvantage on ability checks and speed halved.",
        "Can go 2 more days without food.",
        "11 days 33 gallons of water",
    ):
        assert words in page


def test_players_change_their_own_things_and_the_gm_sees_who_did(table):
    sam = table.seat(BRYN, name="Sam")
    sam.submit("play_hit_dice", BRYN, amount="-1")
    sam.submit("play_notes", BRYN, notes="Owes Ash 5 gp")
    sam.submit("play_take_gear", BRYN, name="torch", quantity="3")
    sam.submit("play_hand_over", line_of(table.party, "Torch", BRYN).number, taker=ASH, quantity=1)
    party = table.party
    assert (party.character(BRYN).hit_dice, line_of(party, "Torch", ASH).weight) == (3, 1)
    journal = text(table.get("dashboard"), "#result")
    assert "By Sam: Bryn’s hit dice: 4 → 3." in journal
    assert "By Sam: Torch: from Bryn to Ash." in journal
    assert "Owes Ash 5 gp" in text(table.get("sheet", BRYN))


def test_players_edits_can_be_turned_off_and_their_orders_stay_theirs(table):
    player = table.seat(ASH)
    table.share(players_edit=[])
    assert player.post("play_hit_points", ASH, amount="-1").status_code == 403
    assert player.submit("play_orders", ASH).status_code == 204


def test_the_party_link_only_looks(table):
    party = table.seat()
    assert "Ash Navigator" in party.sees()
    assert party.post("play_orders", ASH).status_code == 403


def test_orders_fill_in_the_plan_carry_over_and_can_be_overruled(table):
    player = table.seat(CORA)
    choices = text(player.get("play_orders", CORA))
    assert "Forager +1: also Bryn" in choices
    assert "Sentry +3: nobody else" in choices
    player.submit("play_orders", CORA, role="forager", food="half", activity="cook:")
    assert "Orders are in from Cora." in text(table.get("dashboard"))
    table.step()
    assert "Orders are in" not in text(table.get("dashboard"))
    assert "RoleForagerFoodHalfWaterFullIn campCook" in player.sees()
    table.step(role_3="sentry")
    assert "RoleSentry" in player.sees()


def test_a_plan_drawn_before_an_order_does_not_overwrite_it(table):
    player = table.seat(CORA)
    drawn = table.plan(hours="6")
    player.submit("play_orders", CORA, role="tracker", water="none")
    table.post("save_plan", **drawn)
    plan = stored(table).plan
    assert (plan.leg.hours, plan.leg.roles[CORA]) == (6, Role.TRACKER)
    assert plan.evening.water[CORA] is Share.NONE


def test_players_watch_a_passage_while_it_is_crossed(table):
    player = table.seat(BRYN)
    passage = table.submit("quick_passage", kind="grave", feet="300")["HX-Redirect"]
    assert not player.sees("#crossing")
    table.send(f"{passage}go/", extent="stretch", day_and_step=table.game.day_and_step)
    assert "Inside: Ash, head first, 180 ft to go." in player.sees("#crossing")


def test_a_players_page_takes_as_many_queries_however_much_there_is(table):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            player.get("play")
        return len(captured)

    player = table.seat(ASH, BRYN)
    table.step()
    few = queries()
    table.step("days", days="9")
    table.submit("catalog", 0, item="Explorer’s pack", holder=-1)
    table.step(kind="town")
    assert queries() == few <= 13


def test_an_open_orders_dialog_does_not_undo_the_gms_overrule(table):
    player = table.seat(BRYN)
    opened = values(player.get("play_orders", BRYN))
    table.revise(role_2="tracker")
    player.post("play_orders", BRYN, **opened | {"food": "half"})
    assert "RoleTrackerFoodHalf" in player.sees()


def test_notes_saved_meanwhile_are_shown_before_they_are_replaced(table):
    player = table.seat(ASH)
    opened = values(player.get("play_notes", ASH))
    table.submit("notes", ASH, notes="Cursed.\nBadly.")
    reply = player.post("play_notes", ASH, **opened | {"notes": "Buy rope"})
    assert "Cursed. Badly." in text(reply, ".invalid-feedback")
    player.post("play_notes", ASH, **values(reply))
    assert table.party.character(ASH).notes == "Buy rope"


def test_what_has_no_price_cannot_be_paid_for(table):
    reply = table.seat(ASH).submit("play_take_gear", ASH, name="Moonstone", bought="on")
    assert "no price" in text(reply, ".invalid-feedback")


def test_one_click_gives_each_adventurer_a_link_once(table):
    table.submit("add_member", name="Mule", kind="animal")
    for _ in range(2):
        table.post("every_link")
    assert [each.name for each in table.campaign.seats.all()] == ["Ash", "Bryn", "Cora"]


def test_players_read_their_tables_rules_without_its_terrains_unless_dcs_are_hidden(table):
    player = table.seat(1)
    table.submit("supply_rules", thirst_dc="17")
    rules = text(player.get("play_rules"))
    assert ("DC 17" in rules, "Dense jungle" in rules) == (True, False)
    table.share(hides_dcs="on")
    hidden = player.get("play_rules")
    assert (hidden.status_code, "DC 17" in text(hidden)) == (200, False)
    assert "The GM keeps DCs hidden" in text(hidden)


def test_an_order_given_just_as_the_gm_resolves_is_carried_out(table, monkeypatch):
    cora = table.seat(CORA)
    drawn = table.plan(hours="7")

    def as_the_order_comes(*arguments):
        cora.submit("play_orders", CORA, role="forager")
        return perform(*arguments)

    monkeypatch.setattr("campaign.today.views.plan.perform", as_the_order_comes)
    table.post("take_step", step="day", **drawn)
    assert table.standing[-1].inputs["plan"]["leg"]["roles"][str(CORA)] == "forager"
    assert table.plan()["role_3"] == ["forager"]


def test_choosing_nothing_in_camp_drops_the_activity_with_its_note(table):
    player = table.seat(ASH)
    player.submit("play_orders", ASH, activity="cook:", note="Eel stew")
    player.submit("play_orders", ASH, activity="")
    assert stored(table).plan.activities == {}
    player.submit("play_orders", ASH, note="Whittling")
    assert "In campWhittling" in player.sees()


def test_a_player_is_told_when_their_character_has_retired_or_is_gone(table):
    player = table.seat(ASH)
    table.post("presence", ASH, presence="retired")
    assert "Ash no longer travels with the party" in player.sees()
    table.submit("add_member", name="Edda")
    player = table.seat(table.party.characters[-1].number)
    table.undo()
    assert "no longer in this campaign" in player.sees()


@pytest.mark.parametrize("route", ["play_map", "play_journal", "play_forecast"])
def test_a_page_under_the_curtain_has_the_styles_and_scripts_that_it_will_need(table, route):
    def assets():
        return [str(each) for each in soup(player.get(route)).select("head link, head script")]

    player = table.seat(ASH)
    needed = assets()
    table.post("curtain", drawn="on")
    assert assets() == needed


def test_a_replaced_link_shuts_out_a_browser_that_holds_another(table):
    player = table.seat(ASH)
    player.client.get(table.seat().held.link)
    table.post("replace_link", player.held.pk)
    assert player.get("play")["HX-Redirect"] == reverse("shut_out")


def test_opening_a_link_again_does_not_shut_out_a_request_that_is_on_its_way(table):
    player = table.seat(ASH)
    on_its_way = Client()
    on_its_way.cookies = deepcopy(player.client.cookies)
    player.client.get(player.held.link)
    assert on_its_way.get(player.url("play")).status_code == 200
