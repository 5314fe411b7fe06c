"""An open page, which sends what a browser would. Only its requests are timed."""

import gzip
import json
import re
from http.client import HTTPConnection
from time import perf_counter
from urllib.parse import urlencode, urlsplit

from selectolax.lexbor import LexborHTMLParser

from campaign.journal.writing import new_token

_FORM = "application/x-www-form-urlencoded"
_KEPT_PANEL = re.compile(r'<div id="([\w-]+-panel)" data-unchanged></div>')


class InProcess:
    def __init__(self, table):
        self._client = table.client

    def send(self, method, path, body, headers):
        reply = self._client.generic(method, path, body, _FORM, headers=headers)
        return reply.status_code, reply.headers, reply.content


class OverHTTP:
    """With a bare connection, as the load must leave the processors to the server."""

    def __init__(self, visitor):
        cookies = visitor.session.cookies.get_dict()
        self._connection = HTTPConnection(urlsplit(visitor.page).netloc, timeout=30)
        self._headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": next((v for name, v in cookies.items() if name.endswith("csrf")), ""),
            "Content-Type": _FORM,
        }
        visitor.session.close()

    def send(self, method, path, body, headers):
        self._connection.request(method, path, body or None, self._headers | headers)
        reply = self._connection.getresponse()
        return reply.status, reply.headers, reply.read()


class Tab:
    """Each method returns the seconds that its requests took."""

    def __init__(self, transport, path):
        self._transport, self._path = transport, path
        self.is_stale = False
        self.load()

    @classmethod
    def in_process(cls, table, route):
        return cls(InProcess(table), table.url(route))

    @classmethod
    def over_http(cls, visitor, path=""):
        return cls(OverHTTP(visitor), urlsplit(visitor.page).path + path)

    def load(self):
        """As from the address bar, with no part of the page at hand."""
        seconds, _, html = self._ask("GET", self._path, headers={"HX-Request": "false"})
        self._show(html)
        return seconds

    def poll(self):
        seconds, headers, _ = self._ask("GET", self._poll)
        self.is_stale = "HX-Trigger" in headers
        return seconds

    def refresh(self):
        return self._redraw("GET", f"{self._path}?{urlencode(self._values('[data-view]'))}")

    def resolve(self):
        """The click on Resolve whole day, with no change to the plan. The page is its answer."""
        day, sent = self.day, self._values("[name=day_and_step]") | self._values("[name=days]")
        sent |= {"changed": "", "step": "day", "token": new_token()}
        seconds = self._redraw("POST", self.page.css_first("#step").attributes["hx-post"], sent)
        assert self.day == day + 1
        return seconds

    def next_batch(self):
        """Of a forecast, or None when it is done."""
        if (asking := self.page.css_first("#figures[hx-post]")) is None:
            return None
        address, sent = asking.attributes["hx-post"], json.loads(asking.attributes["hx-vals"])
        seconds, _, html = self._ask("POST", address, sent)
        self.page = LexborHTMLParser(html)
        return seconds

    @property
    def day(self):
        return int(float(self._values("[name=day_and_step]")["day_and_step"]))

    def _values(self, selector):
        fields = self.page.css(f"input{selector}")
        return {each.attributes["name"]: each.attributes["value"] for each in fields}

    def _redraw(self, method, path, data=None):
        digests = (each.attributes["data-digest"] for each in self.page.css("[data-digest]"))
        seconds, _, html = self._ask(method, path, data, {"Panels-Shown": " ".join(digests)})
        self._show(_KEPT_PANEL.sub(lambda kept: self.page.css_first(f"#{kept[1]}").html, html))
        return seconds

    def _show(self, html):
        self.page, self.is_stale = LexborHTMLParser(html), False
        revision = self.page.css_first("#revision").attributes
        poller = self.page.css_first("#poller").attributes
        self._poll = f"{poller['hx-get']}?{revision['name']}={revision['value']}"

    def _ask(self, method, path, data=None, headers=None):
        usual = {"Accept-Encoding": "gzip", "HX-Request": "true", "HX-Current-URL": self._path}
        body, start = urlencode(data or {}, doseq=True), perf_counter()
        status, answered, content = self._transport.send(
            method, path, body, usual | (headers or {})
        )
        seconds = perf_counter() - start
        assert status in (200, 204), f"{status} from {method} {path}"
        if answered.get("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        return seconds, answered, content.decode()
