"""Keeps the memory that open connections hold within one budget for the process."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, Protocol

BUDGET_BYTES = 32_000_000
# Roughly. The first also keeps connections fewer than the files that the server may open.
IDLE_BYTES = 8_000
BUSY_BYTES = 25_000


class Load(NamedTuple):
    address: str
    size: int


class Connection(Protocol):
    """The connection that a request came by."""

    transport: asyncio.Transport
    on_loss: Callable[[], object] | None

    def hold(self, size: int) -> None: ...


current_connection: ContextVar[Connection | None] = ContextVar("connection", default=None)


def hold(size: int) -> None:
    """Counts memory against the present request's connection until it is answered."""
    if connection := current_connection.get():
        connection.hold(size)


@contextmanager
def dropped_if_abandoned() -> Iterator[None]:
    """For a wait. Requests whose connections have closed count against no budget, so none may pile up."""
    connection, task = current_connection.get(), asyncio.current_task()
    if connection and task:
        connection.on_loss = task.cancel
        if connection.transport.is_closing():
            task.cancel()
    try:
        yield
    finally:
        if connection:
            connection.on_loss = None


class Connections:
    """No address has a limit, since it may be a school or a proxy. Whichever holds most gives some up."""

    def __init__(self, budget: int = BUDGET_BYTES) -> None:
        self._budget = budget
        self._loads: dict[asyncio.Transport, Load] = {}
        self._total = 0

    def weigh(self, connection: asyncio.Transport, load: Load) -> None:
        self.forget(connection)
        self._loads[connection] = load
        self._total += load.size
        if self._total > self._budget:
            self._shed()

    def forget(self, connection: asyncio.Transport) -> None:
        if load := self._loads.pop(connection, None):
            self._total -= load.size

    def _shed(self) -> None:
        """Those that have been idle longest go first, and then the largest. A tenth is freed at a time."""
        held: Counter[str] = Counter()
        for address, size in self._loads.values():
            held[address] += size
        # What its address will still hold when a connection's turn comes.
        standing = {}
        for connection, (address, size) in sorted(
            self._loads.items(), key=lambda item: (item[1].size > IDLE_BYTES, -item[1].size)
        ):
            standing[connection] = held[address]
            held[address] -= size
        for connection in sorted(standing, key=lambda connection: -standing[connection]):
            if self._total <= 0.9 * self._budget:
                return
            self.forget(connection)
            connection.abort()
