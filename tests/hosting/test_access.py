import logging
import re
from datetime import timedelta
from pathlib import Path

from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client
from django.urls import reverse

from campaign.hosting.logs import RedactingFormatter
from tests.fixed import PASSWORD
from tests.routes import ACCESS
from tests.table import text
from tests.visitor import Visitor

ROOT = Path(__file__).parents[2]


def test_a_forgotten_password_is_reset_from_the_command_line_and_the_wait_ends(site, host):
    forgetful = Visitor(site.server.address)
    for n in range(5):
        locked = forgetful.sign_in("was it this?", headers={"X-Forwarded-For": f"127.0.0.{n + 2}"})
    assert locked.status_code == 429
    assert "accounts: Morgan" in site.run("changepassword", "nobody").stderr
    site.run("changepassword", "morgan", typed="weevils and rum\n" * 2)
    assert "Your campaigns" in text(forgetful.sign_in("weevils and rum"), "h1")
    assert text(host.get(), "h1") == "Sign in"


def test_a_lockout_ends_after_fifteen_minutes_and_keeps_nothing_that_was_typed(gm):
    def attempt(password):
        typed = {"username": gm.username, "password": password}
        return Client().post(reverse("sign_in"), typed).status_code

    assert [attempt("hunter2") for _ in range(5)] + [attempt(PASSWORD)] == [200] * 4 + [429] * 2
    assert not re.search("hunter2|Morgan", str(AccessAttempt.objects.values().get()), re.IGNORECASE)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert attempt(PASSWORD) == 302


def test_no_links_secret_reaches_the_log():
    links = [
        reverse(route, args=["s3cr-et_"]) for route, who in ACCESS.items() if who == "its secret"
    ]
    for link in links:
        error = ValueError(link)
        record = logging.makeLogRecord(
            {"name": "django", "msg": link, "exc_info": (ValueError, error, None)}
        )
        assert "s3cr" not in RedactingFormatter().format(record)


def test_a_fault_on_a_players_link_shows_our_page_and_logs_no_secret(site, host):
    host.submit("players/0/", characters=1)
    link = re.search(r"/join/([\w-]+)/", host.get("players/").text)
    breaking = "ALTER TABLE campaign_seat RENAME COLUMN name TO lost"
    site.run(
        "shell", "-c", f"from django.db import connection as c; c.cursor().execute('{breaking}')"
    )
    reply = Visitor(site.server.address).get(link[0])
    assert (reply.status_code, text(reply, "h1")) == (500, "Something went wrong")
    assert ("/join/..." in site.server.log, link[1] in site.server.log) == (True, False)


def test_error_pages_are_our_own(db):
    for status, reply in {
        400: Client().get("/", headers={"Host": "elsewhere.example"}),
        403: Client(enforce_csrf_checks=True).post(reverse("sign_in")),
        404: Client().get("/nowhere/"),
    }.items():
        assert (reply.status_code, text(reply, ".brand")) == (status, "Hardtack")


def test_no_referrer_goes_to_another_site_and_no_script_is_inline(db):
    headers = Client().get(reverse("sign_in")).headers
    assert headers["Referrer-Policy"] == "same-origin"
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    inline = re.compile(r"<script(?! src)|<style|\s(?:style|on[a-z]+|hx-on[^=]*)=\"")
    assert [e.name for e in ROOT.glob("templates/**/*.html") if inline.search(e.read_text())] == []


def test_each_promise_names_a_test_that_exists():
    tests = "".join(each.read_text() for each in ROOT.glob("tests/**/*.py"))
    named = re.findall(r"`(test_\w+)`", (ROOT / "docs" / "promises.md").read_text())
    assert named
    assert [each for each in named if f"def {each}(" not in tests] == []
