"""Real server processes that share one database."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.records.samples import CHART, receipt_for, signing_key, stored_entries
from tests.server import running_server


def test_replicas_honour_each_others_tickets(tmp_path, postgres):
    url = postgres.new_database()
    with (
        running_server(tmp_path / "a", ATLAS_DATABASE_URL=url) as one,
        running_server(tmp_path / "b", ATLAS_DATABASE_URL=url) as other,
    ):
        ticket = httpx.post(f"{one.url}/api/attempts", json={"chart": CHART.id}).json()
        time.sleep(1)
        finished = httpx.post(f"{other.url}/api/finishes", json={**ticket, "marks": CHART.solution}).json()
        httpx.post(f"{one.url}/api/records", json={"receipt": finished["receipt"], "name": "Ada"})
        listed = httpx.get(f"{other.url}/api/records/{CHART.id}").json()
    assert listed == {"records": [{"name": "Ada", "ms": finished["ms"]}]}


def test_a_thousand_claims_over_four_workers_are_stored_once_and_survive_kill_9(tmp_path, database_url):
    settings = {"ATLAS_DATABASE_URL": database_url, "ATLAS_RATE_LIMIT": "off", "ATLAS_WORKERS": 4}
    with running_server(tmp_path, **settings) as server, ThreadPoolExecutor(50) as players:
        key = signing_key(database_url=database_url)
        claims = [{"receipt": receipt_for(key, 5), "name": f"Player {number}"} for number in range(1000)]
        repeats = [claim for pair in zip(claims[:100], claims[:100], strict=True) for claim in pair]
        # A new connection for each claim lets every worker take its share.
        with httpx.Client(base_url=server.url, timeout=None, headers={"Connection": "close"}) as site:
            answers = list(
                players.map(lambda claim: site.post("/api/records", json=claim), repeats + claims[100:])
            )
        server.kill()
        assert server.log == ""
    assert {answer.status_code for answer in answers} == {200}
    stored = [entry.name for entry in stored_entries(database_url=database_url)]
    assert sorted(stored) == sorted(claim["name"] for claim in claims)


def test_tickets_survive_a_restart(tmp_path):
    with running_server(tmp_path) as server:
        ticket = httpx.post(f"{server.url}/api/attempts", json={"chart": CHART.id}).json()
        server.kill()
    time.sleep(1)
    with running_server(tmp_path) as server:
        assert (
            httpx.post(f"{server.url}/api/finishes", json={**ticket, "marks": CHART.solution}).status_code
            == 200
        )
