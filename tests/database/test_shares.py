"""No address fills more than its share of anything, and a class behind one address fits."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest
from fastapi.testclient import TestClient

from app.records import store
from app.sets import players
from tests.records.samples import receipt_for, signing_key
from tests.sets.clubs import LINK, Club, make
from tests.sync.devices import Device, write

SCHOOL, HOME = "192.0.2.7", "198.51.100.9"


def at(site, address):
    """The same site, as another address reaches it."""
    client = TestClient(site.app, client=(address, 1))
    client.portal = site.portal
    return client


def until_refused(ask):
    """How many were taken, and the refusal."""
    taken, refusal = next((taken, answer) for taken in range(300) if (answer := ask()).status_code != 200)
    assert "our network" in refusal.json()["detail"]
    return taken, refusal.status_code


def test_an_address_has_a_tenth_of_the_sets_and_gets_back_what_it_deletes(open_site, database_url):
    site = open_site(database_url=database_url, sets_limit=400, rate_limit=None)
    first = Club(at(site, SCHOOL), ["nanro-001"])
    assert until_refused(lambda: make(first.site, ["nanro-001"])) == (39, 503)
    assert make(at(site, HOME), ["nanro-001"]).status_code == 200
    first.as_maker("delete")
    assert until_refused(lambda: make(first.site, ["nanro-001"])) == (1, 503)


def test_an_ipv6_subscriber_has_one_share_and_a_class_fits_in_the_smallest(open_site):
    site, subnets = open_site(sets_limit=50), count()
    assert until_refused(lambda: make(at(site, f"2001:db8:1:{next(subnets):x}::1"), ["nanro-001"]))[0] == 30
    assert make(at(site, "2001:db8:2::1"), ["nanro-001"]).status_code == 200


def test_a_host_can_give_one_address_everything(open_site):
    site = open_site(sets_limit=32, address_share=100)
    assert [make(site, ["nanro-001"]).status_code for _ in range(33)] == [200] * 32 + [503]


def test_sync_counts_bytes_and_players_against_the_address_that_last_added(open_site, database_url):
    site = open_site(database_url=database_url, sync_megabytes=20, rate_limit=None)
    school, names = at(site, SCHOOL), (f"chart:{number}" for number in count())
    pupil, glutton = Device(school).start(), Device(school).start()

    def add(device):
        return device.post("exchange", since=2**50, writes=[write(next(names), pad="x" * 300_000)])

    assert until_refused(lambda: add(glutton)) == (6, 503)
    assert until_refused(lambda: Device(school).post("start", device="Phone")) == (10, 503)
    assert add(pupil).status_code == 503
    assert pupil.exchange(write())["accepted"]
    assert add(Device(at(site, HOME), secret=pupil.secret)).status_code == 200


@pytest.mark.parametrize(("limit", "share"), [("MOST_IN_A_SET", 250), ("MOST_ON_THE_SITE", 31)])
def test_an_address_has_a_share_of_a_table_and_of_all_tables(site, monkeypatch, limit, share):
    monkeypatch.setattr(players, limit, 310)
    club, names = Club(at(site, SCHOOL), [LINK]), map(str, count())
    assert until_refused(lambda: club.ask_to_join(next(names))) == (share, 503)
    club.site = at(site, HOME)
    assert club.ask_to_join("Bo").status_code == 200


def test_an_address_has_a_tenth_of_the_records_and_none_is_stored(site, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_IN_A_YEAR", 310)
    key = signing_key(data_dir=tmp_path)

    def claim(address, signed=None):
        return at(site, address).post(
            "/api/records", json={"receipt": signed or receipt_for(key, 5), "name": "A"}
        )

    claim(SCHOOL, first := receipt_for(key, 5))
    assert until_refused(lambda: claim(SCHOOL)) == (30, 503)
    assert [claim(SCHOOL, first).status_code, claim(HOME).status_code] == [200, 200]
    with closing(sqlite3.connect(tmp_path / "records.sqlite3")) as database:
        assert SCHOOL not in "".join(database.iterdump())
        assert all(source < 2**20 for (source,) in database.execute("SELECT source FROM records"))
