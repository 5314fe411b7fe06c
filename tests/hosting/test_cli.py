"""The real command, serving on a free port."""

import re
import stat
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest

from tests.server import serving


def visit(address, **headers):
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with opener.open(Request(address, headers=headers)) as reply:
        return reply.read().decode()


def test_serve_prepares_its_folder_and_prints_a_setup_link(tmp_path):
    folder = tmp_path / "new" / "data"
    with serving("serve", folder) as server:
        link = server.link
        assert "Make your account" in visit(link)
        assert "no account yet" in visit(server.address)
        with pytest.raises(HTTPError, match="400"):
            visit(server.address, Host="elsewhere.example")
    key = folder / "secret-key"
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    secret = key.read_text()
    with serving("serve", folder) as again:
        assert again.link.split("/")[-2] != link.split("/")[-2]
    assert key.read_text() == secret


def test_the_demo_serves_the_sample_and_leaves_nothing_behind(tmp_path):
    with serving("demo", tmp_path / "data", TMPDIR=str(tmp_path)) as server:
        assert "The Saltmarrow Survey" in visit(server.link)
        players = re.findall(r"^Player: (\S+)$", server.printed, re.MULTILINE)
        assert (len(players), "Ilse’s gear" in visit(players[0])) == (6, True)
    assert list(tmp_path.iterdir()) == []
