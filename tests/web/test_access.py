import pytest
from django.test import Client
from django.urls import reverse

from campaign.models import Campaign
from tests.factories import GMFactory
from tests.routes import CAMPAIGN_ROUTES
from tests.table import Table, text


def addresses(table, number=1):
    return [table.url(name, *[number] * numbered) for name, numbered in CAMPAIGN_ROUTES.items()]


def answers(client, addresses):
    return [send(address) for address in addresses for send in (client.get, client.post)]


def revision(campaign):
    return Campaign.objects.get(pk=campaign.pk).revision


def test_to_another_gm_a_campaign_does_not_exist(campaign):
    outsider = Table(GMFactory(), campaign)
    statuses = {each.status_code for each in answers(outsider.client, addresses(outsider))}
    assert statuses == {404, 405}
    assert campaign.name not in text(outsider.client.get(reverse("home")))
    assert revision(campaign) == campaign.revision


def test_a_stranger_is_sent_to_sign_in(table):
    replies = answers(Client(), addresses(table))
    assert {reply.url.partition("?")[0] for reply in replies} == {reverse("sign_in")}


def test_a_page_whose_session_has_ended_is_told_so_though_it_holds_a_link(table):
    link = table.seat(1).held.link
    table.client.logout()
    table.client.get(link)
    from_the_page = {"HX-Current-URL": f"http://testserver{table.url('dashboard')}"}
    assert table.client.post(table.url("write_up", 1), headers=from_the_page).status_code == 401
    assert table.get("poll", gm_revision=1).status_code == 401


def test_looking_changes_nothing(table):
    for address in addresses(table):
        table.client.get(address)
    assert revision(table.campaign) == table.campaign.revision


@pytest.mark.parametrize("number", [0, 1, 4, 999_999_999])
def test_no_route_breaks_on_an_empty_post_or_a_row_that_is_not_there(table, number):
    statuses = {each.status_code for each in answers(table.client, addresses(table, number))}
    assert statuses <= {200, 204, 302, 404, 405, 422}


def test_a_post_from_another_site_is_refused(gm, table):
    client = Client(enforce_csrf_checks=True)
    client.force_login(gm)
    refusal = client.post(table.url("kill", 1), {"token": "t"})
    assert (refusal.status_code, table.party.character(1).dead) == (403, False)
    assert "That page had expired" in text(refusal)


def test_a_page_whose_cookies_were_cleared_is_told_to_sign_in(table):
    client = Client(enforce_csrf_checks=True, headers={"HX-Request": "true"})
    client.cookies["of_another_program"] = "on this host"
    assert client.post(table.url("write_up", 1)).status_code == 401


def test_pages_allow_only_their_own_scripts(table):
    assert "default-src 'self'" in table.get("dashboard")["Content-Security-Policy"]
