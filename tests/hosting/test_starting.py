"""What is the user's to put right is said in one line."""

import socket
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.hosting.test_faults import at_once
from tests.server import hardtack
from tests.table import text
from tests.visitor import Visitor


def refusal(folder, *arguments, **settings):
    done = hardtack(folder, "serve", "--no-browser", *arguments or ("--port", 0), **settings)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    return line


def test_the_version_is_hardtacks_own(tmp_path):
    assert hardtack(tmp_path, "--version").stdout == f"Hardtack {version('hardtack')}\n"


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal(tmp_path, "--port", port).startswith(f"Port {port} is in use")


def test_a_data_folder_that_cannot_be_made():
    assert "Set HARDTACK_DATA to a folder" in refusal(Path(__file__) / "data")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HARDTACK_URL", "hardtack.example.org"),
        ("HARDTACK_URL", "https://example.org/hardtack"),
        ("HARDTACK_URL", "https://example.org:door"),
        ("HARDTACK_PROXY", "nginx"),
        ("DATABASE_URL", "mysql://gm:hunter2@localhost/game"),
        ("DATABASE_URL", "postgres://gm:hunter2@localhost:door/game"),
        ("DATABASE_URL", "hunter2"),
    ],
)
def test_a_bad_setting(tmp_path, name, value):
    line = refusal(tmp_path, **{name: value})
    assert (line.startswith(f"Set {name} "), "hunter2" in line) == (True, False)


def test_a_database_that_does_not_answer(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://gm:hunter2@127.0.0.1:{closed.getsockname()[1]}/game"
        line = refusal(tmp_path, DATABASE_URL=url)
    assert line.startswith("The database cannot be reached. Check DATABASE_URL")
    assert "hunter2" not in line


def test_a_read_only_database(tmp_path):
    hardtack(tmp_path, "migrate")
    with (tmp_path / "hardtack.sqlite3").open("r+b") as file:
        # SQLite then treats the file as read-only even for root, whom permissions do not stop.
        file.seek(18)
        file.write(b"\3")
    assert "disk is full or read-only. Check" in refusal(tmp_path)


def test_with_an_https_address_the_deployment_checks_are_clean(tmp_path):
    checks = ("check", "--deploy", "--fail-level", "WARNING")
    assert hardtack(tmp_path, *checks, HARDTACK_URL="https://Example.org:443/").returncode == 0
    assert hardtack(tmp_path, *checks).returncode == 1


@pytest.mark.parametrize("command", [("backup",), ("changepassword", "Morgan")])
def test_a_folder_with_no_database(tmp_path, command):
    (line,) = hardtack(tmp_path, *command).stderr.splitlines()
    assert "the right HARDTACK_DATA?" in line


def test_first_starts_at_once_all_serve_with_one_key(site):
    servers = at_once(*[site.serve] * 3)
    assert [each.log for each in servers if "Traceback" in each.log] == []
    gm = Visitor(servers[0].address)
    (link,) = [each.link for each in servers if gm.get(each.link).status_code == 200]
    gm.make_account(link)
    assert {text(gm.at(each.address).get("/"), "h1") for each in servers} == {"Your campaigns"}
