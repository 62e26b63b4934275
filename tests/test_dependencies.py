"""`scripts/test-floors` also runs these on the oldest dependencies that the project allows."""

import ast
import re
import sys
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest

from tests.cli.command import run
from tests.records.samples import CHART, signing_key, ticket_from
from tests.rooms.guests import Guest, make_room, marking
from tests.server import running_server
from tests.sync.devices import Device, write


def imported_packages():
    for file in (Path(__file__).parents[1] / "app").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_imported_package_is_declared():
    declared = {re.match(r"[\w-]+", requirement)[0] for requirement in requires("puzzle-atlas")}
    providers = packages_distributions()
    foreign = set(imported_packages()) - sys.stdlib_module_names - {"app"}
    assert {providers[package][0].lower().replace("_", "-") for package in foreign} <= declared


@pytest.mark.thorough
def test_every_dependency_does_its_part(database_url, tmp_path):
    settings = {"ATLAS_DATABASE_URL": database_url, "ATLAS_TRUSTED_PROXIES": "127.0.0.1,::1"}
    with running_server(tmp_path, **settings) as server:
        site, board = server.client, {"puzzle": CHART.id, "marks": CHART.solution}
        ticket = ticket_from(signing_key(database_url=database_url), 5)
        finished = site.post("/api/finishes", json={"ticket": ticket, "marks": CHART.solution}).json()
        assert site.post("/api/records", json={**finished, "name": "山田"}).json() == {"rank": 1}
        assert site.post("/api/check", json=board).json()["complete"]
        assert site.post("/api/hint", json=board).json()["kind"] == "done"
        assert site.post("/api/check", json={}).status_code == 422
        assert Device(site).start().paired().exchange(write())["accepted"]
        with Guest(make_room(site)).over(server.url) as guest:
            assert guest.do(marking("a", c0="#")).startswith("#")
        for path in ["/nanro/1", "/docs", "/openapi.json", "/api/export?puzzle=nanro-001&format=png"]:
            site.get(path).raise_for_status()
        assert server.log == ""
    exported = run("records", "export", **settings).stdout.encode()
    assert (
        run("records", "import", "-", stdin=exported, ATLAS_DATA_DIR=tmp_path).stdout
        == "Imported 1 record.\n"
    )


def test_the_command_line_works():
    assert "--root-path" in run("serve", "--help").stdout
    assert run("serve", "--port", "none").returncode == 2
    assert run("generate", "nuribou", "--size", "4x4", "--grade", "easy", "--seed", "1").returncode == 0
