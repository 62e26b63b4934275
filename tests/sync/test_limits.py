import asyncio
from contextlib import closing

from limits import RateLimitItemPerMinute
from sqlalchemy import func, select

from app.database.location import open_database
from app.settings import Settings
from app.sync.routes import feature
from app.sync.tables import devices, entries, pairings, players
from app.web.services import Services
from tests.sync.devices import Device, write


def test_starts_and_guesses_are_limited_for_each_address(open_site):
    site = open_site()
    assert [Device(site).join("wrong").status_code for _ in range(11)] == [403] * 10 + [429]
    starts = [Device(site).post("start", device="Phone") for _ in range(61)]
    assert [start.status_code for start in starts] == [200] * 60 + [429]
    assert "in an hour" in starts[-1].json()["detail"]


def test_only_wrong_codes_are_guesses_and_a_refusal_spends_no_code(open_site, database_url):
    site = open_site(database_url=database_url)
    pupils = [Device(site).start() for _ in range(30)]
    assert {Device(site).join(pupil.code()).status_code for pupil in pupils} == {200}
    code = pupils[0].code()
    assert [Device(site).join(typed).status_code for typed in ["wrong"] * 10 + [code]] == [403] * 10 + [429]
    assert Device(open_site(database_url=database_url)).join(code).status_code == 200


def test_an_exchange_counts_by_its_size_either_way(open_site, monkeypatch):
    monkeypatch.setattr("app.sync.routes.TRAFFIC", RateLimitItemPerMinute(40))
    phone = Device(open_site()).start()
    phone.exchange(write(pad="x" * 250_000))
    assert [phone.post("exchange", since=0).status_code for _ in range(3)] == [200, 200, 429]


def test_a_player_holds_a_full_browser_and_not_much_more(phone):
    def send(n):
        return phone.post("exchange", since=2**50, writes=[write(f"chart:{n}", pad="山" * 163_000)])

    assert 32 * 163_000 > 5_200_000
    assert [send(n).status_code for n in range(40)] == [200] * 40
    before = phone.ask("status")["bytes"]
    assert send(40).status_code == 413
    assert phone.ask("status")["bytes"] == before


def test_a_full_site_takes_no_more_but_still_gives_and_shrinks(open_site, database_url):
    site = open_site(database_url=database_url, sync_megabytes=1)
    phone = Device(site).start()
    sent = phone.exchange(write("chart:a", pad="x" * 490_000), write("chart:b", pad="x" * 495_000))
    assert phone.post("exchange", since=0, writes=[write("chart:c", pad="x" * 9000)]).status_code == 503
    assert Device(site).post("start", device="Phone").status_code == 503
    assert phone.paired().exchange()["checksum"] == sent["checksum"]
    assert phone.exchange(write("chart:a", base=sent["accepted"]["chart:a"]))["accepted"]
    Device(site).start()


def test_idle_players_and_old_codes_are_swept_away(wait, site, phone, database_url):
    for idle in [Device(site).start() for _ in range(12)]:
        idle.exchange(write())
    phone.exchange(write())
    phone.code()
    wait(2 * 86_400)
    phone.exchange()
    wait(729 * 86_400)
    settings = Settings(database_url=database_url)
    with closing(open_database(settings)) as database, closing(Services(settings)) as services:
        asyncio.run(feature(services).sweep())
        with database.reading() as connection:
            tables = [players, devices, entries, pairings]
            left = [connection.scalar(select(func.count()).select_from(table)) for table in tables]
    assert left == [1, 1, 1, 0]
    assert len(phone.exchange()["entries"]) == 1
