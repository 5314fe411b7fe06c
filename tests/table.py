"""A signed-in GM without a browser, who fills in the forms that the server really draws."""

import json

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from campaign.journal.writing import new_token
from campaign.models import Campaign
from campaign.web.game import read_game
from tests.factories import party_of

CHIPS = {
    "encounters=forced": "a forced encounter",
    "encounters=suppressed": "no encounters",
    "night": "by night",
    "stealth": "with stealth",
    "known_way": "the way is known",
    "quarry": "a quarry to track",
    "navigation_dc": "a navigation DC",
    "forage_dc": "a forage DC",
}


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def select(response, selector):
    """Twenty times as fast as `soup`, for what is done at nearly every request."""
    return LexborHTMLParser(response.content).css(selector)


def text(response, selector="html"):
    return " ".join(" ".join(each.text() for each in select(response, selector)).split())


def errors(response):
    """Each faulty field's name, with the message shown at it."""
    faulty = soup(response).select(".is-invalid")
    return {
        field["name"]: field.find_parent(class_="mb-3").select_one(".invalid-feedback").text.strip()
        for field in faulty
    }


def values(response, selector="form"):
    """What a browser would send for the forms as they were drawn."""
    sent, tags = {}, ("input", "select", "textarea")
    fields = ", ".join(f"{form} {tag}[name]" for form in selector.split(",") for tag in tags)
    for field in select(response, fields):
        given = field.attributes
        if field.tag == "select":
            value = (field.css_first("[selected]") or field.css_first("option")).attributes["value"]
        elif field.tag == "textarea":
            value = field.text()
        elif given["type"] in ("checkbox", "radio", "file") and "checked" not in given:
            continue
        else:
            value = given.get("value", "on" if given["type"] == "checkbox" else "")
        sent.setdefault(given["name"], []).append(value or "")
    return sent


def upload(content, name="saved"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


class Table:
    def __init__(self, gm, campaign):
        self.campaign = campaign
        self.last_recorded = None
        self.client = Client(headers={"HX-Request": "true"})
        self.client.force_login(gm)

    @property
    def party(self):
        return party_of(self.campaign)

    @property
    def game(self):
        return read_game(Campaign.objects.get(pk=self.campaign.pk))

    @property
    def standing(self):
        return list(self.campaign.entries.standing())

    def url(self, route, *numbers):
        return reverse(route, args=[self.campaign.pk, *numbers])

    def get(self, route, *numbers, **query):
        return self.client.get(self.url(route, *numbers), query)

    def post(self, route, *numbers, **data):
        return self.send(self.url(route, *numbers), **data)

    def send(self, address, **data):
        newest = self.campaign.logs.order_by("pk").values_list("pk", flat=True).last
        log, reply = newest(), self.client.post(address, {"token": new_token()} | data)
        if newest() != log:
            self.last_recorded = reply.resolver_match.url_name
        return reply

    def submit(self, route, *numbers, **typed):
        """Open a dialog, type into it and send it."""
        return self.post(route, *numbers, **values(self.get(route, *numbers)) | typed)

    def import_party(self, *sources, **chosen):
        """Paste a text or upload files, and confirm the preview."""
        sent = {"text": sources[0]} if isinstance(sources[0], str) else {"uploads": sources}
        return self.post("import_party", **values(self.post("import_party", **sent)) | chosen)

    def plan(self, fold="", **typed):
        """What Today would send with this typed, beside all its fields as they are drawn."""
        drawn = values(self.get("dashboard", open=[fold, "another-leg"]), "main")
        return drawn | typed | {"changed": " ".join(typed)}

    def revise(self, fold="", **typed):
        """Change the plan. A field of a chip that is not there yet adds it first."""
        return self.post("save_plan", **self.plan(fold, **self._with_chips(fold, typed)))

    def step(self, step="day", fold="", **typed):
        return self.post("take_step", step=step, **self.plan(fold, **self._with_chips(fold, typed)))

    def _with_chips(self, fold, typed):
        if fold == "night":
            return typed
        wanted = (CHIPS.get(f"{name}={value}") or CHIPS.get(name) for name, value in typed.items())
        for chip in filter(None, wanted):
            if select(self.get("dashboard", open="another-leg"), f"option[value='{chip}']"):
                self.post("save_plan", **self.plan(add=chip))
        return {name: value for name, value in typed.items() if name != "encounters"}

    def undo(self, entry=None, **data):
        return self.post("undo", (entry or self.standing[-1]).number, **data)

    def redo(self):
        return self.send(select(self.get("caves"), "#redo")[0].attributes["hx-post"])

    def back_to(self, day):
        """Press Back to here. The reply is its question."""
        page = self.get("journal", query=day)
        button = select(page, f"#day-{day} [title^='Go back']")[0].attributes
        return self.send(button["hx-post"], **json.loads(button["hx-vals"]))

    def agreeing(self, reply):
        """Say yes, if the reply is a question."""
        if reply.status_code == 200 and (forms := select(reply, "form[hx-post]")):
            return self.send(forms[0].attributes["hx-post"], **values(reply))
        return reply

    def notices(self):
        return text(self.get("dashboard"), "#notices")

    def outlook(self):
        return text(self.get("dashboard"), "#outlook")

    def story(self, day):
        """Line by line, as the day's ledger has it."""
        return text(self.get("journal", query=day), f"#day-{day} :is(.lines, ul.asides)")

    def seat(self, *characters, name=""):
        """A player who has opened a new link for these characters, or else the party's link."""
        if characters:
            self.submit("seat", 0, characters=characters, name=name)
        else:
            self.post("party_link")
        return Player(self.campaign.seats.last())

    def share(self, **settings):
        self.post("sharing", **values(self.get("players"), "main form") | settings)


class Player(Table):
    def __init__(self, seat):
        self.held, self.campaign = seat, seat.campaign
        self.client = Client(headers={"HX-Request": "true"})
        self.client.get(seat.link)

    def url(self, route, *numbers):
        return reverse(route, args=[self.campaign.pk, self.held.pk, *numbers])

    def sees(self, selector="main"):
        return text(self.get("play"), selector)

    def rolls(self):
        """The address of each roll that is wanted."""
        return [each["hx-post"] for each in soup(self.get("play")).select("#wanted li [hx-post]")]
