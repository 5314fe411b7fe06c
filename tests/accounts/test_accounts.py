import pytest
from django.contrib import auth
from django.test import Client
from django.urls import reverse

from campaign.accounts import actions
from campaign.models import User
from tests.factories import PASSWORD
from tests.table import errors, text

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
