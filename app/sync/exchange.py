"""A device's exchange: one with writes joins the next batch, and one without only reads."""

from contextlib import suppress
from dataclasses import replace

from app.database import clock
from app.database.batches import Batches
from app.database.connection import Database
from app.database.errors import Unavailable
from app.database.gateway import Gateway
from app.sync.entry import LARGEST_REVISION
from app.sync.news import Reply, news
from app.sync.players import find_caller
from app.sync.writing import Answer, Order, write_batch
from app.web.connections import dropped_if_abandoned

MOST_WRITES = 500


class Exchanges:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._batches: Batches[Order, Answer] = Batches(lambda orders: gateway.write(write_batch, orders))

    async def answer(self, order: Order) -> tuple[Reply, bool]:
        """Also says whether this is the device's first exchange of the day."""
        if order.writes:
            caller, reply = await self._write(order)
        else:
            caller, reply = await self._gateway.read(_poll, order.secret, order.since, order.room)
            if caller.is_due_a_visit(clock.now()):
                with suppress(Unavailable):  # The reply matters more than the note of it.
                    await self._write(replace(order, since=LARGEST_REVISION))
        now = clock.now()
        return reply, caller.is_due_a_visit(now) and now // clock.DAY != caller.synced // clock.DAY

    async def _write(self, order: Order) -> Answer:
        with dropped_if_abandoned():
            return await self._batches.submit_while_wanted(order.quota.sender.address, order)


def _poll(database: Database, secret: str, since: int, room: int) -> Answer:
    """Takes no lock, and only one query when nothing is new."""
    with database.reading() as connection:
        caller = find_caller(connection, secret)
        reply = news(connection, caller, since, room)
        # A write that came between the queries may have taken an entry out of the page.
        if since < caller.revision and find_caller(connection, secret).revision != caller.revision:
            reply = replace(reply, more=True)
    return caller, reply
