"""Many players' exchanges in one transaction."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import Engine, event, exc, select, text

from app.database.gateway import Gateway
from app.database.location import open_database
from app.database.shares import ANYONE, NoRoomLeft, Sender
from app.messages import Say
from app.settings import Settings
from app.sync import pairing
from app.sync.entry import LARGEST_REVISION, Malformed, Reuse, Write
from app.sync.exchange import Exchanges
from app.sync.news import PAGE_BYTES
from app.sync.players import Quota, UnknownDevice, find_caller
from app.sync.tables import players
from app.sync.writing import Order, write_batch
from tests.sync.devices import Device, write

ROOMY = Quota(100, ANYONE)
ANYONE_WAITS = "SELECT count(*) FROM pg_locks WHERE NOT granted"


@pytest.fixture
def database(site, database_url):
    """Another process's way to the site's database."""
    with closing(open_database(Settings(database_url=database_url))) as database:
        yield database


def order(device, *writes, since=0, quota=ROOMY):
    return Order(device.secret, since, PAGE_BYTES, [Write(**each) for each in writes], quota)


def reusing(base, end):
    return {"name": "chart:a", "base": base, "text": "", "reuse": Reuse(0, end, 0)}


def texts_of(device):
    return [entry["text"] for entry in device.exchange()["entries"]]


def answer_together(database, orders, on_answer):
    async def answer(exchanges, order):
        await exchanges.answer(order)
        on_answer(order)

    async def answer_all():
        exchanges = Exchanges(Gateway(lambda: database, "Sync requests", Say("Sorry.")))
        await asyncio.gather(*(answer(exchanges, order) for order in orders))

    asyncio.run(answer_all())


def test_many_writes_share_one_commit_and_are_answered_only_after_it(site, database):
    devices, seen = {device.secret: device for device in (Device(site).start() for _ in range(5))}, []
    event.listen(database._engine, "commit", lambda _: seen.append("commit"))
    orders = [order(device, write()) for device in devices.values()]
    answer_together(database, orders, lambda order: seen.append(texts_of(devices[order.secret])))
    assert seen[-6:] == ["commit", *[[write()["text"]]] * 5]
    with database.reading() as connection:
        is_file = connection.dialect.name == "sqlite"
        waits_for_disk = "PRAGMA synchronous" if is_file else "SHOW synchronous_commit"
        assert connection.scalar(text(waits_for_disk)) == (2 if is_file else "on")


def test_a_commit_that_fails_is_a_503_and_keeps_nothing(phone):
    def fail(_):
        raise exc.OperationalError("COMMIT", None, OSError("The disk is full."))

    event.listen(Engine, "commit", fail)
    try:
        assert phone.post("exchange", since=0, writes=[write()]).status_code == 503
    finally:
        event.remove(Engine, "commit", fail)
    assert texts_of(phone) == []
    assert phone.exchange(write())["accepted"]


def test_a_refusal_leaves_nothing_of_its_own_and_spoils_nobody_elses(site, database):
    first, greedy, muddled, last = (Device(site).start() for _ in range(4))
    orders = [
        order(first, write(by="first")),
        order(Device(site, secret="unknown"), write()),
        order(greedy, write("chart:b"), write(pad="x" * 9000), quota=Quota(0, ANYONE)),
        order(muddled, write("chart:b"), reusing(0, 99)),
        order(last, write(by="last")),
    ]
    outcomes = write_batch(database, orders)
    assert [type(outcome) for outcome in outcomes] == [tuple, UnknownDevice, NoRoomLeft, Malformed, tuple]
    stored = [texts_of(device) for device in (first, greedy, muddled, last)]
    assert stored == [[write(by="first")["text"]], [], [], [write(by="last")["text"]]]
    assert [device.ask("status")["bytes"] for device in (greedy, muddled)] == [0, 0]


def test_the_last_room_on_the_site_goes_to_one_player_of_a_batch(site, database):
    early, late, large = (Device(site).start() for _ in range(3))
    large.exchange(write(pad="x" * 450_000), write("chart:b", pad="x" * 400_000))
    orders = [order(each, write(pad="x" * 70_000), quota=Quota(1, ANYONE)) for each in (early, late)]
    assert [type(outcome) for outcome in write_batch(database, orders)] == [tuple, NoRoomLeft]


def test_one_players_exchanges_come_out_as_if_each_had_a_batch_of_its_own(wait, site, database):
    def play(write_all):
        phone = Device(site).start()
        laptop = phone.paired()
        base = phone.exchange(write(by="start"))["cursor"]
        orders = [
            order(phone, write(base=base, by="phone"), since=base),
            order(laptop, write(base=base, by="laptop"), write("chart:b"), since=base),
            order(phone, reusing(base + 1, 999)),
            order(laptop, reusing(base + 1, len(write(by="phone")["text"]))),
            order(phone, write("chart:b"), since=base + 1),
        ]
        replies = [
            replace(outcome[1], recovery="") if isinstance(outcome, tuple) else type(outcome)
            for outcome in write_all(orders)
        ]
        return replies, phone.exchange() | {"recovery": ""}, phone.ask("status")["bytes"]

    together = play(lambda orders: write_batch(database, orders))
    assert together == play(lambda orders: [write_batch(database, [order])[0] for order in orders])
    accepted = [reply if reply is Malformed else list(reply.accepted) for reply in together[0]]
    assert accepted == [["chart:a"], ["chart:b"], Malformed, ["chart:a"], []]


def test_a_batch_ends_early_whether_it_is_the_write_the_reuse_or_the_reply_that_is_large(phone, database):
    large = write(pad="x" * 300_000)
    base = phone.exchange(large)["cursor"]
    for costly in (
        order(phone, large, since=LARGEST_REVISION),
        order(phone, reusing(base, 1), since=LARGEST_REVISION),
        order(phone, write()),
    ):
        assert len(write_batch(database, [costly] * 10)) == 2


def test_large_writes_from_one_address_do_not_keep_another_waiting(site, phone, database):
    flood, answered = Quota(100, Sender("192.0.2.1", 100)), []
    large = [order(phone, write(f"chart:{n}", pad="x" * 510_000), quota=flood) for n in range(5)]
    small = order(Device(site).start(), write())
    answer_together(database, [*large, small], answered.append)
    assert answered.index(small) == 1


def batch_of_both(database, low, high):
    return write_batch(database, [order(high, write()), order(low, write())])


def low_joins_high(database, low, high):
    return pairing.join(database, low.secret, high.recovery, "Phone")


def high_joins_low(database, low, high):
    return pairing.join(database, high.secret, low.recovery, "Phone")


@pytest.mark.parametrize("job", [batch_of_both, low_joins_high, high_joins_low])
def test_players_are_locked_in_one_order_so_no_two_processes_deadlock(open_site, postgres, job):
    """SQLite has only one lock."""
    url = postgres.new_database()
    site = open_site(database_url=url)
    with closing(open_database(Settings(database_url=url))) as database, ThreadPoolExecutor() as pool:
        with database.reading() as connection:
            devices = [Device(site).start() for _ in range(2)]
            (_, low), (last, high) = sorted((find_caller(connection, d.secret).player, d) for d in devices)
        # Rewritten rows come last in a scan, so that only sorting puts this player first.
        low.ask("rename", device="Low")
        low.exchange(write("chart:b"))
        with database.writing() as connection:
            find_caller(connection, low.secret, lock=True)
            waiting = pool.submit(job, database, low, high)
            while not (waiting.done() or connection.scalar(text(ANYONE_WAITS))):
                time.sleep(0.01)
            free = select(players.c.id).with_for_update(skip_locked=True)
            assert last in connection.scalars(free).all()
            assert not waiting.done()
        assert waiting.result()
