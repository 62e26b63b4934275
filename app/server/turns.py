"""Shares the event loop between addresses, whatever they ask for. It delays, and never refuses."""

import asyncio
import time
import types
from collections.abc import Coroutine, Generator
from typing import Any

from cachetools import LRUCache
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.connections import dropped_if_abandoned
from app.web.pacing import Pacer, current_pacer
from app.web.rate_limit import caller_of

# While others are about, an address may use this much of the loop, after a burst such as a class arriving.
SHARE = 1 / 3
BURST_SECONDS = 0.5
COMPANY_SECONDS = 1.0  # How long another address counts as being about.
LONGEST_REST_SECONDS = 2.0
# What the server spends on a request or a message before the site sees it.
_SECONDS_PER_MESSAGE = 0.0002
_SECONDS_PER_BYTE = 2e-9
_MOST_ADDRESSES = 5000


class Account:
    def __init__(self) -> None:
        self.gate = asyncio.Lock()
        self.pacer = Pacer()
        self._paid_at = 0.0

    def charge(self, cost: float, now: float, alone: bool) -> None:
        """What nobody else wanted is not owed, though it uses up the burst."""
        latest = now + BURST_SECONDS / SHARE + (0 if alone else LONGEST_REST_SECONDS)
        self._paid_at = min(max(self._paid_at, now) + cost / SHARE, latest)

    def rest(self, now: float) -> float:
        return max(0, self._paid_at - now - BURST_SECONDS / SHARE)


class Turns:
    """In each round of the loop, one request of each address may go on."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._accounts: LRUCache[str, Account] = LRUCache(_MOST_ADDRESSES)
        self._latest: Account | None = None
        self._company_until = 0.0
        self._threads_seconds = _seconds_in_other_threads()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        if (account := self._accounts.get(caller := caller_of(connection))) is None:
            account = self._accounts[caller] = Account()
        current_pacer.set(account.pacer)
        has_turn = False

        def end_turn() -> None:
            nonlocal has_turn
            has_turn = False
            account.gate.release()

        async def take_turn(size: int = 0) -> None:
            nonlocal has_turn
            if not has_turn:
                with dropped_if_abandoned():
                    await self._enter(account)
                has_turn = True
                asyncio.get_running_loop().call_soon(end_turn)
                self._charge(account, _SECONDS_PER_MESSAGE + size * _SECONDS_PER_BYTE)

        async def receive_in_turn() -> Message:
            """Or requests that have each had a turn could all finish arriving at once."""
            message = await receive()
            if not (message.get("more_body") or message["type"].endswith("disconnect")):
                await take_turn()
            return message

        length = connection.headers.get("content-length", "")
        await take_turn(int(length) if length.isdecimal() else 0)
        await self._metered(account, self._app(scope, receive_in_turn, send))  # type: ignore[arg-type]

    async def _enter(self, account: Account) -> None:
        await account.gate.acquire()
        try:
            if rest := account.rest(time.monotonic()):
                await asyncio.sleep(rest)
        except asyncio.CancelledError:
            account.gate.release()
            raise
        if self._latest not in (account, None):
            self._company_until = time.monotonic() + COMPANY_SECONDS
        self._latest = account

    def _charge(self, account: Account, cost: float) -> None:
        now = time.monotonic()
        account.charge(cost, now, alone=now > self._company_until)

    @types.coroutine
    def _metered(self, account: Account, work: Coroutine[Any, Any, None]) -> Generator[Any, None, None]:
        """Awaits the work, and charges for each stretch that it runs."""
        failure: BaseException | None = None
        while True:
            began = time.thread_time()
            try:
                awaited = work.throw(failure) if failure else work.send(None)
            except StopIteration:
                return
            finally:
                self._charge(account, time.thread_time() - began)
            try:
                failure = yield awaited
            except BaseException as error:
                failure = error
            # A query holds up the loop from its own thread, and whoever wakes next has most likely asked it.
            earlier, self._threads_seconds = self._threads_seconds, _seconds_in_other_threads()
            self._charge(account, max(0, self._threads_seconds - earlier))


def _seconds_in_other_threads() -> float:
    return time.process_time() - time.thread_time()
