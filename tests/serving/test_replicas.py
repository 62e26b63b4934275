"""Real server processes that share one database."""

import asyncio
import time

import psutil
import pytest

from app.server.launch import allow_many_connections
from benchmarks.server.client import ask_once, post
from tests.records.samples import CHART, receipt_for, signing_key, stored_entries
from tests.server import running_server


def finish_when_old_enough(site, ticket):
    deadline = time.monotonic() + 60
    while True:
        answer = site.post("/api/finishes", json={**ticket, "marks": CHART.solution})
        if "under one second" not in answer.text or time.monotonic() > deadline:
            return answer.raise_for_status().json()
        time.sleep(0.05)


def test_replicas_honour_each_others_tickets(tmp_path, postgres):
    url = postgres.new_database()
    with (
        running_server(tmp_path / "a", ATLAS_DATABASE_URL=url) as one,
        running_server(tmp_path / "b", ATLAS_DATABASE_URL=url) as other,
    ):
        ticket = one.client.post("/api/attempts", json={"chart": CHART.id}).json()
        finished = finish_when_old_enough(other.client, ticket)
        one.client.post("/api/records", json={"receipt": finished["receipt"], "name": "Ada"})
        listed = other.client.get(f"/api/records/{CHART.id}").json()
    assert listed == {"records": [{"name": "Ada", "ms": finished["ms"]}]}


def has_opened_the_database(process):
    files = [file.path for file in process.open_files()]
    return any(".sqlite3" in file for file in files) or any(link.raddr for link in process.net_connections())


async def all_at_once(port, claims):
    return await asyncio.gather(*(ask_once(port, post("/api/records", claim)) for claim in claims))


@pytest.mark.thorough
def test_a_thousand_claims_over_four_workers_are_stored_once_and_survive_kill_9(tmp_path, database_url):
    allow_many_connections()
    settings = {"ATLAS_DATABASE_URL": database_url, "ATLAS_RATE_LIMIT": "off", "ATLAS_WORKERS": 4}
    with running_server(tmp_path, **settings) as server:
        key = signing_key(database_url=database_url)
        claims = [{"receipt": receipt_for(key, 5), "name": f"Player {number}"} for number in range(1000)]
        while sum(map(has_opened_the_database, psutil.Process(server.process.pid).children())) < 4:
            time.sleep(0.05)
        replies = asyncio.run(all_at_once(server.port, claims[:200] + claims))
        server.kill()
        assert server.log == ""
    assert {reply.status for reply in replies} == {200}
    stored = [entry.name for entry in stored_entries(database_url=database_url)]
    assert sorted(stored) == sorted(claim["name"] for claim in claims)


def test_tickets_survive_a_restart(tmp_path):
    with running_server(tmp_path) as server:
        ticket = server.client.post("/api/attempts", json={"chart": CHART.id}).json()
        server.kill()
    with running_server(tmp_path) as server:
        finished = finish_when_old_enough(server.client, ticket)
    assert finished["ms"] >= 1000
