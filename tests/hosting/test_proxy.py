"""The hosting page's own nginx configuration, with a real nginx and a certificate of our own."""

import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from requests.adapters import HTTPAdapter

from tests.table import text
from tests.visitor import Visitor

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class From(HTTPAdapter):
    """Connects from another loopback address, as a stranger elsewhere would."""

    def __init__(self, address):
        self.address = address
        super().__init__()

    def init_poolmanager(self, *args, **options):
        super().init_poolmanager(*args, **options, source_address=(self.address, 0))


def configuration(folder, port, behind):
    server = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)[1]
    server = server.replace("listen 443", f"listen 127.0.0.1:{port}")
    server = server.replace("http://127.0.0.1:8000", behind.rstrip("/"))
    server = re.sub(r"/etc/letsencrypt/live/[^/]+", str(folder), server)
    paths = "".join(f"{each}_temp_path {folder}/{each};" for each in TEMPORARY)
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {paths} {server} }}"
    )


@pytest.fixture
def visitor(site, tmp_path):
    """Makes a visitor of an HTTPS site that has one account, from a given address."""
    if not NGINX:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs nginx.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = site.serve(HARDTACK_URL=f"https://localhost:{port}")
    certificate = "-subj /CN=localhost -addext subjectAltName=DNS:localhost -out fullchain.pem"
    command = f"openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem {certificate}"
    subprocess.run(command.split(), cwd=tmp_path, capture_output=True, check=True)
    (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, server.address))

    def arriving_from(address):
        made = Visitor(f"https://localhost:{port}/")
        made.session.verify = str(tmp_path / "fullchain.pem")
        made.session.mount("https://", From(address))
        return made

    with subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
        try:
            while not (tmp_path / "pid").exists():
                assert nginx.poll() is None
                time.sleep(0.05)
            arriving_from("127.0.0.2").make_account(server.link)
            yield arriving_from
        finally:
            nginx.terminate()


def test_a_campaign_is_played_downloaded_and_loaded_over_https(visitor):
    gm = visitor("127.0.0.2")
    page = gm.sign_in()
    assert all(cookie.secure for cookie in gm.session.cookies)
    assert page.headers["Strict-Transport-Security"].startswith("max-age=")
    gm.arrive(gm.post("/sample/")).load(gm.get("download/").content)
    steps = len(gm.saved().entries)
    gm.resolve()
    assert len(gm.saved().entries) == steps + 1
    assert gm.get("/health/").text == "ok\n"


def test_a_stranger_is_throttled_and_cannot_lock_the_gm_out(site, visitor):
    stranger, gm = visitor("127.0.0.3"), visitor("127.0.0.2")
    as_the_gm = {"X-Forwarded-For": "127.0.0.2"}
    names = ["Morgan", "morgan", "MORGAN ", "Morgan", "Morgan"]
    tries = [stranger.sign_in("guess", name, headers=as_the_gm).status_code for name in names]
    assert tries == [200, 200, 200, 200, 429]
    assert "Too many wrong passwords" in text(stranger.sign_in(headers={"X-Forwarded-For": "::2"}))
    assert "Your campaigns" in text(gm.sign_in(), "h1")
    assert "guess" not in site.server.log
