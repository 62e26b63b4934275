"""Several server processes on one database, each stood in for by a site of its own."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.sync import exchange
from tests.sync.devices import Device, write


@pytest.fixture
def replicas(open_site, database_url):
    return [open_site(database_url=database_url, rate_limit=None) for _ in range(3)]


def test_of_writes_from_one_base_exactly_one_is_accepted(replicas):
    secret, base = Device(replicas[0]).start().secret, 0
    with ThreadPoolExecutor() as pool:
        for _ in range(10):
            sent = [pool.submit(Device(site, secret=secret).exchange, write(base=base)) for site in replicas]
            replies = [reply.result() for reply in sent]
            (base,) = [revision for reply in replies for revision in reply["accepted"].values()]
            assert {reply["checksum"] for reply in replies} == {base}


def test_players_whose_devices_all_race_lose_nothing_that_was_accepted(replicas):
    def count_up(device):
        """As a browser does, it builds on the latest that it has heard, and tries again when refused."""
        base = count = added = 0
        while added < 4:
            reply = device.exchange(write(base=base, count=count + 1), since=base)
            if reply["accepted"]:
                base, count, added = reply["accepted"]["chart:a"], count + 1, added + 1
            else:
                (entry,) = reply["entries"]
                base, count = entry["revision"], json.loads(entry["text"])["count"]

    phones = [Device(replicas[0]).start() for _ in range(3)]
    devices = [Device(site, secret=phone.paired().secret) for phone in phones for site in replicas[:2] * 2]
    with ThreadPoolExecutor(len(devices)) as pool:
        list(pool.map(count_up, devices))
    for reply in [phone.exchange() for phone in phones]:
        (entry,) = reply["entries"]
        assert (entry["text"], entry["revision"]) == (write(count=16)["text"], reply["checksum"])


def test_a_code_lets_in_one_of_those_who_race_for_it(replicas):
    phone = Device(replicas[0]).start()
    with ThreadPoolExecutor() as pool:
        for code in [phone.code() for _ in range(5)]:
            joins = [pool.submit(Device(site).join, code) for site in replicas]
            assert sorted(join.result().status_code for join in joins) == [200, 403, 403]


def test_a_poll_that_a_write_overtakes_says_that_there_is_more(replicas, monkeypatch):
    phone = Device(replicas[0]).start()
    base, news = phone.exchange(write())["cursor"], exchange.news

    def overtaken(*args):
        monkeypatch.undo()
        Device(replicas[1], secret=phone.secret).exchange(write(base=base))
        return news(*args)

    monkeypatch.setattr(exchange, "news", overtaken)
    first = phone.exchange()
    assert (first["entries"], first["more"]) == ([], True)
    assert len(phone.exchange(since=first["cursor"])["entries"]) == 1
