"""A GM or a player of a real server, over HTTP, who fills in the forms that it draws."""

import re
from urllib.parse import urljoin

import requests

from campaign.journal.writing import new_token
from campaign.transfer.files.archive import unpack
from tests.fixed import PASSWORD
from tests.table import select, text, values


class Visitor:
    """`page` is the address that others are relative to: a dashboard, or a player's page."""

    patience = 60

    def __init__(self, page, session=None):
        self.page, self.session = page, session or requests.Session()
        self.session.trust_env = False

    def at(self, address):
        """The same visitor and page on another server, or with a connection of its own."""
        twin = Visitor(re.sub(r"^https?://[^/]+/", address, self.page))
        twin.session.cookies.update(self.session.cookies)
        return twin

    def get(self, path="", **query):
        return self.session.get(urljoin(self.page, path), params=query, timeout=self.patience)

    def post(self, path, files=None, headers=None, **data):
        address = urljoin(self.page, path)
        token = next((e.value for e in self.session.cookies if e.name.endswith("csrf")), None)
        sent = {"X-CSRFToken": token, "Referer": address}
        data = {"token": new_token()} | data
        return self.session.post(
            address, data, files=files, headers=sent | (headers or {}), timeout=self.patience
        )

    def submit(self, path, **typed):
        return self.post(path, **values(self.get(path)) | typed)

    def arrive(self, reply):
        assert reply.status_code == 200, text(reply)
        self.page = reply.url
        return self

    def make_account(self, link):
        return self.arrive(
            self.submit(link, username="Morgan", password1=PASSWORD, password2=PASSWORD)
        )

    def sign_in(self, password=PASSWORD, username="Morgan", **options):
        self.get("/sign-in/")
        return self.post("/sign-in/", username=username, password=password, **options)

    def load(self, file):
        return self.arrive(self.post("/load/", files={"file": ("saved.hardtack", file)}))

    def plan(self):
        return {"day_and_step": values(self.get(), "#plan")["day_and_step"], "step": "day"}

    def resolve(self, plan=None):
        return self.post("plan/step/", **plan or self.plan())

    def saved(self):
        return unpack(self.get("download/").content)[0]

    def seat(self, character):
        """A player who has opened a new link for a character."""
        self.submit("players/0/", characters=character)
        link = re.findall(r"/join/[\w-]+/", self.get("players/").text)[-1]
        player = Visitor(self.page)
        return player.arrive(player.get(link))

    def press_while_it_is_there(self, button):
        while found := select(self.get("caves/"), button):
            assert self.post(found[0].attributes["hx-post"]).status_code == 204
