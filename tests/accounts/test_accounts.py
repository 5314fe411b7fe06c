import pytest
from django.contrib import auth
from django.test import Client
from django.urls import reverse

from campaign.accounts import actions
from campaign.hosting.sign_in import throttled_name
from campaign.models import Link, User
from tests.factories import CampaignFactory, GMFactory
from tests.fixed import PASSWORD
from tests.rules.builders import ASH
from tests.table import Table, errors, text

pytestmark = pytest.mark.django_db


def set_up(client, secret, name="Morgan", password=PASSWORD):
    typed = {"username": name, "password1": password, "password2": password}
    return client.post(reverse("set_up", args=[secret]), typed)


def signed_in(client):
    return auth.get_user(client).is_authenticated


def test_the_setup_link_makes_the_first_gm_and_works_once(client):
    secret = actions.offer_setup()
    set_up(client, secret)
    assert signed_in(client)
    assert set_up(Client(), secret, "Latecomer").status_code == 404
    assert [each.username for each in User.objects.all()] == ["Morgan"]
    assert actions.offer_setup() is None


def test_only_the_latest_setup_link_works(client):
    old = actions.offer_setup()
    actions.offer_setup()
    assert [set_up(client, secret).status_code for secret in (old, "guessed")] == [404, 404]


def test_a_weak_password_does_not_spend_the_link(client):
    secret = actions.offer_setup()
    assert "too common" in text(set_up(client, secret, password="password"))
    assert set_up(client, secret).status_code == 302


def test_a_setup_link_signs_nobody_in(client):
    assert client.get(reverse("enter", args=[actions.offer_setup()])).status_code == 404


def test_with_no_account_the_sign_in_page_says_where_the_link_is(client):
    assert "one-time link" in text(client.get(reverse("home"), follow=True))


@pytest.mark.parametrize("name", ["Morgan", "morgan ", "MORGAN"])
def test_signing_in_and_out(client, gm, name):
    client.post(reverse("sign_in"), {"username": name, "password": PASSWORD})
    assert signed_in(client)
    client.post(reverse("sign_out"))
    assert not signed_in(client)


def test_a_wrong_password_is_turned_away(client, gm):
    reply = client.post(reverse("sign_in"), {"username": "Morgan", "password": "biscuit"})
    assert "do not match an account" in text(reply)


def test_changing_the_password_signs_other_browsers_out(client, gm):
    other = Client()
    for each in (client, other):
        each.force_login(gm)
    new = {"new_password1": "weevils and all", "new_password2": "weevils and all"}
    wrong = client.post(reverse("change_password"), new | {"old_password": "?"})
    assert list(errors(wrong)) == ["old_password"]
    client.post(reverse("change_password"), new | {"old_password": PASSWORD})
    assert (signed_in(client), signed_in(other)) == (True, False)


def test_anyone_can_read_the_attribution(client):
    assert "System Reference Document 5.1" in text(client.get(reverse("about")))


def join(table, name):
    secret = Link.objects.issue(purpose=Link.Purpose.CO_GM, campaign=table.campaign)
    typed = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return Client().post(reverse("invitation", args=[secret]), typed)


@pytest.mark.parametrize(("name", "twin"), [("Anna", "anna"), ("Åsa", "åSA")])
def test_an_invitation_refuses_a_name_that_differs_only_in_case(table, name, twin):
    GMFactory(username=name)
    assert errors(join(table, twin)) == {
        "username": "Another GM has that name. Choose a different one."
    }


def test_twins_from_an_earlier_release_are_each_known_by_their_exact_name(client):
    twins = [GMFactory(username=name) for name in ("Anna", "anna")]
    for gm in twins:
        client.post(reverse("sign_in"), {"username": gm.username, "password": PASSWORD})
        assert auth.get_user(client) == gm
        client.logout()
    assert User.named("ANNA") is None
    assert len({throttled_name(None, {"username": gm.username}) for gm in twins}) == 2


def test_changing_the_password_withdraws_unused_invitations(table):
    Link.objects.issue(purpose=Link.Purpose.CO_GM, campaign=CampaignFactory(gm=GMFactory()))
    table.post("invite")
    new = {"new_password1": "weevils and all", "new_password2": "weevils and all"}
    table.client.post(reverse("change_password"), new | {"old_password": PASSWORD})
    assert (table.campaign.invitations.count(), Link.objects.count()) == (0, 1)


def test_the_founder_cannot_be_removed_even_by_an_older_account(db):
    older, founder = GMFactory(), GMFactory()
    campaign = CampaignFactory(gm=founder)
    campaign.gms.add(older)
    theirs = Table(older, campaign)
    assert "Remove" not in text(theirs.get("players"), "#gms")
    theirs.post("remove_gm", founder.pk)
    assert "founded this campaign" in theirs.notices()
    assert "Delete the campaign" not in text(theirs.get("settings"))
    theirs.post("delete_campaign", name=campaign.name)
    assert "can delete it" in theirs.notices()
    assert campaign.gms.count() == 2


@pytest.mark.parametrize(("typed", "is_shut_out"), [({}, True), ({"replaces_links": []}, False)])
def test_removing_a_co_gm_offers_to_replace_the_players_links(table, typed, is_shut_out):
    table.campaign.gms.add(guest := GMFactory())
    player = table.seat(ASH)
    table.submit("remove_gm", guest.pk, **typed)
    assert table.campaign.gms.count() == 1
    assert ("Ash" not in text(player.get("play"))) == is_shut_out
