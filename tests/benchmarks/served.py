"""Figures that only the real server can give."""

import os
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.server import serving

_ASSET = re.compile(r'"((?:/static/|\.\.?/)[^"]+\.(?:css|js))"')


def weigh():
    """The dashboard's script and style in compressed KB, and the server's memory in MB."""
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with TemporaryDirectory() as folder, serving("demo", folder) as server:
        with opener.open(server.link) as reply:
            dashboard, page = reply.url, reply.read().decode()
        assets = _with_imports(opener, dashboard, page, set())
        requests = (Request(each, headers={"Accept-Encoding": "gzip"}) for each in assets)
        compressed = sum(len(opener.open(request).read()) for request in requests)
        for path in ["", "journal/", "party/", "gear/", "rules/"] * 40:
            opener.open(dashboard + path).read()
        return compressed / 1000, megabytes(server)


def _with_imports(opener, address, text, found):
    """Each script and style sheet that a page names, and those that they import."""
    for name in _ASSET.findall(text):
        if (asset := urljoin(address, name)) not in found:
            found.add(asset)
            _with_imports(opener, asset, opener.open(asset).read().decode(), found)
    return found


def megabytes(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) * 1024 / 1e6


def workers_of(server):
    """The processes that it has started. Each can stand for a server in the functions here."""
    pids = subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(server.pid)]).split()
    return [SimpleNamespace(pid=int(each)) for each in pids]


def peak_megabytes(server):
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*([0-9]+)", status)[1]) * 1024 / 1e6


def forget_peak(server):
    """Linux then counts the peak from the memory now in use."""
    Path(f"/proc/{server.pid}/clear_refs").write_text("5")


def processor_seconds(server):
    user, system = Path(f"/proc/{server.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
